import tools.lengths as lengths


def holds(cx, cy, radius, px, py):
    return lengths.gap(cx, cy, px, py) < radius
