#pragma once

#include "base/progress.hpp"
#include "features/lessons/format/attempt.hpp"

// Marking needs no window, so that the course, the builder and `graze marks` all mark alike.
// Each step here has been through `step_for`.

namespace graze {

struct TaskMark {
    bool is_right = false;
    /// Why it is wrong, in words for the student. It does not give the answer away.
    std::string reason;
};

/// It cannot see play mode, and takes that part of a goal as met. With an audit, it takes a while.
[[nodiscard]] TaskMark mark_attempt(const LessonStep& step, const TaskAttempt& attempt,
                                    Progress* progress = nullptr);

/// The right answer to a question, or else the step's solution.
[[nodiscard]] TaskAttempt solution_attempt(const LessonStep& step);
/// The step with the attempt's shape, formula and speed.
[[nodiscard]] LessonStep as_attempted(LessonStep step, const TaskAttempt& attempt);

/// What `attempt` has changed, in the words of `changes_in`. If A has only been moved, that is "position".
[[nodiscard]] std::vector<std::string> changes_made(const LessonStep& step, const TaskAttempt& attempt);
/// "A's position and the speed"
[[nodiscard]] std::string changes_text(const std::vector<std::string>& changes);

}  // namespace graze
