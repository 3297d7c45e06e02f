#pragma once

#include "features/lessons/format/lesson.hpp"

namespace graze {

/// All that a task is marked from. What is not set is as the step began.
struct TaskAttempt {
    std::optional<std::size_t> choice;
    std::optional<double> number;
    /// A's.
    std::optional<Shape> shape;
    std::optional<Vec2> move;
    std::optional<std::string> formula;
    std::optional<double> speed;
    std::optional<double> frame_rate;

    friend bool operator==(const TaskAttempt&, const TaskAttempt&) = default;
};

}  // namespace graze
