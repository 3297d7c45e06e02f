#include "canvas/cell_grid.hpp"

#include <algorithm>

#include "levels/cell_edits.hpp"

namespace graze {

std::vector<Outline> cell_outlines(const Level& level, const Camera& camera) {
    constexpr double least_points = 18;
    // Deeper in, a cell's corners are too far off the canvas to draw to.
    constexpr double most_pixels = 20'000;
    const Projection& projection = *level.projection;
    const Vec2 size = projection.cell_size;
    if (std::min(size.x, size.y) < camera.scene_length(least_points) ||
        std::max(size.x, size.y) * camera.scale > most_pixels)
        return {};

    const Bounds in_view = camera.visible();
    const auto [first, last] = projection.cells_over(in_view);
    constexpr double most_cells = 200'000;
    if ((1.0 * last.column - first.column) * (1.0 * last.row - first.row) > most_cells) return {};
    std::vector<Outline> outlines;
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
            const Vec2 corner = projection.box_corner(cell);
            if (!boxes_meet({corner, corner + size}, in_view) ||
                (!level.cell_layers.empty() && !can_paint(level.cell_layers.front(), cell)))
                continue;
            for (Vec2& point : outlines.emplace_back(projection.outline(cell)))
                point = camera.to_screen(point);
        }
    }
    return outlines;
}

}  // namespace graze
