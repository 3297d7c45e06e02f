#pragma once

#include "geometry/operands.hpp"

namespace graze {

/// Two rects overlap when, on both axes, each starts before the other ends.
/// Zero sizes need no special case: two crossing segments pass all four tests, and a T ties on one.
template <class Math, class N>
Verdict rects_overlap(Math& math, const RectOf<N>& a, const RectOf<N>& b) {
    math.step(Stage::x_axis);
    const auto a_left = math.slack(a.left, b.right);
    const auto b_left = math.slack(b.left, a.right);

    math.step(Stage::y_axis);
    const auto a_top = math.slack(a.top, b.bottom);
    const auto b_top = math.slack(b.top, a.bottom);

    return needs_all(math, a_left, b_left, a_top, b_top);
}

}  // namespace graze
