class Token:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h
        self.reach = SETTINGS["reach"]

    def holds(self, px, py):
        """Only the middle `reach` percent of a token can be picked."""
        w = self.w * self.reach / 100
        h = self.h * self.reach / 100
        left = self.x + (self.w - w) / 2
        top = self.y + (self.h - h) / 2
        return left <= px < left + w and top <= py < top + h
