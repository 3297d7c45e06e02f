#pragma once

#include "features/lessons/lessons_feature.hpp"

// Doing the task of the step on the screen.

namespace graze {

/// Marks what is on the canvas or, in an assignment, the last try. Returns whether it is waiting for an
/// audit.
bool check_task(Workbench& workbench);

void answer_question(Workbench& workbench, std::size_t choice);
/// The Check button: hands in the number that has been typed or, in an assignment, what is on the canvas.
void hand_in_try(Workbench& workbench);
/// In an assignment: whether there is an answer on the screen that has not been handed in.
[[nodiscard]] bool has_unchecked_work(const Workbench& workbench);
void take_hint(Workbench& workbench);

/// Marks an answer to a question, and counts no try.
void mark_answer(Workbench& workbench, LessonRun& run, const TaskAttempt& attempt);

/// For LessonRun::drafts.
[[nodiscard]] std::pair<std::string, std::string> draft_key(const LessonRun& run);

}  // namespace graze
