#pragma once

#include <cstdint>
#include <map>
#include <set>

#include "geometry/transform.hpp"

namespace graze {

struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;

    friend bool operator==(const Cell&, const Cell&) = default;
    /// Row by row.
    friend bool operator<(Cell a, Cell b) { return a.row != b.row ? a.row < b.row : a.column < b.column; }
};

/// A tile's collision shapes by their number, in its own pixels.
using TileShapes = std::map<std::uint16_t, Shape>;

/// The edits to a level that its scene's shapes do not show. levels/cell_edits.hpp and tile_edits.hpp make
/// them.
struct LevelEdits {
    /// A cell that no longer holds what its file says.
    struct Painted {
        /// In Level::cell_layers.
        std::uint32_t cell_layer = 0;
        Cell cell;
        /// As the file will have it; 0 for an erased cell.
        std::uint32_t value = 0;
        /// In Level::layers and, unless it is an IntGrid's, in Level::tiles.
        std::uint32_t layer = 0;
        std::uint32_t tile = 0;
        /// From the tile's pixels, or else from the cell's, to the scene.
        Transform transform;

        friend bool operator==(const Painted&, const Painted&) = default;
    };

    /// By the `Origin::index` of their shapes, which is past those of the level's own.
    std::map<std::uint32_t, Painted> painted;
    /// The level's own placements and IntGrid cells that have been painted over.
    std::set<std::uint32_t> covered_placements;
    std::set<std::uint32_t> covered_cells;
    /// By tile. They count only while the tile is placed nowhere.
    std::map<std::uint32_t, TileShapes> tile_shapes;
    /// How far each instance of another scene, or each tile object, has been moved as a whole, with its art.
    std::map<std::uint32_t, Vec2> instance_shifts;
    /// The objects that no longer share their shape with others.
    std::set<std::uint32_t> unshared;

    friend bool operator==(const LevelEdits&, const LevelEdits&) = default;
};

}  // namespace graze
