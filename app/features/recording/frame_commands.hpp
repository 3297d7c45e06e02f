#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "features/recording/viewing.hpp"
#include "workbench/workbench.hpp"

// Moving through the open recording. Leaving a frame whose shapes have been edited asks first.
namespace graze {

void go_to_frame(Workbench& workbench, std::size_t frame);
/// By the game's own count, as typed.
void go_to_frame_number(Workbench& workbench, const std::string& typed);
void step_recording(Workbench& workbench, bool forwards);
/// Shows its first frame, with its mover and its solid as the inspected pair.
void go_to_event(Workbench& workbench, std::size_t place);
void step_event(Workbench& workbench, bool forwards);
void toggle_recording_playing(Workbench& workbench);
void toggle_live(Workbench& workbench);
void follow_shape(Workbench& workbench, std::optional<std::string> name);

/// The first selected shape that is the recording's, or else the followed one.
[[nodiscard]] std::optional<TrackId> track_in_focus(const Workbench& workbench);
[[nodiscard]] bool can_sweep_wanted_move(const Workbench& workbench);
void sweep_wanted_move(Workbench& workbench);

/// Whether the user has changed the shown frame's shapes, and has not saved that.
[[nodiscard]] bool has_frame_edits(const Workbench& workbench);
void name_the_frame(Workbench& workbench);
/// Brings the document up to what has been read.
void show_news(Workbench& workbench);
/// Returns whether anything changed.
bool read_more_frames(Workbench& workbench);
WakeIn advance_recording(Workbench& workbench, double seconds);

}  // namespace graze
