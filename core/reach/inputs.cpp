#include "reach/inputs.hpp"

#include <algorithm>
#include <cmath>

namespace graze {

void append(Inputs& inputs, const HeldInput& more) {
    if (inputs.empty() || inputs.back().input != more.input) return inputs.push_back(more);
    inputs.back().frames += more.frames;
}

std::size_t frame_count(const Inputs& inputs) {
    std::size_t count = 0;
    for (const HeldInput& held : inputs) count += held.frames;
    return count;
}

std::vector<PlayerState> replay(const PlayerMotion& motion, const Terrain& terrain, const PlayerState& start,
                                const Inputs& inputs) {
    std::vector<PlayerState> states{start};
    for (const HeldInput& held : inputs) {
        for (std::uint32_t frame = 0; frame < held.frames; ++frame)
            states.push_back(step(motion, terrain, states.back(), held.input));
    }
    return states;
}

bool is_at_rest(const PlayerMotion& motion, const PlayerState& state) {
    return state.footing != Footing::air && !state.holds_jump &&
           (state.velocity.x == 0 || !motion.has_momentum());
}

std::optional<PlayerInput> steer_to(const PlayerMotion& motion, const PlayerState& state, Axis axis,
                                    double goal) {
    const double away = goal - along(state.at, axis);
    if (away == 0) return is_at_rest(motion, state) ? std::nullopt : std::optional(PlayerInput());
    double wanted = std::abs(away);
    // It keeps some braking in hand, so that rounding cannot take it over a brink.
    if (const double gain = 0.98 * motion.ground_gain() * motion.frame_seconds();
        axis == Axis::x && state.footing == Footing::ground && wanted > gain) {
        // The fastest from which braking, frame by frame, ends at the goal.
        const double frames = std::floor((std::sqrt(1 + 8 * wanted / gain) - 1) / 2);
        wanted = wanted / (frames + 1) + gain * frames / 2;
    }
    const double tilt = std::copysign(
        wanted >= motion.stride() ? 1 : wanted / (motion.physics().run * motion.frame_seconds()), away);
    return axis == Axis::x ? PlayerInput{tilt, 0} : PlayerInput{0, tilt};
}

}  // namespace graze
