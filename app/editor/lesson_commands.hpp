#pragma once

#include "editor/editor.hpp"

namespace graze {

/// Puts the open scene aside, with its unsaved work, until the lesson is left.
void start_lesson(Editor& editor, const Lesson& lesson, std::size_t step);
/// At the first step that has not been done.
void resume_lesson(Editor& editor, const Lesson& lesson);
/// The first lesson that is not finished.
void continue_course(Editor& editor);
void choose_lesson_file(Editor& editor);
void open_lesson_file(Editor& editor, const std::string& path);
/// Does nothing outside a lesson.
void leave_lesson(Editor& editor);

void show_step(Editor& editor, std::size_t index);
/// After the last step comes the next lesson.
void next_step(Editor& editor);
[[nodiscard]] bool has_previous_step(const LessonRun& run);
void previous_step(Editor& editor);
void reset_step(Editor& editor);
void answer_question(Editor& editor, std::size_t choice);
void show_solution(Editor& editor);
/// Sees whether the task is done; call it before each frame is drawn. Returns whether it is waiting for an
/// audit.
bool check_task(Editor& editor);

[[nodiscard]] std::size_t steps_done(const Settings& settings, const Lesson& lesson);
[[nodiscard]] inline bool hides_verdict(const Editor& editor) {
    return editor.lesson && editor.lesson->hides_verdict();
}

}  // namespace graze
