Vector = {}

function Vector.gap(from, to)
  local sum = 0
  for axis, value in pairs(from) do sum = sum + (to[axis] - value) ^ 2 end
  return math.sqrt(sum)
end
