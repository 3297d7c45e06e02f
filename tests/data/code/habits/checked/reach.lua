local arrow = require("arrow")

local function reaches(point, centre, radius)
  assert(arrow.is(point) and arrow.is(centre))
  return (point - centre):span() < radius
end
