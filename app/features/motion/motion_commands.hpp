#pragma once

#include "workbench/workbench.hpp"

// Commands for sweeps and for play mode.

namespace graze {

/// After a stall, the game goes on from where it was and does not race to catch up.
inline constexpr double longest_tick = 0.1;

/// Keeps `place` out of the outer fifth of the canvas, unless it and all of the level are in view.
void keep_in_view(Camera& camera, Vec2 place, const Bounds& level);

/// Gives the selected shape an arrow that leads through its neighbour, or takes its arrow away.
void toggle_arrow(Workbench& workbench);
void set_move(Workbench& workbench, ShapeId id, Axis axis, std::string_view typed);
/// To the next or the previous frame of the game.
void step_frame(Workbench& workbench, bool forwards);
void go_to_impact(Workbench& workbench);
void toggle_running(Workbench& workbench);

[[nodiscard]] bool can_play(const Workbench& workbench);
void toggle_playing(Workbench& workbench);
/// Starts play mode with the shape running by itself: `way` is -1 for left, and 1 for right.
void play_running(Workbench& workbench, double way);

/// Lets time pass, and brings the study up to date. Returns whether something is in motion.
bool advance_motion(Workbench& workbench, double seconds);

}  // namespace graze
