#include "workbench/player_input.hpp"

#include <algorithm>

namespace graze {

PlayerPhysics physics_for(const Workbench& workbench, const Shape& shape) {
    if (const std::optional<PlayerPhysics>& own = workbench.document.scene().setup().player) return *own;
    const Vec2 extent = bounds(shape).max - bounds(shape).min;
    const double longest = std::max(extent.x, extent.y);
    const double size = std::clamp(longest > 0 ? longest : workbench.camera.scene_length(30), 0.01, 1e5);
    return {.run = 7.5 * size, .jump = 3 * size, .gravity = 56.25 * size};
}

PlayerInput held_input(const Workbench& workbench, const PlayerState& state) {
    const auto held = [&](Key key) { return workbench.input.is_held(key) ? 1.0 : 0.0; };
    const bool climbs = state.is_at_ladder || state.footing == Footing::climbing;
    return {held(Key::right) - held(Key::left), held(Key::down) - held(Key::up),
            workbench.input.is_held(Key::space) || (workbench.input.is_held(Key::up) && !climbs)};
}

}  // namespace graze
