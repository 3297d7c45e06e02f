function Button:hovered(mx, my)
  return mx > self.x and mx < self.x + self.w and my > self.y and my < self.y + self.h
end
