local Class = require "lib.class"
local Ball = Class{}
function Ball:init() self.image = love.graphics.newImage("ball.png") end
function Ball:right() return self.x + self.width end
function Ball:collides(other)
  love.graphics.print("testing")
  return self.x < other:right() and other.x < self:right() and self.y < other.y + other.height and other.y < self.y + self.height
end
return Ball
