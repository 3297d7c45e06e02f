#pragma once

#include "features/lessons/lessons_feature.hpp"

// Going into, through and out of a lesson.

namespace graze {

/// Puts the open scene aside, with its unsaved work, until the lesson is left.
void start_lesson(Workbench& workbench, const Lesson& lesson, std::size_t step);
/// The same for a run that has its lesson, its step, and whatever else sets it apart.
void start_run(Workbench& workbench, LessonRun run);
/// At the first step that has not been done.
void resume_lesson(Workbench& workbench, const Lesson& lesson);
/// The first lesson that is not finished.
void continue_course(Workbench& workbench);
void choose_lesson_file(Workbench& workbench);
void open_lesson_file(Workbench& workbench, const std::string& path);
void leave_lesson(Workbench& workbench);

/// With the work that the student left there.
void show_step(Workbench& workbench, std::size_t index);
/// After the last step comes the next lesson.
void next_step(Workbench& workbench);
[[nodiscard]] bool has_previous_step(const LessonRun& run);
void previous_step(Workbench& workbench);
void reset_step(Workbench& workbench);
/// Does nothing in an assignment.
void show_solution(Workbench& workbench);

/// Empty for a lesson that is not of the course.
[[nodiscard]] std::optional<std::size_t> place_in_course(const LessonRun& run);

}  // namespace graze
