import math
import pygame


def move(rect, movement, tiles):
    hits = {"floor": False}
    rect.x += movement[0]
    for tile in [t for t in tiles if rect.colliderect(t)]:
        if movement[0] > 0:
            rect.right = tile.left
        elif movement[0] < 0:
            rect.left = tile.right
    rect.y += movement[1]
    for tile in [t for t in tiles if rect.colliderect(t)]:
        if movement[1] > 0:
            rect.bottom = tile.top
            hits["floor"] = True
        elif movement[1] < 0:
            rect.top = tile.bottom
    return rect, hits


def separation(a, b):
    ax, ay, aw, ah = a
    bx, by, bw, bh = b
    ways = [(bx - ax - aw, 0), (bx + bw - ax, 0), (0, by - ay - ah), (0, by + bh - ay)]
    if ways[0][0] >= 0 or ways[1][0] <= 0 or ways[2][1] >= 0 or ways[3][1] <= 0:
        return None
    return min(ways, key=lambda way: abs(way[0] + way[1]))


def cast(x, y, angle, circle):
    dx, dy = circle["x"] - x, circle["y"] - y
    along = dx * math.cos(angle) + dy * math.sin(angle)
    square = circle["r"] ** 2 - (dx * dx + dy * dy - along * along)
    if along < 0 or square < 0:
        return -1
    return along - math.sqrt(square)


def walk(x: int, y: int, w: int, h: int, dx: int, dy: int, solid_tiles, tile_size: int):
    def stuck(x, y):
        return any((c, r) in solid_tiles for c in range(x // tile_size, (x + w - 1) // tile_size + 1)
                   for r in range(y // tile_size, (y + h - 1) // tile_size + 1))

    for _ in range(abs(dx)):
        if not stuck(x + (1 if dx > 0 else -1), y):
            x += 1 if dx > 0 else -1
    for _ in range(abs(dy)):
        if not stuck(x, y + (1 if dy > 0 else -1)):
            y += 1 if dy > 0 else -1
    return x, y
