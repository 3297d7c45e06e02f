"""Graze's stand-in for a turtle, which is only a position here. The real one opens a window."""

from __future__ import annotations

import math


class Turtle:
    _position: tuple[float, float]

    def xcor(self) -> float:
        return self._position[0]

    def ycor(self) -> float:
        return self._position[1]

    def pos(self) -> tuple[float, float]:
        return self._position

    def position(self) -> tuple[float, float]:
        return self._position

    def distance(self, to: Turtle, y: float | None = None) -> float:
        """`to` may also be a pair, or an x."""
        if y is not None:
            return math.dist(self._position, (to, y))  # type: ignore[arg-type]
        return math.dist(self._position, to if isinstance(to, (tuple, list)) else to.position())
