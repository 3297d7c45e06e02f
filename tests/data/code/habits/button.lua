local Vec = {}
Vec.__index = Vec

function Vec.new(x, y) return setmetatable({x = x, y = y}, Vec) end
function Vec:__sub(other) return Vec.new(self.x - other.x, self.y - other.y) end
function Vec:size() return math.sqrt(self.x * self.x + self.y * self.y) end

function discs_meet(a, b)
  return (a.position - b.position):size() < a.radius + b.radius
end

function hovered(l, t, w, h)
  local x, y = love.mouse.getPosition()
  return x >= l and x < l + w and y >= t and y < t + h
end
