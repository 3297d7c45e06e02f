#include "document/obstacles.hpp"

#include "scene/roles.hpp"

namespace graze {

IsObstacle obstacles_of(const Document& document, ShapeId mover) {
    return [&document, mover](ShapeId id) {
        const Scene& scene = document.scene();
        const Item& item = scene.at(id);
        const Role role = role_in_motion(item, scene.setup(), document.level() != nullptr);
        return Obstacle(id != mover && blocks(role) && document.selection().lets_show(id) &&
                            scene.setup().collide(item.layer, scene.at(mover).layer),
                        role == Role::one_way);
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
