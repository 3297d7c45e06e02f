#pragma once

#include <optional>

#include "levels/projection.hpp"
#include "markup/markup_file.hpp"

namespace graze {

/// A layer that can be painted: a Tiled tile layer, or an LDtk IntGrid or Tiles layer.
struct CellLayer {
    /// A rect of cells that its file keeps together: the whole layer, or a chunk.
    struct Block {
        /// None for an LDtk Tiles layer, which is a list.
        MarkupRef data;
        Cell first;
        std::int32_t width = 0;
        std::int32_t height = 0;
        /// Row by row.
        std::vector<std::uint32_t> values;

        /// Where `cell` is among `values`, if it is.
        [[nodiscard]] std::optional<std::size_t> place_of(Cell cell) const {
            const std::int64_t column = std::int64_t{cell.column} - first.column;
            const std::int64_t row = std::int64_t{cell.row} - first.row;
            if (column < 0 || row < 0 || column >= width || row >= height) return std::nullopt;
            return static_cast<std::size_t>(row * width + column);
        }
    };
    /// What an IntGrid cell may hold, and the layer that its shape then has.
    struct Value {
        std::uint32_t value;
        std::uint32_t layer;
    };

    std::string name;
    MarkupRef node;
    std::shared_ptr<const Projection> projection;
    Vec2 offset;
    float opacity = 1;
    std::uint32_t tint = 0xFFFFFF;
    std::vector<Block> blocks;
    /// It can be painted anywhere, and not only within its blocks.
    bool is_infinite = false;
    /// Its run of Level::cells if it is an IntGrid, and else of Level::placements.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool is_int_grid = false;
    std::vector<Value> values;
    /// LDtk makes art from its values, by rules that only LDtk runs.
    bool has_auto_tiles = false;

    /// For a layer of tiles: its place in Level::layers.
    std::uint32_t layer = 0;
    /// In Level::tilesets: the only one that it can use, if there is just one.
    std::optional<std::uint32_t> tileset;

    [[nodiscard]] Cell cell_at(Vec2 point) const { return projection->cell_at(point - offset); }
    [[nodiscard]] std::vector<Vec2> outline(Cell cell) const {
        std::vector<Vec2> points = projection->outline(cell);
        for (Vec2& point : points) point = point + offset;
        return points;
    }
};

}  // namespace graze
