#pragma once

#include "levels/picture.hpp"

// New shapes from the outlines of other things.

namespace graze {

enum class FitKind { rect, circle, polygon };

[[nodiscard]] bool is_opaque(std::uint32_t pixel);

/// Around the opaque pixels of `picture` within `part`, in its pixels; empty if there are none. In a picture
/// without transparency, pixels count that differ from its top left one.
[[nodiscard]] std::optional<Shape> fit_to_pixels(const Picture& picture, const Bounds& part, FitKind kind);

/// Few rects that cover exactly what `rects` do: runs side by side are joined, then equal runs that are
/// stacked.
[[nodiscard]] std::vector<Shape> merged_rects(const std::vector<Rect>& rects);
/// The outlines of what `shapes` cover together: polygons or, if there are holes, closed polylines. Round
/// shapes and lines are left out.
[[nodiscard]] std::vector<Shape> merged_outlines(const std::vector<Shape>& shapes);

}  // namespace graze
