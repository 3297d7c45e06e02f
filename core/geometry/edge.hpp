#pragma once

#include "graze/contact.hpp"
#include "numeric/double_double.hpp"

// Exact answers about corners and edges, from the predicates in edge_tests.hpp.

namespace graze {

/// A piece of outline, or just its direction.
struct Edge {
    DoubleDoubleVec from;
    DoubleDoubleVec to;

    [[nodiscard]] Edge reversed() const { return {to, from}; }
    [[nodiscard]] DoubleDoubleVec span() const { return to - from; }
};

/// 1 if `second` heads to the right of `first`, -1 if to the left, 0 if they are parallel.
[[nodiscard]] int turn(const Edge& first, const Edge& second);
/// 1 if `point` is to the right of `edge`, which is inside a clockwise outline; 0 if it is in line.
[[nodiscard]] int side(const Edge& edge, const DoubleDoubleVec& point);
[[nodiscard]] bool lies_on(const DoubleDoubleVec& point, const Edge& edge);
[[nodiscard]] bool cross_properly(const Edge& first, const Edge& second);
[[nodiscard]] Verdict shadows_verdict(const Edge& edge, const DoubleDoubleVec& corner);
/// The reach is the sum of the two radii.
[[nodiscard]] Verdict reach_verdict(const DoubleDoubleVec& point, const Edge& edge, double radius,
                                    double other_radius);

/// Left to right, then top to bottom.
[[nodiscard]] inline bool comes_before(const DoubleDoubleVec& a, const DoubleDoubleVec& b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

// These are rounded.

/// How far `point` is to the right of the line through `edge`. Its sign and first digits are right however
/// small it is.
[[nodiscard]] DoubleDouble offset_from(const Edge& edge, const DoubleDoubleVec& point);
/// Where two edges that cross properly do so.
[[nodiscard]] DoubleDoubleVec crossing_of(const Edge& first, const Edge& second);

/// The way from an edge to a point.
struct Approach {
    DoubleDoubleVec foot;
    DoubleDouble distance;
    DoubleDoubleVec direction;
};
[[nodiscard]] Approach approach(const Edge& edge, const DoubleDoubleVec& point);

}  // namespace graze
