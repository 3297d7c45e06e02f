#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// A point is inside a rect when it is between the left and right edges, and between the top and bottom.
template <class Math, class N>
Verdict point_in_rect(Math& math, const PointOf<N>& point, const RectOf<N>& rect) {
    math.step(Stage::x_axis);
    const Verdict past_left = needs_less(math, rect.left, point.x);
    const Verdict before_right = needs_less(math, point.x, rect.right);

    math.step(Stage::y_axis);
    const Verdict past_top = needs_less(math, rect.top, point.y);
    const Verdict before_bottom = needs_less(math, point.y, rect.bottom);

    return weakest(past_left, before_right, past_top, before_bottom);
}

}  // namespace graze
