WIDTH, HEIGHT = 320, 200
FLOOR = 100


def is_on_screen(x, y):
    return 0 <= x < WIDTH and 0 <= y < HEIGHT


def edge_gap(cx, cy, radius, point):
    """How far outside the circle the point is."""
    return max(((point[0] - cx) ** 2 + (point[1] - cy) ** 2) ** 0.5 - radius, -radius)


class Button:
    def holds(self, px, py):
        """The mouse counts from the bottom of the screen."""
        return self.x < px < self.x + self.w and self.y < FLOOR - py < self.y + self.h
