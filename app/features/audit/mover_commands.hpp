#pragma once

#include "workbench/workbench.hpp"

// Trying the user's mover on the open scene. All of it needs code that the user has already run.
namespace graze {

[[nodiscard]] bool has_running_mover(const Workbench& workbench);
/// The solids that the shape `mover` is tried against, within `region`. An example keeps to its own.
[[nodiscard]] std::vector<Shape> solids_around(const Workbench& workbench, ShapeId mover,
                                               const Bounds& region);

void audit_mover_here(Workbench& workbench);

/// Steers the selected shape, or else the spawn.
/// For a project that has no player of its own.
[[nodiscard]] bool plays_with_gravity(const Workbench& workbench);
void play_with_mover(Workbench& workbench);
void replay_with_mover(Workbench& workbench);
void pause_or_go_on(Workbench& workbench);
void step_mover(Workbench& workbench, bool forwards);
/// Returns whether it wants the next frame at once.
bool advance_mover(Workbench& workbench, double seconds);

}  // namespace graze
