def boxes_meet(a, b):
    """The `continue` belongs to the outer loop, which decides the answer."""
    if a.w <= 0:
        return False
    for gaps in ((a.x - b.x - b.w, b.x - a.x - a.w), (a.y - b.y - b.h, b.y - a.y - a.h)):
        if not gaps:
            continue
        for gap in gaps:
            if gap >= 0:
                break
        else:
            continue
        return False
    return True
