"""The constructor closes the ring, and a global holds a copy of the point."""


class Paddock:
    def __init__(self, points):
        self.points = list(points) + [points[0]]

    def holds(self, p):
        global px, py
        px, py = p.x, p.y
        odd = False
        for i in range(len(self.points) - 1):
            (x0, y0), (x1, y1) = self.points[i], self.points[i + 1]
            if (y0 > py) != (y1 > py) and px < x0 + (py - y0) * (x1 - x0) / (y1 - y0):
                odd = not odd
        return odd
