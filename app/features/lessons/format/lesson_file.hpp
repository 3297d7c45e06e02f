#pragma once

#include "features/lessons/format/lesson.hpp"

// The format of a .graze-lesson file.

namespace graze {

inline constexpr std::size_t max_lesson_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_lesson_steps = 100;
inline constexpr std::size_t max_step_shapes = 1000;
inline constexpr std::size_t max_lesson_text = 2000;
/// Of the reasons and of the varied numbers of one step.
inline constexpr std::size_t max_step_list = 32;

enum class LessonState {
    finished,
    /// The builder's work in progress: parts may be missing, and arithmetic may be wrong.
    draft,
};

/// Throws Failure.
[[nodiscard]] Lesson read_lesson(const std::string& path, std::string bytes,
                                 LessonState state = LessonState::finished);
[[nodiscard]] Lesson load_lesson(const std::string& path);

/// In the newest version of the format.
[[nodiscard]] std::string lesson_json(const Lesson& lesson);

}  // namespace graze
