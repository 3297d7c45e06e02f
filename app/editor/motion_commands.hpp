#pragma once

#include "editor/editor.hpp"
#include "geometry/shape_tools.hpp"

// Commands for sweeps and for play mode.

namespace graze {

/// Gives the selected shape an arrow that leads through its neighbour, or takes its arrow away.
void toggle_arrow(Editor& editor);
void set_move(Editor& editor, ShapeId id, Axis axis, std::string_view typed);
/// For a setting that is any positive number, such as the speed.
void set_pace(Editor& editor, double Settings::*setting, std::string_view typed);
/// To the next or the previous frame of the game.
void step_frame(Editor& editor, bool forwards);
void go_to_impact(Editor& editor);
void toggle_running(Editor& editor);

[[nodiscard]] bool can_play(const Editor& editor);
void toggle_playing(Editor& editor);
/// Puts the scene back as it was. Does nothing outside play mode.
void stop_playing(Editor& editor);
void hold_key(Editor& editor, Key key, bool down);

/// Lets time pass, and brings the study up to date; call it before each frame is drawn. Returns whether
/// something is in motion.
bool advance_motion(Editor& editor, double seconds);

}  // namespace graze
