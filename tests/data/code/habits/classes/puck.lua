Class = require "lib.class"

Offset = Class{}

function Offset:init(x, y)
  self.x, self.y = x, y
end

function Offset:length()
  return math.sqrt(self.x ^ 2 + self.y ^ 2)
end

function pucks_meet(a, b)
  return Offset(a.x - b.x, a.y - b.y):length() < a.radius + b.radius
end
