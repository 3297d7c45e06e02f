#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// Two circles overlap when their centres are nearer than the sum of their radii.
template <class Math, class N>
Verdict circles_overlap(Math& math, const CircleOf<N>& a, const CircleOf<N>& b) {
    const N distance_squared = squared_distance(math, a.x, a.y, b.x, b.y);

    math.step(Stage::radii);
    return needs_less(math, distance_squared, math.named("reach²", square(a.r + b.r)));
}

}  // namespace graze
