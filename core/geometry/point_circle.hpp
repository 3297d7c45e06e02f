#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// A point is inside a circle when it is nearer to the centre than the radius.
template <class Math, class N>
Verdict point_in_circle(Math& math, Owner point_owner, const PointOf<N>& point, const CircleOf<N>& circle) {
    const N distance_squared = point_owner == Owner::a
                                   ? squared_distance(math, point.x, point.y, circle.x, circle.y)
                                   : squared_distance(math, circle.x, circle.y, point.x, point.y);

    math.step(Stage::radius);
    return needs_less(math, distance_squared, math.named("r²", square(circle.r)));
}

}  // namespace graze
