from collections import namedtuple

Disc = namedtuple("Disc", "x y radius")


def meets(a: Disc, b: Disc):
    x, y, radius = a
    return (x - b.x) ** 2 + (y - b.y) ** 2 < (radius + b.radius) ** 2


def near(centre: complex, radius: float, p: complex):
    return abs(p - centre) < radius
