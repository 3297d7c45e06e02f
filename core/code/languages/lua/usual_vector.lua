-- Graze's stand-in for the vector of a library that is absent, such as hump's or Playdate's.
local UsualVector = {}
UsualVector.__index = UsualVector

local function new(x, y) return setmetatable({x = x, y = y}, UsualVector) end

function UsualVector.__add(a, b) return new(a.x + b.x, a.y + b.y) end
function UsualVector.__sub(a, b) return new(a.x - b.x, a.y - b.y) end
function UsualVector.__unm(a) return new(-a.x, -a.y) end
function UsualVector.__div(a, k) return new(a.x / k, a.y / k) end
function UsualVector.__eq(a, b) return a.x == b.x and a.y == b.y end
function UsualVector.__mul(a, b)
  if type(a) == "number" then return b * a end
  if type(b) == "number" then return new(a.x * b, a.y * b) end
  return a:dot(b)
end
function UsualVector:clone() return new(self.x, self.y) end
function UsualVector:unpack() return self.x, self.y end
function UsualVector:dot(other) return self.x * other.x + self.y * other.y end
function UsualVector:cross(other) return self.x * other.y - self.y * other.x end
function UsualVector:len2() return self:dot(self) end
function UsualVector:len() return math.sqrt(self:len2()) end
function UsualVector:dist2(other) return (self - other):len2() end
function UsualVector:dist(other) return (self - other):len() end
function UsualVector:normalized() return self:len2() > 0 and self / self:len() or self:clone() end
function UsualVector:perpendicular() return new(-self.y, self.x) end
function UsualVector:leftNormal() return -self:perpendicular() end

for name, others in pairs({
  clone = "copy", dot = "dotProduct", len = "length magnitude", len2 = "lengthSquared magnitudeSquared",
  dist = "distance", perpendicular = "rightNormal",
}) do
  for other in others:gmatch("%S+") do UsualVector[other] = UsualVector[name] end
end

return new
