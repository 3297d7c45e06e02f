#pragma once

#include <string>
#include <vector>

#include "canvas/camera.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

struct GridLine {
    double pixel;
    bool major;
    bool is_axis;
    /// For major lines: the coordinate or, if the grid has an origin, the signed offset from it.
    std::string label;
};

struct GridLines {
    std::vector<GridLine> lines;
    /// Set when coordinates are too long to write on every line: what the labels count from.
    std::string origin;
};

/// The lines that cross `axis`. Their spacing is `unit` times a power of two, chosen for the zoom.
[[nodiscard]] GridLines grid_lines(const Camera& camera, Axis axis, double unit);

/// A coordinate with as many digits as the zoom can tell apart.
[[nodiscard]] std::string coordinate_text(DoubleDouble value, const Camera& camera);

}  // namespace graze
