#pragma once

#include "features/lessons/lessons_feature.hpp"

namespace graze {

inline constexpr ShapeId shape_a = 0;
inline constexpr ShapeId shape_b = 1;

/// Puts the open scene aside, with its unsaved work, until the lesson is left.
void start_lesson(Workbench& workbench, const Lesson& lesson, std::size_t step);
/// At the first step that has not been done.
void resume_lesson(Workbench& workbench, const Lesson& lesson);
/// The first lesson that is not finished.
void continue_course(Workbench& workbench);
void choose_lesson_file(Workbench& workbench);
void open_lesson_file(Workbench& workbench, const std::string& path);

void show_step(Workbench& workbench, std::size_t index);
/// After the last step comes the next lesson.
void next_step(Workbench& workbench);
[[nodiscard]] bool has_previous_step(const LessonRun& run);
void previous_step(Workbench& workbench);
void reset_step(Workbench& workbench);
void answer_question(Workbench& workbench, std::size_t choice);
void show_solution(Workbench& workbench);

[[nodiscard]] std::size_t steps_done(const Settings& settings, const Lesson& lesson);
void note_solved(Workbench& workbench, LessonRun& run);
/// What a lesson's progress and drafts are kept under.
[[nodiscard]] std::string progress_prefix(const Lesson& lesson);
/// Selects the shapes that the step is about.
void select_subject(Workbench& workbench, const LessonStep& step);
/// Turns that overlay on, and any other off.
void show_overlay(Workbench& workbench, std::string_view id);

}  // namespace graze
