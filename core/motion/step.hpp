#pragma once

#include <vector>

#include "motion/player_motion.hpp"
#include "motion/terrain.hpp"

// Graze's own mover. docs/reach.md states its rules.
namespace graze {

/// One frame, for play mode and the search alike. The ids of the targets that it touches are added to
/// `touched`, perhaps more than once.
[[nodiscard]] PlayerState step(const PlayerMotion& motion, const Terrain& terrain, const PlayerState& state,
                               const PlayerInput& input, std::vector<ShapeId>* touched = nullptr);

/// The player at rest at `feet`: standing if there is ground right there, and else about to fall.
[[nodiscard]] PlayerState player_at(const PlayerMotion& motion, const Terrain& terrain, Vec2 feet);

[[nodiscard]] bool is_in(const Terrain& terrain, Role role, Vec2 feet);

}  // namespace graze
