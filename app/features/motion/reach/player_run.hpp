#pragma once

#include "workbench/workbench.hpp"

// Play mode with the project's player, on the same `step` as the search.
namespace graze {

/// Whether play mode steers the project's player, and not the selected shape.
[[nodiscard]] bool plays_as_player(const Workbench& workbench);
/// From the start. Warns if there is none.
void start_player_run(Workbench& workbench);
/// Plays the route that is on show.
void replay_proof(Workbench& workbench);
/// Returns whether the player is in motion, or may be.
bool advance_player_run(Workbench& workbench, double seconds);

}  // namespace graze
