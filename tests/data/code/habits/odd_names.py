def meets(one, two):
    return (one.across < two.across + two.width and two.across < one.across + one.width
            and one.downward < two.downward + two.height and two.downward < one.downward + one.height)


def meets_too_soon(one, two):
    return (one.across < two.across + two.width and two.across < one.across + one.width
            and one.downward < two.downward + two.height and two.downward < one.downward + one.height + 1)


def spans_meet(a, b):
    return a.x.min < b.x.max and b.x.min < a.x.max and a.y.min < b.y.max and b.y.min < a.y.max


def spans_reversed(a, b):
    return a.x.max < b.x.min and b.x.max < a.x.min and a.y.max < b.y.min and b.y.max < a.y.min


def squares(x1, y1, s1, x2, y2, s2):
    return abs(x1 - x2) < (s1 + s2) / 2 and abs(y1 - y2) < (s1 + s2) / 2


def holds(x, y, width, depth, px, py):
    return x <= px <= x + width and y <= py <= y + depth


def stands_on(floor, ball):
    dx = ball.x - max(floor.x, min(ball.x, floor.x + floor.w))
    dz = ball.z - max(floor.y, min(ball.z, floor.y + floor.h))
    return dx * dx + dz * dz < ball.r * ball.r


KINDS = SOLID, GHOST = 0, 1


def is_near(x1, y1, r1, x2, y2, r2):
    return SOLID != GHOST and (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2


def meets_as_squares(one, two):
    return (one.p < two.p + two.width and two.p < one.p + one.width
            and one.q < two.q + two.width and two.q < one.q + one.width)
