#pragma once

#include "widgets/kit.hpp"

namespace graze {

/// The player's numbers: the few that are always there, and a fold with the rest.
void draw_player_physics(Kit& kit, const Workbench& workbench, const PlayerPhysics& player);

}  // namespace graze
