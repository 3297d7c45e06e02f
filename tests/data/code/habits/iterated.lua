local unpack = table.unpack or unpack

local function sides(points)
  local i = 0
  return function()
    i = i + 1
    if points[i] then return points[i], points[i % #points + 1] end
  end
end

function holds(points, p)
  local x, y = unpack(p)
  local odd = false
  for a, b in sides(points) do
    if (a[2] > y) ~= (b[2] > y) and x < a[1] + (y - a[2]) * (b[1] - a[1]) / (b[2] - a[2]) then odd = not odd end
  end
  return odd
end

function sprite_holds(s, p)
  local left, top = s.x - s.ox, s.y - s.oy
  return p.x > left and p.x < left + s.w and p.y > top and p.y < top + s.h
end
