"""Writes a recording for Graze. Save this as graze_recorder.py, and add to your game:

    rec = GrazeRecorder("run.jsonl")
    rec.rect("wall 1", 0, 64, 16, 16)       # each solid once, by a name of its own
    # In every frame, after the collisions:
    rec.rect("player", x, y, w, h)          # where it is now
    rec.wanted(dx, dy)                      # the move that it tried
    rec.end_frame()

Then run: graze run.jsonl
"""

import json
import math
from typing import Any, Iterable, Sequence


class GrazeRecorder:
    def __init__(self, path: str) -> None:
        self._file = open(path, "w", encoding="utf-8")
        self._line: dict[str, Any] = {"frame": 0, "shapes": []}

    def rect(self, name: object, x: float, y: float, w: float, h: float) -> None:
        """x, y is the corner with the least coordinates."""
        self._shape(name, "rect", x=self._number(x), y=self._number(y), w=self._number(w), h=self._number(h))

    def circle(self, name: object, x: float, y: float, r: float) -> None:
        self._shape(name, "circle", x=self._number(x), y=self._number(y), r=self._number(r))

    def polygon(self, name: object, points: Iterable[Sequence[float]]) -> None:
        self._shape(name, "polygon", points=[[self._number(x), self._number(y)] for x, y in points])

    def wanted(self, dx: float, dy: float) -> None:
        """Of the last shape: its speed times the frame's time, before any collision."""
        self._line["shapes"][-1]["move"] = [self._number(dx), self._number(dy)]

    def role(self, role: str) -> None:
        """Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on."""
        self._line["shapes"][-1]["role"] = role

    def value(self, key: str, value: object) -> None:
        """Anything that you want to see beside this frame."""
        is_plain = isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
        self._line[key] = value if is_plain else str(value)

    def gone(self, name: object) -> None:
        self._line.setdefault("gone", []).append(str(name))

    def end_frame(self) -> None:
        print(json.dumps(self._line, separators=(",", ":")), file=self._file, flush=True)
        self._line = {"frame": self._line["frame"] + 1, "shapes": []}

    def _shape(self, name: object, kind: str, **numbers: object) -> None:
        self._line["shapes"].append(dict(name=str(name), type=kind, **numbers))

    @staticmethod
    def _number(value: float) -> object:
        if not math.isfinite(value):
            return str(value)
        return int(value) if value == int(value) else float(value)
