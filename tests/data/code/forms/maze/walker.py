import maze


def move(body, dx, dy):
    for step_x, step_y in ((dx / 64, 0), (0, dy / 64)):
        for _ in range(64):
            x, y = body.x + step_x, body.y + step_y
            if any(x < w.x + w.w and w.x < x + body.w and y < w.y + w.h and w.y < y + body.h for w in maze.walls):
                break
            body.x, body.y = x, y
