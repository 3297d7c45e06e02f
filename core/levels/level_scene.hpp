#pragma once

#include <map>

#include "levels/level.hpp"

// A level's shapes in a scene.

namespace graze {

/// Adds them to `scene`, whose setup says which layers have boxes.
void add_level_shapes(const Level& level, Scene& scene);

/// Gives the bare tiles of `layer` their boxes as hitboxes, or takes those away. A box that was edited stays.
void set_boxes(const Level& level, Scene& scene, const std::string& layer, bool on);

/// Makes every placement of a tile follow an edit to one of them, from `before` to `after`.
void spread_tile_edits(const Level& level, const Scene& before, Scene& after);

/// The tile that a shape belongs to, if any.
[[nodiscard]] std::optional<std::uint32_t> tile_of(const Level& level, const Origin& origin);
/// Replaces the collision shapes of the tiles `targets` with those that `source` has in the scene.
void copy_tile_shapes(const Level& level, Scene& scene, std::uint32_t source,
                      const std::set<std::uint32_t>& targets);

/// The shapes that each tile has in `scene`, by part and in the tile's own pixels.
[[nodiscard]] std::map<std::uint32_t, std::map<std::uint16_t, Shape>> tile_shapes_in(const Level& level,
                                                                                     const Scene& scene);

/// The box of a cell, as a hitbox.
[[nodiscard]] Item box_item(const Level& level, std::uint32_t index);

}  // namespace graze
