#pragma once

#include "levels/level.hpp"

// The collision shapes of tiles, placed or not. A tile is a place in Level::tiles; Level::tilesets lists
// them.
namespace graze {

/// Those of every tile that has any, in its own pixels. It looks once at each shape of the scene.
[[nodiscard]] std::map<std::uint32_t, TileShapes> tile_shapes_in(const Level& level, const Scene& scene);

/// Replaces the shapes of each tile given, wherever it is placed. An empty list takes them away.
/// Returns why the format cannot hold them, if so, and then changes nothing.
std::string set_tile_shapes(const Level& level, Scene& scene,
                            const std::map<std::uint32_t, std::vector<Shape>>& shapes);

/// For a tile that is about to lose its placements: notes in `edits` that its shapes are `shapes`.
void keep_tile_shapes(const Level& level, LevelEdits& edits, std::uint32_t tile, TileShapes shapes);

}  // namespace graze
