def is_inside(points, x, y):
    inside = False
    for i in range(len(points)):
        (ax, ay), (bx, by) = points[i - 1], points[i]
        if (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay):
            inside = not inside
    return inside


def holds(outline, x, y):
    if x < outline.rect[0] or x > outline.rect[0] + outline.rect[2]:
        return False
    if y < outline.rect[1] or y > outline.rect[1] + outline.rect[3]:
        return False
    return is_inside(outline.points, x, y)


# The game keeps each rock's position 3 to the right of where its points are measured from.
def rock_holds(rock, x, y):
    return is_inside(rock.points, x - rock.position.x + 3, y - rock.position.y)
