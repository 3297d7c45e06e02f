#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// Points have no inside, so the most that two can do is touch: when no distance is between them.
template <class Math, class N>
Verdict points_coincide(Math& math, const PointOf<N>& a, const PointOf<N>& b) {
    const N distance_squared = squared_distance(math, a.x, a.y, b.x, b.y);

    math.step(Stage::no_reach);
    return needs_less(math, distance_squared, math.input(Owner::none, "0", 0));
}

}  // namespace graze
