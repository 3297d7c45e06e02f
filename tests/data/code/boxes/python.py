class Box:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h

def hits(a: Box, b: Box):
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.w and b.y < a.y + a.h

def fails(a: Box, b: Box):
    if a.x < 0: raise ValueError("left")  # crashes
    return hits(a, b)
