local arrow = {}
local Arrow = {}
Arrow.__index = Arrow

function arrow.new(x, y) return setmetatable({x = x, y = y}, Arrow) end
function arrow.is(value) return getmetatable(value) == Arrow end
function Arrow.__sub(a, b) return arrow.new(a.x - b.x, a.y - b.y) end
function Arrow:span() return math.sqrt(self.x ^ 2 + self.y ^ 2) end

return arrow
