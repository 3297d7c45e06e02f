#pragma once

#include "geometry/circle_circle.hpp"
#include "geometry/circle_rect.hpp"
#include "geometry/point_point.hpp"
#include "geometry/rect_rect.hpp"

namespace graze {

/// Which predicate answers for which classic pair. A pair that is missing in both orders does not compile.
/// `First` is the shape that `test` is given first.
template <class Math, Owner First, class N = typename Math::Number>
struct PairTable {
    Math& math;

    Verdict test(const PointOf<N>& a, const PointOf<N>& b) const { return points_coincide(math, a, b); }
    Verdict test(const PointOf<N>& a, const RectOf<N>& b) const { return point_in_rect(math, a, b); }
    Verdict test(const PointOf<N>& a, const CircleOf<N>& b) const {
        return point_in_circle(math, First, a, b);
    }
    Verdict test(const RectOf<N>& a, const RectOf<N>& b) const { return rects_overlap(math, a, b); }
    Verdict test(const CircleOf<N>& a, const RectOf<N>& b) const {
        return circle_overlaps_rect(math, First, a, b);
    }
    Verdict test(const CircleOf<N>& a, const CircleOf<N>& b) const { return circles_overlap(math, a, b); }
};

/// Runs the predicate for two concrete shapes, in either order, on `math`.
template <class Math, class A, class B>
Verdict run_predicate(Math& math, const A& a, const B& b) {
    const auto first = operand(math, Owner::a, a);
    const auto second = operand(math, Owner::b, b);
    const PairTable<Math, Owner::a> table{math};
    if constexpr (requires { table.test(first, second); }) {
        return table.test(first, second);
    } else {
        return PairTable<Math, Owner::b>{math}.test(second, first);
    }
}

/// Calls `use` with a shape that `is_classic`, as its own type.
template <class Use>
auto as_classic(const Shape& shape, const Use& use) {
    if (const auto* rect = std::get_if<Rect>(&shape)) return use(*rect);
    if (const auto* circle = std::get_if<Circle>(&shape)) return use(*circle);
    return use(std::get<Point>(shape));
}

template <class Math>
Verdict run_predicate(Math& math, const Shape& a, const Shape& b) {
    return as_classic(a, [&](const auto& first) {
        return as_classic(b, [&](const auto& second) { return run_predicate(math, first, second); });
    });
}

}  // namespace graze
