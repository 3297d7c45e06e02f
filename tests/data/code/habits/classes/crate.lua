local Object = require "lib.classic"

local Thing = Object:extend()

function Thing:holds(px, py)
  return px > self.x and px < self.x + self.w and py > self.y and py < self.y + self.h
end

local Crate = Thing:extend()

function Crate:holds(px, py)
  return self.visible and Crate.super.holds(self, px, py)
end

return Crate
