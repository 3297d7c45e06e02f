#pragma once

#include "features/motion/reach/reach_feature.hpp"
#include "scene/player_fields.hpp"

namespace graze {

[[nodiscard]] CourseLevel course_level_of(const Document& document);

/// Takes the search's answer if it has one, and starts another if the scene has changed.
WakeIn advance_reach(Workbench& workbench, double seconds);
/// Whether the answer is for the scene as it is now.
[[nodiscard]] bool is_reach_current(const Workbench& workbench);
/// Until the next edit, or `search_again`.
void stop_reach(Workbench& workbench);
void search_again(Workbench& workbench);

/// Shows its route, and brings it into view.
void choose_route(Workbench& workbench, const ReachChoice& choice);
/// The player at rest on the ledge that the pointer is on.
[[nodiscard]] std::optional<PlayerState> hovered_standing_place(const Workbench& workbench);

// Each of these is one undo step.
void set_up_player(Workbench& workbench);
[[nodiscard]] std::unique_ptr<Gesture> start_placing_gesture(Workbench& workbench, const Pointer& pointer);
void change_player(Workbench& workbench, const std::function<void(PlayerPhysics&)>& change);
void set_player_number(Workbench& workbench, const PlayerField& field, std::string_view typed);
/// Shows a slider's value while it is held. `drop_player_slider` makes that an edit.
void slide_player_number(Workbench& workbench, const PlayerField& field, double value);
void drop_player_slider(Workbench& workbench);

}  // namespace graze
