#pragma once

#include "features/lessons/lessons_feature.hpp"

// Putting a step on the canvas, for a student or for the builder.

namespace graze {

/// Puts the open scene aside, with its unsaved work, unless that has been done.
void begin_staging(Workbench& workbench, const std::string& title);
/// Shows `scene` with the step's panel, overlay and settings. Nothing is hidden or withheld yet.
void stage_step(Workbench& workbench, const LessonStep& step, const Scene& scene);
/// Opens the step's overlay and stepper, and closes any other.
void show_step_views(Workbench& workbench, const LessonStep& step);
/// Hides and switches off whatever would do the task for the student.
void guard_task(Workbench& workbench, const LessonStep& step, bool has_passed);
/// A drag stops snapping to a grid that is too wide on the screen, so this zooms out a little if need be.
void keep_grid_in_reach(Workbench& workbench);
/// Its scene with every shape locked that the task is not done by.
[[nodiscard]] Scene locked_scene(const LessonStep& step);
/// Selects the shapes that the step is about.
void select_subject(Workbench& workbench, const LessonStep& step);

// Each turns that one on, and any other off.
void show_overlay(Workbench& workbench, std::string_view id);
void show_stepper(Workbench& workbench, std::string_view id);

void decorate_for_step(const LessonStep& step, bool is_hidden, CanvasView& view);

}  // namespace graze
