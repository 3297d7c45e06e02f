#pragma once

#include "canvas/camera.hpp"
#include "canvas/drawing.hpp"
#include "levels/level.hpp"

namespace graze {

/// The outlines of a map's cells that are in view, in pixels. None where they would be too small to tell
/// apart.
[[nodiscard]] std::vector<Outline> cell_outlines(const Level& level, const Camera& camera);

}  // namespace graze
