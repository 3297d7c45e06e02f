#pragma once

#include "features/lessons/lessons_feature.hpp"

// The lesson builder. The canvas is the step being built: what is done there is taken into the draft.

namespace graze {

/// From the scene in front of the teacher. If there is a draft already, it asks whether to add to that.
void build_lesson(Workbench& workbench);
/// Puts the draft's step on the canvas.
void show_builder(Workbench& workbench);
/// Takes edits on the canvas into the draft, and checks the step. Returns whether the check is still running.
bool follow_canvas(Workbench& workbench);

/// For what does not show on the canvas, such as a text.
void edit_step(Workbench& workbench, const std::function<void(LessonStep&)>& change);
void choose_task_kind(Workbench& workbench, TaskKind kind);
/// One of the overlays' or the steppers' words, or none.
void choose_step_view(Workbench& workbench, std::string_view word);
void show_start_or_solution(Workbench& workbench, bool solution);

/// Whether the inspected pair is another than A and B.
[[nodiscard]] bool can_choose_pair(const Workbench& workbench);
void choose_inspected_pair(Workbench& workbench);

void go_to_draft_step(Workbench& workbench, std::size_t index);
/// After this one, with the same shapes.
void add_draft_step(Workbench& workbench);
void move_draft_step_up(Workbench& workbench);
/// Asks first.
void remove_draft_step(Workbench& workbench);

/// Takes the lesson as a student would, from this step.
void try_draft(Workbench& workbench);

}  // namespace graze
