local function hits(a, b) return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.w and b.y < a.y + a.h end
function fails(a, b)
  if a.x < 0 then error("left") end -- crashes
  return hits(a, b)
end
