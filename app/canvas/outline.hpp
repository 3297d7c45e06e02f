#pragma once

#include "canvas/camera.hpp"
#include "canvas/drawing.hpp"

// Shapes as outlines in pixels, at any zoom.
namespace graze {

/// `shape` as far as the canvas shows it; beyond the canvas it is cut off anyhow. A shape without area
/// gives an outline without any, and one out of sight may give none.
[[nodiscard]] Outline visible_outline(const Shape& shape, const Camera& camera);

/// The box around `shape` in pixels, with far sides pulled in to just beyond the canvas.
[[nodiscard]] Bounds screen_box(const Shape& shape, const Camera& camera);
/// Back to front on an axis where they do not meet.
[[nodiscard]] inline Bounds common_box(const Bounds& a, const Bounds& b) {
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

/// Corners in the scene, cut off just beyond the canvas.
[[nodiscard]] Outline visible_loop(const std::vector<DoubleDoubleVec>& corners, const Camera& camera);

/// The visible pieces of a segment, a polyline or a flat shape. Other shapes have none.
[[nodiscard]] std::vector<Stretch> visible_lines(const Shape& shape, const Camera& camera);

/// What two outlines have in common. `b` is convex.
[[nodiscard]] Outline common_outline(const Outline& a, const Outline& b);

/// Diagonal lines, `spacing` apart, across the part of `loops` that is within `size`.
[[nodiscard]] std::vector<Stretch> hatching(const std::vector<Outline>& loops, double spacing, Vec2 size);

/// A shape that is out of view has no points, and gets a box of no size.
[[nodiscard]] Bounds box_around(const Outline& points);

}  // namespace graze
