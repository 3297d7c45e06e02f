from math import hypot

from tuning.math import SLACK


def gap(x1, y1, x2, y2):
    return hypot(x1 - x2, y1 - y2) - SLACK
