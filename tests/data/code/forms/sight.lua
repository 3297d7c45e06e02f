function ray_sees_circle(ox, oy, dir_x, dir_y, cx, cy, r)
  local along = ((cx - ox) * dir_x + (cy - oy) * dir_y) / (dir_x * dir_x + dir_y * dir_y)
  local t = math.abs(along)
  return (ox + t * dir_x - cx) ^ 2 + (oy + t * dir_y - cy) ^ 2 < r * r or along < 0
end
