#pragma once

#include "features/lessons/format/arithmetic.hpp"
#include "features/lessons/format/lesson.hpp"

// The numbers of a step by name, and how they differ from student to student.

namespace graze {

/// What expressions can name. It refers to `step`. `given` is what they call `answer`.
[[nodiscard]] NamedNumbers numbers_of(const LessonStep& step, std::optional<double> given = {},
                                      double frame_rate = 60);

/// The numbers of A and B that can be varied: "a.x", "b.r".
[[nodiscard]] std::vector<std::string> variable_names(const Scene& scene);
/// A word that is free to name a number of the lesson's own.
[[nodiscard]] bool is_free_name(std::string_view word);

/// What stays the same however a student spaces or capitalises their name.
[[nodiscard]] std::string student_key(std::string_view student);

/// The step with one student's numbers, and its texts worked out. It is the same in every run and on every
/// system. Throws ArithmeticError, though never for a step that was read from a file.
[[nodiscard]] LessonStep step_for(const LessonStep& step, std::string_view student);

}  // namespace graze
