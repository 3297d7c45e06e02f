#pragma once

#include "base/progress.hpp"
#include "features/lessons/format/lesson.hpp"

namespace graze {

/// Whether a step is fit to give to students.
struct StepCheck {
    enum class Result { passed, unchecked, failed };

    Result result = Result::passed;
    /// A sentence for the teacher.
    std::string text;
};

/// Its solution must pass, and its start must not. A step that varies is tried for many students.
[[nodiscard]] StepCheck check_step(const LessonStep& step, Progress* progress = nullptr);

}  // namespace graze
