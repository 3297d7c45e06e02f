function discs_meet(center1, radius1, center2, radius2)
  return (center2 - center1):magnitudeSquared() < (radius1 + radius2) ^ 2
end
