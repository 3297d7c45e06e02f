"""Shapes that are measured from their owners. With every offset at 0, all of these would be right."""
from dataclasses import dataclass


@dataclass
class Crate:
    x: float
    y: float
    offset_x: float
    offset_y: float
    w: float
    h: float


def meet(ax, ay, aw, ah, bx, by, bw, bh):
    return ax < bx + bw and bx < ax + aw and ay < by + bh and by < ay + ah


def bumps(a: Crate, b: Crate):
    return meet(a.x + a.offset_x, a.y + a.offset_y, a.w, a.h, b.x + b.offset_x, b.y + b.offset_y, b.w, b.h)


def bumps_with_one_offset(a: Crate, b: Crate):
    return meet(a.x + a.offset_x, a.y + a.offset_y, a.w, a.h, b.x + a.offset_x, b.y + a.offset_y, b.w, b.h)


def bumps_across(a: Crate, b: Crate):
    return meet(a.x + a.offset_x, a.y + a.offset_y, a.w, a.h, b.x + b.offset_y, b.y + b.offset_x, b.w, b.h)


def bumps_inside(a: Crate, b: Crate):
    return meet(a.x + a.offset_x, a.y + a.offset_y, a.w - 2 * a.offset_x, a.h - 2 * a.offset_y,
                b.x + b.offset_x, b.y + b.offset_y, b.w - 2 * b.offset_x, b.h - 2 * b.offset_y)


def bumps_by_hitbox(a, b):
    return meet(a.pos.x + a.hitbox.x, a.pos.y + a.hitbox.y, a.hitbox.w, a.hitbox.h,
                b.pos.x + b.hitbox.x, b.pos.y + b.hitbox.y, b.hitbox.w, b.hitbox.h)


def is_odd(points, x, y):
    odd = False
    for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1]):
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            odd = not odd
    return odd


def rock_holds(rock, p):
    return is_odd([(x + rock.pos.x, y + rock.pos.y) for x, y in rock.points], p.x, p.y)


def rock_holds_askew(rock, p):
    return is_odd([(x + rock.pos.y, y + rock.pos.x) for x, y in rock.points], p.x, p.y)


def ring_holds(ring, p):
    odd = False
    for i in range(len(ring) - 1):
        (x0, y0), (x1, y1) = ring[i], ring[i + 1]
        if (y0 > p.y) != (y1 > p.y) and p.x < x0 + (p.y - y0) * (x1 - x0) / (y1 - y0):
            odd = not odd
    return odd


def fence_holds(points, p):
    return ring_holds(points, p)


def bumps_with_feet_down(a: Crate, b: Crate):
    return meet(a.x + a.offset_x, a.y + a.offset_y, a.w - 2 * a.offset_x, a.h - a.offset_y,
                b.x + b.offset_x, b.y + b.offset_y, b.w - 2 * b.offset_x, b.h - b.offset_y)


def crate_holds(crate: Crate, p):
    left = crate.x + crate.offset_x
    return left < p.x < left + crate.w and crate.y + crate.offset_y < p.y < crate.y + crate.h


def meet_if_shown(x1, y1, w1, h1, v1, x2, y2, w2, h2, v2):
    return v1 and v2 and meet(x1, y1, w1, h1, x2, y2, w2, h2)
