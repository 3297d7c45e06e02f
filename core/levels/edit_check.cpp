#include "levels/edit_check.hpp"

#include "levels/level_scene.hpp"
#include "levels/level_writer.hpp"

namespace graze {
namespace {

const Level::Object* object_behind(const Level& level, const Origin& origin) {
    return origin.kind == Origin::Kind::object || origin.kind == Origin::Kind::copy
               ? &level.objects[origin.index]
               : nullptr;
}

std::string why_not_item(const Level& level, const Scene& scene, const LevelWriter& writer, const Item* old,
                         const Item& now) {
    const Origin& origin = now.origin;
    const bool is_reshaped = old == nullptr || old->shape != now.shape;
    const bool is_relabelled = old != nullptr && (old->name != now.name || old->layer != now.layer);
    if (!is_reshaped && !is_relabelled) return {};
    if (origin.is_tile() && is_relabelled) return "a cell's shape is named for its layer and its place";
    if (origin.kind == Origin::Kind::tile_shape) {
        const Level::Placement placement = placement_at(level, scene, origin.index);
        return writer.why_not_in_tile(level.tiles[placement.tile], origin.part,
                                      transformed(now.shape, placement.transform.inverse()));
    }
    if (origin.is_tile()) return old == nullptr ? "" : std::string(cells_stay_put);
    if (origin.kind != Origin::Kind::object) return writer.why_not_added(now, object_behind(level, origin));
    const Level::Object& object = level.objects[origin.index];
    return now.layer != object.item.layer ? std::string(layers_stay_put)
                                          : writer.why_not_changed(object, now);
}

}  // namespace

std::string why_not_held(const Level& level, const Scene& before, const Scene& after) {
    const std::unique_ptr<LevelWriter> writer = level.format->writer(level);
    std::string why;
    after.for_each_change(before, [&](ShapeId, const Item* old, const Item* now) {
        if (why.empty() && now != nullptr) why = why_not_item(level, after, *writer, old, *now);
        if (why.empty() && now == nullptr && old->origin.kind == Origin::Kind::object)
            why = writer->why_not_removed(level.objects[old->origin.index]);
    });
    return why;
}

void round_to_format(const Level& level, const Scene& before, Scene& after) {
    const std::unique_ptr<LevelWriter> writer = level.format->writer(level);
    Scene(after).for_each_change(before, [&](ShapeId id, const Item* old, const Item* now) {
        const Level::Object* object = now == nullptr ? nullptr : object_behind(level, now->origin);
        if (object == nullptr || (old != nullptr && old->shape == now->shape)) return;
        after.set_shape(id,
                        writer->nearest_held(*object, old == nullptr ? now->shape : old->shape, now->shape));
    });
}

}  // namespace graze
