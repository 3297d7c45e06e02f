#pragma once

#include <algorithm>
#include <graze/contact.hpp>

#include "numeric/math.hpp"

// Shapes as a predicate sees them: in its own number type, so that nothing is rounded on the way in.
namespace graze {

/// The steps that predicates announce. explain/ gives each its words and its drawing.
enum class Stage {
    far_edges,
    zero_radius,
    x_axis,
    y_axis,
    nearest_point,
    squared_distance,
    radius,
    radii,
    no_reach,
    edge_normal,
    shadows,
    along_edge,
    across_edge,
    sides_of_first,
    sides_of_second,
};

template <class N>
struct PointOf {
    N x, y;
};

template <class N>
struct RectOf {
    N left, top, right, bottom;
};

template <class N>
struct CircleOf {
    N x, y, r;
};

template <class Math, class N = typename Math::Number>
PointOf<N> operand(Math& math, Owner owner, const Point& point) {
    return {math.input(owner, "x", point.x), math.input(owner, "y", point.y)};
}

template <class Math, class N = typename Math::Number>
RectOf<N> operand(Math& math, Owner owner, const Rect& rect) {
    math.step(Stage::far_edges);
    // Not const: GCC keeps a const struct in memory, which makes the whole test five times slower.
    N left = math.input(owner, "left", rect.x);
    N top = math.input(owner, "top", rect.y);
    return {left, top, math.named(owner, "right", left + math.input(owner, "w", rect.w)),
            math.named(owner, "bottom", top + math.input(owner, "h", rect.h))};
}

template <class Math, class N = typename Math::Number>
CircleOf<N> operand(Math& math, Owner owner, const Circle& circle) {
    return {math.input(owner, "x", circle.x), math.input(owner, "y", circle.y),
            math.input(owner, "r", circle.r)};
}

/// The one tie rule: less overlaps, equal touches, and greater is separate.
[[nodiscard]] inline Verdict verdict_for(Order order) {
    return static_cast<Verdict>(2 - static_cast<int>(order));
}

/// An overlap needs `left < right`; if they are equal the shapes can only touch.
template <class Math, class N>
Verdict needs_less(Math& math, const N& left, const N& right) {
    return verdict_for(math.compare(left, right));
}

/// A test with several needs, each from `math.slack(left, right)`, is decided by the tightest.
template <class Math, class Need>
Verdict needs_all(Math& math, Need a, Need b, Need c, Need d) {
    return verdict_for(math.order(tighter(tighter(a, b), tighter(c, d))));
}

/// From a point of A to a point of B. Squared, because comparing squares needs no root and so stays exact.
template <class Math, class N>
N squared_distance(Math& math, const N& a_x, const N& a_y, const N& b_x, const N& b_y) {
    math.step(Stage::squared_distance);
    const N dx = math.named("dx", a_x - b_x);
    const N dy = math.named("dy", a_y - b_y);
    return math.named("d²", square(dx) + square(dy));
}

}  // namespace graze
