#pragma once

#include "geometry/point_circle.hpp"
#include "geometry/point_rect.hpp"

namespace graze {

/// A circle overlaps a rect when the rect's point nearest to the centre is inside the circle.
template <class Math, class N>
Verdict circle_overlaps_rect(Math& math, Owner circle_owner, const CircleOf<N>& circle,
                             const RectOf<N>& rect) {
    // A circle of no size has no inside for that point to be in, yet can itself be inside the rect.
    if (math.is_zero_input(circle.r)) {
        math.step(Stage::zero_radius);
        return point_in_rect(math, PointOf<N>{circle.x, circle.y}, rect);
    }

    math.step(Stage::nearest_point);
    const PointOf<N> nearest{math.named("Qx", clamp(circle.x, rect.left, rect.right)),
                             math.named("Qy", clamp(circle.y, rect.top, rect.bottom))};
    return point_in_circle(math, opposite(circle_owner), nearest, circle);
}

}  // namespace graze
