#pragma once

#include <vector>

#include "graze/shapes.hpp"
#include "numeric/double_double.hpp"

// The polygons that turned rects and ellipses are tested as. Both run clockwise.

namespace graze {

inline constexpr int ellipse_sides = 256;

/// Starts at `x, y`, and goes along the width first.
[[nodiscard]] std::vector<DoubleDoubleVec> corners_of(const RotatedRect& rect);
[[nodiscard]] std::vector<DoubleDoubleVec> corners_of(const Ellipse& ellipse);

}  // namespace graze
