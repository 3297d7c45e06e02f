#pragma once

#include <map>

#include "levels/level.hpp"

// A level's shapes in a scene.

namespace graze {

/// Adds them to `scene`, whose setup says which layers have boxes.
void add_level_shapes(const Level& level, Scene& scene);

/// Gives the bare tiles of `layer` their boxes as hitboxes, or takes those away. A box that was edited stays.
void set_boxes(const Level& level, Scene& scene, const std::string& layer, bool on);

/// Overrides a role, and gives or takes the boxes of the tiles that it covers. `level` is null for a scene file.
void set_role(const Level* level, Scene& scene, const RoleOverride& chosen);
/// Goes back to Graze's guess.
void clear_role(const Level* level, Scene& scene, const RoleScope& scope);

/// Whether the tile at a placement, if it has no shapes, has its box as one.
[[nodiscard]] bool has_box(const Level& level, const Setup& setup, std::uint32_t index);
/// Gives the scene `setup`, and the boxes that go with that. A box that was edited stays.
void change_setup(const Level& level, Scene& scene, Setup setup);

/// The column and row of a tile's shape or an IntGrid cell.
[[nodiscard]] std::optional<std::pair<std::int32_t, std::int32_t>> cell_of(const Level& level, const Origin& origin);
/// The object that a shape is, or that shows its tile. Null if there is none.
[[nodiscard]] const Level::Object* object_of(const Level& level, const Origin& origin);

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
