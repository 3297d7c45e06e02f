#include "levels/tile_edits.hpp"

#include <fmt/core.h>

#include "levels/level_scene.hpp"
#include "levels/level_writer.hpp"
#include "levels/tile_objects.hpp"

namespace graze {
namespace {

bool keeps_sizes(const Transform& transform) {
    return nearly_same(length(transform.x_axis), length(transform.y_axis));
}

TileShapes shapes_as_read(const Level::Tile& tile) {
    TileShapes shapes;
    for (const Level::Object& each : tile.shapes)
        shapes[static_cast<std::uint16_t>(shapes.size())] = each.item.shape;
    return shapes;
}

/// What a tile's shapes were last known to be.
TileShapes kept_shapes(const Level& level, const Scene& scene, std::uint32_t tile) {
    const auto& kept = scene.level_edits().tile_shapes;
    return kept.contains(tile) ? kept.at(tile) : shapes_as_read(level.tiles[tile]);
}

}  // namespace

std::map<std::uint32_t, TileShapes> tile_shapes_in(const Level& level, const Scene& scene) {
    std::map<std::uint32_t, TileShapes> all;
    // A stretched placement may have lost something, so it speaks only where there is no other.
    for (const bool wants_even : {true, false}) {
        scene.for_each([&](ShapeId, const Item& item) {
            if (item.origin.kind != Origin::Kind::tile_shape) return;
            const Level::Placement placement = placement_at(level, scene, item.origin.index);
            TileShapes& parts = all[placement.tile];
            if (parts.contains(item.origin.part) || keeps_sizes(placement.transform) != wants_even) return;
            const std::vector<Level::Object>& old = level.tiles[placement.tile].shapes;
            const bool is_as_read =
                item.origin.part < old.size() &&
                transformed(old[item.origin.part].item.shape, placement.transform) == item.shape;
            parts[item.origin.part] = is_as_read ? old[item.origin.part].item.shape
                                                 : transformed(item.shape, placement.transform.inverse());
        });
    }
    std::vector<bool> is_placed(level.tiles.size());
    for_each_placement(level, scene,
                       [&](std::uint32_t, const Level::Placement& each) { is_placed[each.tile] = true; });
    for (std::uint32_t tile = 0; tile < level.tiles.size(); ++tile) {
        if (is_placed[tile]) continue;
        if (TileShapes shapes = kept_shapes(level, scene, tile); !shapes.empty())
            all[tile] = std::move(shapes);
    }
    return all;
}

void keep_tile_shapes(const Level& level, LevelEdits& edits, std::uint32_t tile, TileShapes shapes) {
    edits.tile_shapes.erase(tile);
    if (shapes != shapes_as_read(level.tiles[tile])) edits.tile_shapes[tile] = std::move(shapes);
}

std::string set_tile_shapes(const Level& level, Scene& scene,
                            const std::map<std::uint32_t, std::vector<Shape>>& shapes) {
    const std::unique_ptr<LevelWriter> writer = level.format->writer(level);
    LevelEdits edits = scene.level_edits();
    std::map<std::uint32_t, TileShapes> numbered;
    for (const auto& [tile, list] : shapes) {
        if (list.size() > max_shapes_in_tile)
            return fmt::format("a tile has at most {} shapes", max_shapes_in_tile);
        TileShapes& parts = numbered[tile];
        for (const Shape& shape : list) {
            const auto part = static_cast<std::uint16_t>(parts.size());
            if (std::string why = writer->why_not_in_tile(level.tiles.at(tile), part, shape); !why.empty())
                return why;
            parts[part] = shape;
        }
        keep_tile_shapes(level, edits, tile, parts);
    }
    Scene(scene).for_each([&](ShapeId id, const Item& item) {
        const auto given = shapes.find(tile_of(level, scene, item.origin).value_or(Level::none));
        if (given == shapes.end()) return;
        if (item.origin.is_tile()) return scene.remove(id);
        // The box of a tile object stays, and the new shapes go where it is now.
        const Vec2 shift = position(item.shape) - position(level.objects[item.origin.index].item.shape);
        set_tile_object_shift(edits, item.origin.index, given->second.empty() ? Vec2{} : shift);
    });
    scene.set_level_edits(std::move(edits));
    for_each_placement(level, Scene(scene), [&](std::uint32_t index, const Level::Placement& each) {
        const auto found = level.tiles[each.tile].tileset ? numbered.find(each.tile) : numbered.end();
        if (found != numbered.end()) add_placement_shapes(level, scene, index, found->second);
    });
    return {};
}

}  // namespace graze
