#include "levels/ldtk/entity_art.hpp"

#include <algorithm>

namespace graze {
namespace {

/// One axis of a TilePatch.
struct Run {
    double from, from_end, to, to_end;
};

/// Borders at their own size, and between them copies of the middle.
std::vector<Run> tiled_runs(double tile, double box, double before, double after) {
    constexpr double most_copies = 256;
    before = std::clamp(before, 0.0, std::min(tile, box));
    after = std::clamp(after, 0.0, std::min(tile, box) - before);
    const double middle = tile - before - after;
    const double room = box - before - after;
    std::vector<Run> runs{{0, before, 0, before}, {tile - after, tile, box - after, box}};
    if (room > most_copies * middle) runs.push_back({before, before + middle, before, before + room});
    for (int copy = 0; room <= most_copies * middle && copy * middle < room; ++copy) {
        const double length = std::min(middle, room - copy * middle);
        runs.push_back({before, before + length, before + copy * middle, before + copy * middle + length});
    }
    return runs;
}

/// At `scale`, with the pivots of the tile and the box on one another.
Run pivoted_run(double tile, double box, double pivot, double scale, bool is_cropped) {
    const double shown = is_cropped ? std::min(tile, box / scale) : tile;
    const double from = (tile - shown) * pivot;
    const double to = (box - shown * scale) * pivot;
    return {from, from + shown, to, to + shown * scale};
}

}  // namespace

std::vector<TilePatch> entity_patches(const MarkupRef& definition, Vec2 tile, Vec2 box, Vec2 pivot) {
    if (box.x <= 0 || box.y <= 0) return {};
    const std::string mode = definition.word("tileRenderMode");
    const std::vector<MarkupRef> borders =
        mode == "nineslice" ? definition["nineSliceBorders"].items() : std::vector<MarkupRef>();
    // They are listed as top, right, bottom, left.
    const auto border = [&](std::size_t side) { return borders.size() == 4 ? borders[side].number() : 0; };
    const auto runs = [&](Axis axis) -> std::vector<Run> {
        const double length = along(tile, axis);
        const double room = along(box, axis);
        if (mode == "repeat" || mode == "nineslice")
            return tiled_runs(length, room, border(axis == Axis::x ? 3 : 0), border(axis == Axis::x ? 1 : 2));
        if (mode == "stretch") return {{0, length, 0, room}};
        const double fitting = mode == "cover" ? std::max(box.x / tile.x, box.y / tile.y)
                                               : std::min(box.x / tile.x, box.y / tile.y);
        return {pivoted_run(length, room, along(pivot, axis), mode.starts_with("fullsize") ? 1 : fitting,
                            mode != "fullsizeuncropped")};
    };
    std::vector<TilePatch> patches;
    const std::vector<Run> columns = runs(Axis::x);
    for (const Run& row : runs(Axis::y)) {
        for (const Run& column : columns) {
            if (row.from < row.from_end && column.from < column.from_end && row.to < row.to_end &&
                column.to < column.to_end)
                patches.push_back({{{column.from, row.from}, {column.from_end, row.from_end}},
                                   {{column.to, row.to}, {column.to_end, row.to_end}}});
        }
    }
    return patches;
}

}  // namespace graze
