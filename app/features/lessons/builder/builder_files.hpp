#pragma once

#include "features/lessons/lessons_feature.hpp"

// The builder's files: the teacher's lesson, the copy for students, and the copy that outlasts a crash.

namespace graze {

void choose_lesson_to_edit(Workbench& workbench);
void edit_lesson_file(Workbench& workbench, const std::string& path);

/// The draft as a file of it would be read. If it could not be, this shows the first step that is not ready,
/// with a dialog under `title`.
[[nodiscard]] std::optional<Lesson> finished_draft(Workbench& workbench, const std::string& title);
/// Asks first if a step fails its check. It asks for a file unless its own holds just what the builder wrote.
void save_draft(Workbench& workbench);
void save_draft_as(Workbench& workbench);
/// Writes the copy without solutions, but only if every step passes its check.
void hand_out_draft(Workbench& workbench);

void keep_draft_copy(Workbench& workbench);
/// Null unless an earlier run left a lesson unsaved.
[[nodiscard]] std::unique_ptr<LessonDraft> recovered_draft(const Workbench& workbench);

}  // namespace graze
