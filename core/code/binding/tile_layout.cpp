#include <algorithm>
#include <cmath>
#include <variant>

#include "code/binding/tiles.hpp"

namespace graze::usercode {
namespace {

/// Tiles that are kept free around a move, so that the code does not look past its grid's edge.
constexpr double grid_margin = 2;
/// For a grid with no edge.
constexpr double max_tiles_across = 100;

/// Along one axis, in tiles.
struct TileRange {
    double first = 0;
    double end = 0;
    double shift = 0;
};

std::optional<TileRange> tile_range(double low, double high, double grid_side) {
    const double first = std::floor(low) - grid_margin;
    const double end = std::ceil(high) + grid_margin;
    if (!(end - first <= (grid_side > 0 ? grid_side : max_tiles_across))) return std::nullopt;
    return TileRange{first, end, grid_side > 0 && (first < 0 || end > grid_side) ? -first : 0};
}

}  // namespace

std::optional<TileLayout> lay_out_tiles(std::span<const Shape> solids, Bounds path, double tile,
                                        std::size_t grid_side) {
    const auto across = tile_range(path.min.x / tile, path.max.x / tile, static_cast<double>(grid_side));
    const auto down = tile_range(path.min.y / tile, path.max.y / tile, static_cast<double>(grid_side));
    if (!across || !down) return std::nullopt;
    TileLayout layout{.shift = {across->shift * tile, down->shift * tile}};
    for (const Shape& solid : solids) {
        const auto* rect = std::get_if<Rect>(&solid);
        if (!rect || rect->w == 0 || rect->h == 0) return std::nullopt;
        const double left = std::max(rect->x / tile, across->first);
        const double right = std::min((rect->x + rect->w) / tile, across->end);
        const double top = std::max(rect->y / tile, down->first);
        const double bottom = std::min((rect->y + rect->h) / tile, down->end);
        if (left >= right || top >= bottom) continue;
        for (const double edge : {left, right, top, bottom}) {
            if (edge != std::floor(edge)) return std::nullopt;
        }
        for (int row = 0; row < static_cast<int>(bottom - top); ++row) {
            for (int column = 0; column < static_cast<int>(right - left); ++column)
                layout.corners.push_back(Vec2{left + column, top + row} * tile + layout.shift);
        }
    }
    return layout;
}

}  // namespace graze::usercode
