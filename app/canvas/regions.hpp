#pragma once

#include "canvas/drawing.hpp"
#include "geometry/round_shape.hpp"

// Areas that need not be convex, for drawing. Each is a list of loops, filled by the even-odd rule. All of
// this is rounded, to about a billionth of the size at hand.

namespace graze {

using Loops = std::vector<Outline>;

/// Clockwise and convex, or of fewer than three corners.
[[nodiscard]] bool is_convex(const Outline& outline);
[[nodiscard]] Outline convex_outline(const Outline& points);
[[nodiscard]] Loops common_region(const Outline& a, const Outline& b);
/// The same area, as loops that do not cross.
[[nodiscard]] Loops untangled(const Outline& outline);
/// What clockwise outlines cover together. Their own corners come back unrounded; holes run anticlockwise.
[[nodiscard]] Loops united_loops(const Loops& parts);
/// Positive for a clockwise outline.
[[nodiscard]] double signed_area(const Outline& outline);
/// The parts of a line that are inside `loops`.
[[nodiscard]] std::vector<Stretch> parts_inside(const Stretch& line, const Loops& loops);
/// Convex pieces that fill `loops` without overlapping.
[[nodiscard]] std::vector<std::array<Vec2, 4>> trapezoids(const Loops& loops);

/// Every point of `b` minus every point of `a`: the moves of `a` that bring it to meet `b`. In scene units.
struct Difference {
    Loops loops;
    /// Corners were left out to keep it quick.
    bool is_simplified = false;
};
[[nodiscard]] Difference minkowski_difference(const RoundShape& b, const RoundShape& a);

}  // namespace graze
