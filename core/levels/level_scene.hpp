#pragma once

#include <map>

#include "levels/level.hpp"
#include "levels/tile_edits.hpp"

// A level's shapes in a scene.

namespace graze {

/// The placement, or the IntGrid cell and its layer, that an `Origin::index` stands for: the level's own, or
/// one that was painted in `scene`.
[[nodiscard]] Level::Placement placement_at(const Level& level, const Scene& scene, std::uint32_t index);
[[nodiscard]] std::pair<Rect, std::uint32_t> cell_at(const Level& level, const Scene& scene,
                                                     std::uint32_t index);

/// Calls `visit(index, placement)` for each that has not been painted over.
template <class Visitor>
void for_each_placement(const Level& level, const Scene& scene, const Visitor& visit) {
    const LevelEdits& edits = scene.level_edits();
    for (std::uint32_t index = 0; index < level.placements.size(); ++index) {
        if (edits.covered_placements.contains(index)) continue;
        const Level::Placement& own = level.placements[index];
        own.object == Level::none ? visit(index, own) : visit(index, placement_at(level, scene, index));
    }
    for (const auto& [index, each] : edits.painted) {
        if (each.value != 0 && !level.cell_layers[each.cell_layer].is_int_grid)
            visit(index, placement_at(level, scene, index));
    }
}

/// Adds `shapes` at a placement or, if there are none and a cell's layer asks for it, its box.
void add_placement_shapes(const Level& level, Scene& scene, std::uint32_t index, const TileShapes& shapes);
[[nodiscard]] Item cell_item(const Level& level, const Scene& scene, std::uint32_t index);
/// For an object that has no shape in `scene`: whether it should have one, and so has been deleted.
[[nodiscard]] bool is_deleted_without_shape(const Level& level, const Scene& scene,
                                            const Level::Object& object);

/// Adds them to `scene`, whose setup says which layers have boxes.
void add_level_shapes(const Level& level, Scene& scene);

/// Gives the bare tiles of `layer` their boxes as hitboxes, or takes those away. A box that was edited stays.
void set_boxes(const Level& level, Scene& scene, const std::string& layer, bool on);

/// Overrides a role, and gives or takes the boxes of the tiles that it covers. `level` is null for a scene
/// file.
void set_role(const Level* level, Scene& scene, const RoleOverride& chosen);
/// Goes back to Graze's guess.
void clear_role(const Level* level, Scene& scene, const RoleScope& scope);

/// Whether the tile at a placement, if it has no shapes, has its box as one.
[[nodiscard]] bool has_box(const Level& level, const Setup& setup, const Level::Placement& placement);
/// Gives the scene `setup`, and the boxes that go with that. A box that was edited stays.
void change_setup(const Level& level, Scene& scene, Setup setup);

/// The object that a shape is, or that shows its tile. Null if there is none.
[[nodiscard]] const Level::Object* object_of(const Level& level, const Origin& origin);

/// Makes every placement of a tile follow an edit to one of them, from `before` to `after`.
void spread_tile_edits(const Level& level, const Scene& before, Scene& after);

/// The tile that a shape belongs to, if any.
[[nodiscard]] std::optional<std::uint32_t> tile_of(const Level& level, const Scene& scene,
                                                   const Origin& origin);
/// Replaces the collision shapes of the tiles `targets` with those that `source` has in the scene.
void copy_tile_shapes(const Level& level, Scene& scene, std::uint32_t source,
                      const std::set<std::uint32_t>& targets);

/// The box of a cell, as a hitbox.
[[nodiscard]] Item box_item(const Level& level, const Scene& scene, std::uint32_t index);

}  // namespace graze
