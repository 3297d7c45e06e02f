local hits = {}

do
  -- Takes a point as two numbers, or as one table.
  function hits.box_holds(box, x, y)
    if not y then x, y = x.x, x.y end
    return x > box.x and x < box.x + box.w and y > box.y and y < box.y + box.h
  end
end

return hits
