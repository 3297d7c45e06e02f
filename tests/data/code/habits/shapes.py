import math


class Disc:
    def __init__(self, x, y, radius):
        self.x, self.y, self.radius = x, y, radius

    def distance_to(self, x, y):
        return math.hypot(x - self.x, y - self.y)
