#pragma once

#include <vector>

#include "graze/shapes.hpp"
#include "numeric/wide.hpp"

// The polygons that turned rects and ellipses are tested as. Both run clockwise.

namespace graze {

inline constexpr int ellipse_sides = 256;

/// Starts at `x, y`, and goes along the width first.
[[nodiscard]] std::vector<WideVec> corners_of(const RotatedRect& rect);
[[nodiscard]] std::vector<WideVec> corners_of(const Ellipse& ellipse);

}  // namespace graze
