#pragma once

#include "geometry/operands.hpp"

// The three predicates on corners and edges that decide every pair of round shapes. An edge runs from U to V.

namespace graze {

template <class Math, class N = typename Math::Number>
PointOf<N> operand(Math& math, Owner owner, const char* x_name, const char* y_name,
                   const DoubleDoubleVec& place) {
    return {math.input(owner, x_name, place.x), math.input(owner, y_name, place.y)};
}

template <class Math, class N = typename Math::Number>
N zero(Math& math) {
    return math.input(Owner::none, "0", 0.0);
}

/// Positive when `p` is to the right of the way from `u` to `v`, and 0 when it is in line with them.
template <class N>
N side_of(const PointOf<N>& u, const PointOf<N>& v, const PointOf<N>& p) {
    return (v.x - u.x) * (p.y - u.y) - (v.y - u.y) * (p.x - u.x);
}

/// Two edges cross properly when each has its ends on opposite sides of the other.
template <class Math, class N>
bool edges_cross(Math& math, const PointOf<N>& p, const PointOf<N>& q, const PointOf<N>& u,
                 const PointOf<N>& v) {
    math.step(Stage::sides_of_first);
    const N side_p = math.named("sP", side_of(u, v, p));
    const N side_q = math.named("sQ", side_of(u, v, q));
    if (math.compare(side_p * side_q, zero(math)) != Order::less) return false;

    math.step(Stage::sides_of_second);
    const N side_u = math.named("sU", side_of(p, q, u));
    const N side_v = math.named("sV", side_of(p, q, v));
    return math.compare(side_u * side_v, zero(math)) == Order::less;
}

/// On the axis across an edge of a convex shape, that shape's shadow ends at the edge, and the other's starts
/// at its corner `p`. They overlap when the one starts before the other ends.
template <class Math, class N>
Verdict shadows_overlap(Math& math, Owner edge_owner, const PointOf<N>& u, const PointOf<N>& v,
                        const PointOf<N>& p) {
    math.step(Stage::edge_normal);
    const N nx = math.named("nx", v.y - u.y);
    const N ny = math.named("ny", u.x - v.x);

    math.step(Stage::shadows);
    const N end = math.named(edge_owner, "max", nx * u.x + ny * u.y);
    return needs_less(math, math.named(opposite(edge_owner), "min", nx * p.x + ny * p.y), end);
}

/// Whether `p` is nearer to an edge than `reach`. Beyond an end of the edge, that end is what is nearest.
template <class Math, class N>
Verdict point_near_edge(Math& math, Owner point_owner, const PointOf<N>& p, const PointOf<N>& u,
                        const PointOf<N>& v, const N& reach) {
    const auto near_end = [&](const PointOf<N>& end) {
        const N distance_squared = point_owner == Owner::a ? squared_distance(math, p.x, p.y, end.x, end.y)
                                                           : squared_distance(math, end.x, end.y, p.x, p.y);
        return needs_less(math, distance_squared, math.is_zero_input(reach) ? reach : square(reach));
    };
    math.step(Stage::along_edge);
    const N ex = math.named("ex", v.x - u.x);
    const N ey = math.named("ey", v.y - u.y);
    const N along = math.named("along", ex * (p.x - u.x) + ey * (p.y - u.y));
    if (math.compare(zero(math), along) != Order::less) return near_end(u);
    const N length_squared = math.named("len²", square(ex) + square(ey));
    if (math.compare(along, length_squared) != Order::less) return near_end(v);

    // The distance is |side| / len. Multiplied out, it needs no root and no division.
    math.step(Stage::across_edge);
    const N side = math.named("side", ex * (p.y - u.y) - ey * (p.x - u.x));
    return needs_less(math, square(side), math.is_zero_input(reach) ? reach : square(reach) * length_squared);
}

}  // namespace graze
