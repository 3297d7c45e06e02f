#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// A point is inside a rect when it is between the left and right edges, and between the top and bottom.
template <class Math, class N>
Verdict point_in_rect(Math& math, const PointOf<N>& point, const RectOf<N>& rect) {
    math.step(Stage::x_axis);
    const auto past_left = math.slack(rect.left, point.x);
    const auto before_right = math.slack(point.x, rect.right);

    math.step(Stage::y_axis);
    const auto past_top = math.slack(rect.top, point.y);
    const auto before_bottom = math.slack(point.y, rect.bottom);

    return needs_all(math, past_left, before_right, past_top, before_bottom);
}

}  // namespace graze
