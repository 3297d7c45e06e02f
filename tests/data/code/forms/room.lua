local TILE = 8
map = {}

local function stuck(x, y, w, h)
  for row = math.floor(y / TILE) + 1, math.ceil((y + h) / TILE) do
    for column = math.floor(x / TILE) + 1, math.ceil((x + w) / TILE) do
      if map[row][column] ~= 0 then return true end
    end
  end
  return false
end

function move_player(p, dx, dy)
  if not stuck(p.x + dx, p.y, p.w, p.h) then p.x = p.x + dx end
  if not stuck(p.x, p.y + dy, p.w, p.h) then p.y = p.y + dy end
end

function push_apart(a, b)
  local dx, dy = a.x - b.x, a.y - b.y
  local d = math.sqrt(dx * dx + dy * dy)
  if d >= a.r + b.r then return false end
  if d == 0 then return true, 1, 0, a.r + b.r end
  return true, dx / d, dy / d, a.r + b.r - d
end
