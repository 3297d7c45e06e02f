#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "motion/step.hpp"

namespace graze {

/// One input, held for some frames.
struct HeldInput {
    PlayerInput input;
    std::uint32_t frames = 1;

    friend bool operator==(const HeldInput&, const HeldInput&) = default;
};
using Inputs = std::vector<HeldInput>;

/// Joins it to the last if they are alike.
void append(Inputs& inputs, const HeldInput& more);
[[nodiscard]] std::size_t frame_count(const Inputs& inputs);

/// The state before the first frame, and after each.
[[nodiscard]] std::vector<PlayerState> replay(const PlayerMotion& motion, const Terrain& terrain,
                                              const PlayerState& start, const Inputs& inputs);

/// Whether what it does next no longer depends on how it came here.
[[nodiscard]] bool is_at_rest(const PlayerMotion& motion, const PlayerState& state);

/// The input that takes one who walks or climbs towards `goal` on `axis`, to stop exactly there. Empty once
/// it is at rest there.
[[nodiscard]] std::optional<PlayerInput> steer_to(const PlayerMotion& motion, const PlayerState& state,
                                                  Axis axis, double goal);

}  // namespace graze
