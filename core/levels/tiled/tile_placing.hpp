#pragma once

#include "levels/level.hpp"

// Where Tiled draws a tile. The top bits of a `gid` flip it or, on a hexagonal map, turn it.
namespace graze {

/// Throws Failure.
[[nodiscard]] std::shared_ptr<const Projection> projection_of(const MarkupRef& map);

/// The part of a box at the origin that a tile's art fills, before it is flipped.
[[nodiscard]] Rect art_box(const Level::Tileset& set, Vec2 tile_size, Vec2 box);
/// From a tile's pixels to a box of the size `box` at the origin.
[[nodiscard]] Transform tile_in_box(const Level& level, const Level::Tile& tile, std::uint32_t gid, Vec2 box);
[[nodiscard]] Transform tiled_tile_in_cell(const Level& level, const CellLayer& layer, Cell cell,
                                           const Level::Tile& tile, std::uint32_t gid);

}  // namespace graze
