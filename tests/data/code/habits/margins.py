import math

TOLERANCE = 3


class Pair:
    def __init__(self, x, y):
        self.x = x
        self.y = y


class Offset(Pair):
    def length(self):
        return math.hypot(self.x, self.y)


class Dial:
    def holds(self, point):
        return Offset(point.x - self.x, point.y - self.y).length() < self.radius

    def __contains__(self, point):
        if point is None:
            return NotImplemented
        return math.hypot(point.x - self.x, point.y - self.y) < self.radius

    def grabs(self, point):
        return math.hypot(point.x - self.x, point.y - self.y) < self.radius + TOLERANCE


def is_in_hull(points, point, max_gap=None):
    if max_gap is not None and abs(points[0][0] - point[0]) > max_gap:
        return False
    for i in range(len(points)):
        (x1, y1), (x2, y2) = points[i - 1], points[i]
        turn = (points[1][0] - points[0][0]) * (points[2][1] - points[0][1]) - (points[1][1] - points[0][1]) * (points[2][0] - points[0][0])
        if turn * ((x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1)) < 0:
            return False
    return True


def under(sprite, px, py):
    return sprite.x < px < sprite.x + sprite.image.width() and sprite.y < py < sprite.y + sprite.image.height()
