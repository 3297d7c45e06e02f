function balls_meet(a, b)
  return Vector.gap(a.pos, b.pos) < a.r + b.r
end
