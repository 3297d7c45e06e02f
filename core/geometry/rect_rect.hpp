#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// Two rects overlap when, on both axes, each starts before the other ends.
/// Zero sizes need no special case: two crossing segments pass all four tests, and a T ties on one.
template <class Math, class N>
Verdict rects_overlap(Math& math, const RectOf<N>& a, const RectOf<N>& b) {
    math.step(Stage::x_axis);
    const Verdict a_left = needs_less(math, a.left, b.right);
    const Verdict b_left = needs_less(math, b.left, a.right);

    math.step(Stage::y_axis);
    const Verdict a_top = needs_less(math, a.top, b.bottom);
    const Verdict b_top = needs_less(math, b.top, a.bottom);

    return weakest(a_left, b_left, a_top, b_top);
}

}  // namespace graze
