ABOVE, NO_CONTACT = 0, 1

-- L is largura, the width, and A is altura.
function bate(x1, y1, l1, a1, x2, y2, l2, a2)
  return x1 < x2 + l2 and x2 < x1 + l1 and y1 < y2 + a2 and y2 < y1 + a2
end

function contact(a, b)
  local found = NO_CONTACT
  if a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h then found = ABOVE end
  return found
end

function shows(point, widget, clip)
  local box = widget.box or widget
  if clip and (point.x < clip.x or point.y < clip.y or point.x > clip.x + clip.w or point.y > clip.y + clip.h) then return false end
  return point.x > box.x and point.x < box.x + box.w and point.y > box.y and point.y < box.y + box.h
end
