#include "levels/tile_objects.hpp"

#include "levels/level_scene.hpp"

namespace graze {
namespace {

/// One that is as it was read is placed afresh, so that rounding does not make it look edited.
Shape carried_tile_shape(const Level& level, const Scene& before, const Scene& after, const Item& item) {
    const Level::Placement from = placement_at(level, before, item.origin.index);
    const Transform to = placement_at(level, after, item.origin.index).transform;
    const std::vector<Level::Object>& read = level.tiles[from.tile].shapes;
    const std::uint16_t part = item.origin.part;
    return part < read.size() && transformed(read[part].item.shape, from.transform) == item.shape
               ? transformed(read[part].item.shape, to)
               : translated(item.shape, to.origin - from.transform.origin);
}

/// Until its tile is given shapes, the box that an object has in the scene is all that there is to move.
bool is_lone_box(const Level& level, const Scene& scene, const Origin& origin) {
    return origin.kind == Origin::Kind::object &&
           !scene.level_edits().tile_shapes.contains(
               level.placements[level.objects[origin.index].placement].tile);
}

}  // namespace

std::uint32_t tile_object_of(const Level& level, const Origin& origin) {
    const Level::Object* object = object_of(level, origin);
    return object != nullptr && object->placement != Level::none ? object->item.origin.index : Level::none;
}

Vec2 tile_object_shift(const Level& level, const Scene& scene, std::uint32_t object) {
    if (object == Level::none || level.objects[object].placement == Level::none) return {};
    const std::map<std::uint32_t, Vec2>& shifts = scene.level_edits().instance_shifts;
    return shifts.contains(object) ? shifts.at(object) : Vec2{};
}

void set_tile_object_shift(LevelEdits& edits, std::uint32_t object, Vec2 shift) {
    edits.instance_shifts.erase(object);
    if (!nearly_same(shift, {})) edits.instance_shifts[object] = shift;
}

Vec2 tile_object_anchor(const Level& level, const Scene& scene, std::uint32_t object) {
    const Level::Object& read = level.objects[object];
    return read.fields.projection(read.fields.place) + read.offset + tile_object_shift(level, scene, object);
}

void move_shapes(const Level& level, Scene& scene, const std::vector<std::pair<ShapeId, Shape>>& moved) {
    const Scene before = scene;
    std::map<std::uint32_t, Vec2> steps;
    for (const auto& [id, shape] : moved) {
        const Item& item = before.at(id);
        const std::uint32_t object = tile_object_of(level, item.origin);
        if (object != Level::none && !is_lone_box(level, before, item.origin))
            steps.try_emplace(object, position(shape) - position(item.shape));
    }
    for (const auto& [id, shape] : moved) {
        if (steps.empty() || before.at(id).origin.kind != Origin::Kind::tile_shape)
            scene.set_shape(id, shape);
    }
    if (steps.empty()) return;

    LevelEdits edits = before.level_edits();
    for (const auto& [object, step] : steps)
        set_tile_object_shift(edits, object, tile_object_shift(level, before, object) + step);
    scene.set_level_edits(std::move(edits));
    before.for_each([&](ShapeId id, const Item& item) {
        const auto step = steps.find(tile_object_of(level, item.origin));
        if (step == steps.end()) return;
        scene.set_shape(id, item.origin.kind == Origin::Kind::object
                                ? translated(item.shape, step->second)
                                : carried_tile_shape(level, before, scene, item));
    });
}

}  // namespace graze
