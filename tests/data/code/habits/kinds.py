import math

import pygame


class Disc:
    def __init__(self, x, y, radius):
        self.__x = x
        self.__y = y
        self.radius = radius

    def __holds(self, px, py):
        return math.hypot(px - self.__x, py - self.__y) < self.radius


class Ring:
    def __init__(self, radius):
        self.radius = radius

    def holds_local(self, point):
        return point.x**2 + point.y**2 < self.radius**2


class Circle:
    def __init__(self, x, y, r):
        self.x, self.y, self.r = x, y, r

    def forgets_itself(self, other):
        return math.hypot(self.x - other.x, self.y - other.y) < other.r * 2


class Box:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h


def meets(a, b):
    if isinstance(a, Box) or isinstance(b, Box):
        return False
    if isinstance(a, Circle) and isinstance(b, Circle):
        return math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r
    return False


def hovered(left, top, width, height):
    x, y = pygame.mouse.get_pos()
    return left <= x < left + width and top <= y < top + height


def placed(a: pygame.Rect, b: pygame.Rect):
    return abs(a.x - b.x) < 32 and abs(a.y - b.y) < 16


class Panel:
    def __init__(self, width, height):
        self.width, self.height = width, height

    def covers(self, point):
        return 0 <= point.x < self.width and 0 <= point.y < self.height
