#include "document/obstacles.hpp"

#include "scene/roles.hpp"

namespace graze {

IsObstacle obstacles_of(const Document& document, ShapeId mover) {
    return [&document, mover](ShapeId id) {
        const Scene& scene = document.scene();
        const Item& item = scene.at(id);
        // Outside a level, only a choice makes a trigger: a shape called "player" is still in the way.
        const bool is_in_way =
            document.level() ? is_solid(item, scene.setup())
                             : scene.setup().layer(item.layer).solid.value_or(item.solid.value_or(true));
        return id != mover && is_in_way && document.selection().lets_show(id) &&
               scene.setup().collide(item.layer, scene.at(mover).layer);
    };
}

std::optional<ShapeId> selected_mover(const Document& document) {
    for (const ShapeId id : document.selection().ids()) {
        if (document.scene().at(id).move != Vec2{} && document.world().contains(id) &&
            document.world().is_answered(id))
            return id;
    }
    return std::nullopt;
}

}  // namespace graze
