"""Graze's stand-in for pygame's Rect and Vector2."""

from __future__ import annotations

import math as _math
import sys as _sys
from typing import Any, Iterator

from graze_harness import absent_member as _absent_member

__all__ = ["FRect", "Rect", "Vector2"]


def _numbers(values: Any) -> list[float]:
    """pygame takes numbers loose, in pairs, or as the `rect` of a sprite."""
    if isinstance(values, (int, float)):
        return [values]
    return [number for value in getattr(values, "rect", values) for number in _numbers(value)]


class Vector2:
    def __init__(self, *values: Any) -> None:
        given = _numbers(values) or [0]
        self.x, self.y = float(given[0]), float(given[-1])

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __setitem__(self, index: int, value: float) -> None:
        setattr(self, "xy"[index], float(value))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y)[index]

    def __bool__(self) -> bool:
        return self.x != 0 or self.y != 0

    def __eq__(self, other: Any) -> bool:
        return hasattr(other, "__len__") and all(abs(a - b) < 1e-6 for a, b in zip(self, other))

    def __add__(self, other: Any) -> Vector2:
        return Vector2(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Any) -> Vector2:
        return Vector2(self.x - other[0], self.y - other[1])

    def __rsub__(self, other: Any) -> Vector2:
        return Vector2(other) - self

    def __neg__(self) -> Vector2:
        return Vector2(-self.x, -self.y)

    def __mul__(self, other: Any) -> Any:
        return self.dot(other) if hasattr(other, "__len__") else Vector2(self.x * other, self.y * other)

    def __truediv__(self, divisor: float) -> Vector2:
        return Vector2(self.x / divisor, self.y / divisor)

    def __floordiv__(self, divisor: float) -> Vector2:
        return Vector2(self.x // divisor, self.y // divisor)

    # These change the vector for all who hold it.
    def __iadd__(self, other: Any) -> Vector2:
        self.update(self + other)
        return self

    def __isub__(self, other: Any) -> Vector2:
        self.update(self - other)
        return self

    def __imul__(self, factor: Any) -> Any:
        self.update(self.x * factor, self.y * factor)
        return self

    def __itruediv__(self, divisor: float) -> Vector2:
        self.update(self / divisor)
        return self

    def update(self, *values: Any) -> None:
        self.x, self.y = Vector2(*values)

    def copy(self) -> Vector2:
        return Vector2(self)

    def dot(self, other: Any) -> float:
        return float(self.x * other[0] + self.y * other[1])

    def cross(self, other: Any) -> float:
        return float(self.x * other[1] - self.y * other[0])

    def length_squared(self) -> float:
        return self.dot(self)

    def length(self) -> float:
        return _math.sqrt(self.dot(self))

    def distance_to(self, other: Any) -> float:
        return Vector2(self - other).length()

    def distance_squared_to(self, other: Any) -> float:
        return Vector2(self - other).length_squared()

    def normalize(self) -> Vector2:
        if not self:
            raise ValueError("a vector of length zero cannot be normalized")
        return self / self.length()

    def normalize_ip(self) -> None:
        self.x, self.y = self.normalize()

    def scale_to_length(self, length: float) -> None:
        self.x, self.y = self.normalize() * length

    def reflect(self, normal: Any) -> Vector2:
        unit = Vector2(normal).normalize()
        return Vector2(self - unit * (2 * self.dot(unit)))

    def lerp(self, other: Any, t: float) -> Vector2:
        return Vector2(self * (1 - t) + Vector2(other) * t)

    def project(self, onto: Any) -> Vector2:
        return Vector2(Vector2(onto) * (self.dot(onto) / Vector2(onto).length_squared()))

    def rotate_rad(self, angle: float) -> Vector2:
        cos, sin = _math.cos(angle), _math.sin(angle)
        return Vector2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def rotate(self, degrees: float) -> Vector2:
        if degrees % 90 == 0:
            x, y = self
            return Vector2([(x, y), (-y, x), (-x, -y), (y, -x)][int(degrees // 90) % 4])
        return self.rotate_rad(_math.radians(degrees))

    def rotate_ip(self, degrees: float) -> None:
        self.update(self.rotate(degrees))

    def as_polar(self) -> tuple[float, float]:
        return self.length(), _math.degrees(_math.atan2(self.y, self.x))

    def angle_to(self, other: Any) -> float:
        return Vector2(other).as_polar()[1] - self.as_polar()[1]

    __radd__ = __add__
    __rmul__ = __mul__
    magnitude = length
    magnitude_squared = length_squared
    xy = property(copy)


# Each name for a place on a rect, as halves of its width and of its height.
_ACROSS = {"left": 0, "centerx": 1, "right": 2}
_DOWN = {"top": 0, "centery": 1, "bottom": 2}
_PAIRS = {
    "topleft": ("left", "top"), "midtop": ("centerx", "top"), "topright": ("right", "top"),
    "midleft": ("left", "centery"), "center": ("centerx", "centery"), "midright": ("right", "centery"),
    "bottomleft": ("left", "bottom"), "midbottom": ("centerx", "bottom"), "bottomright": ("right", "bottom"),
    "size": ("w", "h"),
}
_OTHER_NAMES = {"width": "w", "height": "h"}


class FRect:
    def __init__(self, *values: Any) -> None:
        self.x, self.y, self.w, self.h = _numbers(values)

    def _held(self, number: float) -> float:
        return float(number)

    def __getattr__(self, name: str) -> Any:
        if name in _ACROSS:
            return self.x + self._held(self.w * _ACROSS[name] / 2)
        if name in _DOWN:
            return self.y + self._held(self.h * _DOWN[name] / 2)
        if name in _PAIRS:
            return tuple(getattr(self, part) for part in _PAIRS[name])
        if name in _OTHER_NAMES:
            return getattr(self, _OTHER_NAMES[name])
        raise AttributeError(f"Graze's stand-in for pygame.Rect has no {name}")

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _PAIRS:
            for part, number in zip(_PAIRS[name], value):
                setattr(self, part, number)
        elif name in _ACROSS or name in _DOWN:
            vars(self)["x" if name in _ACROSS else "y"] += self._held(value) - getattr(self, name)
        else:
            vars(self)[_OTHER_NAMES.get(name, name)] = self._held(value)

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y, self.w, self.h))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __len__(self) -> int:
        return 4

    def __eq__(self, other: Any) -> bool:
        return hasattr(other, "__len__") and list(self) == _numbers(other)

    def __bool__(self) -> bool:
        return self.w != 0 and self.h != 0

    def copy(self) -> FRect:
        return type(self)(self)

    def move(self, *by: Any) -> FRect:
        dx, dy = map(self._held, _numbers(by))
        return type(self)(self.x + dx, self.y + dy, self.w, self.h)

    def move_ip(self, *by: Any) -> None:
        vars(self).update(vars(self.move(*by)))

    def collidelistall(self, others: Any) -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collidelist(self, others: Any) -> int:
        return (self.collidelistall(others) + [-1])[0]

    def inflate(self, *by: Any) -> FRect:
        dx, dy = map(self._held, _numbers(by))
        return type(self)(self.x - self._held(dx / 2), self.y - self._held(dy / 2), self.w + dx, self.h + dy)

    def inflate_ip(self, *by: Any) -> None:
        vars(self).update(vars(self.inflate(*by)))

    def normalize(self) -> None:
        self.x, self.y = min(self.x, self.right), min(self.y, self.bottom)
        self.w, self.h = abs(self.w), abs(self.h)

    def union(self, *values: Any) -> FRect:
        other = type(self)(*values)
        x, y = min(self.x, other.x), min(self.y, other.y)
        return type(self)(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def clip(self, *values: Any) -> FRect:
        other = type(self)(*values)
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return type(self)(x, y, w, h) if w > 0 and h > 0 else type(self)(self.x, self.y, 0, 0)

    def colliderect(self, *values: Any) -> bool:
        return bool(self.clip(*values))

    def contains(self, *values: Any) -> bool:
        return list(self.clip(*values)) == list(type(self)(*values))

    def collidepoint(self, *point: Any) -> bool:
        x, y = map(self._held, _numbers(point))
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h


class Rect(FRect):
    def _held(self, number: float) -> float:
        return int(number)

    def clipline(self, *values: Any) -> tuple[tuple[int, ...], ...]:
        """Cohen-Sutherland clipping to the rect's pixels. It cuts at rows before columns, and rounds each cut
        towards the first end."""
        x1, y1, x2, y2 = map(int, _numbers(values))
        first, last = [x1, y1], [x2, y2]
        low, high = self.topleft, (self.right - 1, self.bottom - 1)
        for end in (first, last):
            while outside := [axis for axis in (0, 1) if not low[axis] <= end[axis] <= high[axis]]:
                if not self or any(max(a, b) < lo or min(a, b) > hi for a, b, lo, hi in zip(first, last, low, high)):
                    return ()
                axis, other = outside[-1], 1 - outside[-1]
                edge = min(max(end[axis], low[axis]), high[axis])
                shift = (last[other] - first[other]) * (edge - first[axis]) / (last[axis] - first[axis])
                end[axis], end[other] = edge, first[other] + int(shift)
        return tuple(first), tuple(last)


def spritecollide(sprite: Any, group: Any, dokill: bool = False) -> list[Any]:
    return [other for other in group if sprite.rect.colliderect(other.rect)]


def collide_rect(a: Any, b: Any) -> bool:
    return bool(a.rect.colliderect(b.rect))


class Sprite:
    def __init__(self, *groups: Any) -> None:
        pass


def __getattr__(name: str) -> Any:
    return _absent_member(name)


# The real package spreads these over modules of its own.
__path__: list[str] = []
math = rect = locals = sprite = _sys.modules[__name__]
_sys.modules.update({f"pygame.{name}": math for name in ("math", "rect", "locals", "sprite")})
