#pragma once

#include "levels/level.hpp"

// Moving Tiled's tile objects. One whose tile has collision shapes is in the scene only as those shapes, so
// how far it has moved is kept in `LevelEdits::instance_shifts`, by its place in `Level::objects`.
namespace graze {

/// The tile object that a shape is the box of, or shows the tile of; Level::none for any other shape.
[[nodiscard]] std::uint32_t tile_object_of(const Level& level, const Origin& origin);

/// (0, 0) for Level::none, and for any object that is not a tile object.
[[nodiscard]] Vec2 tile_object_shift(const Level& level, const Scene& scene, std::uint32_t object);
void set_tile_object_shift(LevelEdits& edits, std::uint32_t object, Vec2 shift);

/// Where in the scene the point is that a tile object's x and y stand for.
[[nodiscard]] Vec2 tile_object_anchor(const Level& level, const Scene& scene, std::uint32_t object);

/// Gives shapes their new places. A tile object moves as a whole with any of its shapes, and its tile is not
/// edited. The shapes of cells then stay, since moving those would edit their tiles.
void move_shapes(const Level& level, Scene& scene, const std::vector<std::pair<ShapeId, Shape>>& moved);

}  // namespace graze
