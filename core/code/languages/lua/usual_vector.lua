-- Graze's stand-in for the vector of a library that is absent, such as hump's.
local UsualVector = {}
UsualVector.__index = UsualVector

local function new(x, y) return setmetatable({x = x, y = y}, UsualVector) end

function UsualVector.__add(a, b) return new(a.x + b.x, a.y + b.y) end
function UsualVector.__sub(a, b) return new(a.x - b.x, a.y - b.y) end
function UsualVector:len2() return self.x * self.x + self.y * self.y end
function UsualVector:len() return math.sqrt(self:len2()) end
function UsualVector:length() return self:len() end
function UsualVector:dist2(other) return (self - other):len2() end
function UsualVector:dist(other) return (self - other):len() end
function UsualVector:distance(other) return self:dist(other) end

return new
