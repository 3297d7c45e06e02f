"""A small platform game with a seam bug, played by a script so that it needs no window.

    graze logger python > graze_recorder.py
    python3 seam_game.py run.jsonl            # the player gets stuck on a flat floor
    python3 seam_game.py run.jsonl --fixed    # and now reaches the coin
    graze run.jsonl
"""

import sys
from dataclasses import dataclass
from typing import Callable


@dataclass
class Rect:
    x: float
    y: float
    w: float
    h: float


def overlaps(a: Rect, b: Rect) -> bool:
    return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.h and b.y < a.y + a.h


def move_player(player: Rect, dx: float, dy: float, solids: list[Rect]) -> None:
    """The bug. It makes the whole move, and then pushes out of each tile by the shortest way.

    Gravity sinks the player a little into the floor. When it has gone even less far into the next tile, the
    shortest way out of that tile is backwards.
    """
    player.x += dx
    player.y += dy
    for solid in solids:
        if not overlaps(player, solid):
            continue
        left, right = player.x + player.w - solid.x, solid.x + solid.w - player.x
        up, down = player.y + player.h - solid.y, solid.y + solid.h - player.y
        if min(left, right) < min(up, down):
            player.x = solid.x - player.w if left < right else solid.x + solid.w
        else:
            player.y = solid.y - player.h if up < down else solid.y + solid.h


def move_player_fixed(player: Rect, dx: float, dy: float, solids: list[Rect]) -> None:
    """The fix. It moves and resolves x, and only then y, in steps too short to cross a tile."""
    steps = 1
    while max(abs(dx), abs(dy)) > steps * min(player.w, player.h) / 2:
        steps *= 2
    for _ in range(steps):
        player.x += dx / steps
        for solid in solids:
            if dx != 0 and overlaps(player, solid):
                player.x = solid.x - player.w if dx > 0 else solid.x + solid.w
        player.y += dy / steps
        for solid in solids:
            if dy != 0 and overlaps(player, solid):
                player.y = solid.y - player.h if dy > 0 else solid.y + solid.h


TILE = 16
LEVEL = [
    "#................#",
    "#................#",
    "#........###.....#",
    "#................#",
    "#...........#....#",
    "##################",
]
GRAVITY, JUMP, TOP_SPEED, ACCELERATION = 0.5, 5.5, 1.5, 0.25


def keys_at(frame: int) -> tuple[int, bool]:
    """The way that is held, and whether jump is."""
    way = 1 if frame < 130 else -1 if 140 <= frame < 330 else 0
    return way, frame in (20, 236)


def play(path: str, move: Callable[[Rect, float, float, list[Rect]], None]) -> None:
    from graze_recorder import GrazeRecorder

    rec = GrazeRecorder(path)
    solids = []
    for row, line in enumerate(LEVEL):
        for column, cell in enumerate(line):
            if cell == "#":
                solids.append(Rect(column * TILE, row * TILE, TILE, TILE))
                rec.rect(f"tile {column},{row}", column * TILE, row * TILE, TILE, TILE)
    coin, has_coin = Rect(24, 68, 8, 8), False
    rec.circle("coin", coin.x + 4, coin.y + 4, 4)
    rec.role("pickup")

    player, vx, vy, on_ground = Rect(60, 40, 12, 14), 0.0, 0.0, False
    for frame in range(360):
        way, jumps = keys_at(frame)
        vx += max(-ACCELERATION, min(ACCELERATION, way * TOP_SPEED - vx))
        vy = -JUMP if jumps and on_ground else vy + GRAVITY
        wanted_x, wanted_y = player.x + vx, player.y + vy
        move(player, vx, vy, solids)

        rec.rect("player", player.x, player.y, player.w, player.h)
        rec.wanted(vx, vy)

        on_ground = player.y < wanted_y
        vx = vx if player.x == wanted_x else 0
        vy = vy if player.y == wanted_y else 0
        if overlaps(player, coin) and not has_coin:
            has_coin = True
            rec.gone("coin")
        rec.value("key", ["left", "none", "right"][way + 1])
        rec.value("on_ground", on_ground)
        rec.end_frame()


if __name__ == "__main__":
    play(sys.argv[1], move_player_fixed if "--fixed" in sys.argv else move_player)
