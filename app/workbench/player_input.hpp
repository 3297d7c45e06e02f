#pragma once

#include "motion/player_motion.hpp"
#include "workbench/workbench.hpp"

// What any feature needs to steer a player.
namespace graze {

/// The project's player or, if it has none, one whose pace suits `shape`.
[[nodiscard]] PlayerPhysics physics_for(const Workbench& workbench, const Shape& shape);

/// The arrow keys and Space, as seen on the screen. Up jumps too, unless it climbs.
[[nodiscard]] PlayerInput held_input(const Workbench& workbench, const PlayerState& state);

}  // namespace graze
