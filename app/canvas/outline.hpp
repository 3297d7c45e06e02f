#pragma once

#include "canvas/camera.hpp"
#include "canvas/drawing.hpp"

// Shapes as convex outlines in pixels, at any zoom.
namespace graze {

/// `shape` as far as the canvas shows it; beyond the canvas it is cut off anyhow. A shape without area
/// gives two corners or one, and one out of sight may give none.
[[nodiscard]] Outline visible_outline(const Shape& shape, const Camera& camera);

/// The box around `shape` in pixels, with far sides pulled in to just beyond the canvas.
[[nodiscard]] Bounds screen_box(const Shape& shape, const Camera& camera);

/// What two outlines have in common.
[[nodiscard]] Outline common_outline(const Outline& a, const Outline& b);

/// Diagonal lines, `spacing` apart, across the part of `convex` that is within `size`.
[[nodiscard]] std::vector<std::pair<Vec2, Vec2>> hatching(const Outline& convex, double spacing, Vec2 size);

[[nodiscard]] Bounds box_around(const Outline& points);

}  // namespace graze
