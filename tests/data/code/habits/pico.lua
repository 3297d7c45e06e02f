function meets(a, b)
  local right = a.x
  right += a.w
  if (a.x > b.x + b.w or b.x > right) return false
  return (a.y < b.y + b.h and b.y < a.y + a.h) != false
end
