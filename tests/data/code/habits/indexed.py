import math


def boxes_meet(a, b):
    return all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))


def on_button(x, y, box):
    return x in range(box.get("x"), box.get("x") + box.get("w")) and y in range(box.get("y"), box.get("y") + box.get("h"))


def depth_of(*, ax, ay, ar, bx, by, br):
    depth = ar + br - math.hypot(ax - bx, ay - by)
    if depth <= 0:
        return None, None
    return depth, ax < bx


class Marble:
    def __init__(self, x, y):
        self.x, self.y = x, y
        self.radius = roll_size()

    def bumps(self, other):
        if not isinstance(other, Marble):
            return False
        return math.hypot(self.x - other.x, self.y - other.y) < self.radius + self.radius
