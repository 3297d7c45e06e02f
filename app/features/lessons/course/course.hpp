#pragma once

#include "features/lessons/format/lesson.hpp"

// The lessons that come with Graze.

namespace graze {

/// In the order to take them.
[[nodiscard]] std::span<const Lesson> course();
/// The edge cases, as steps without tasks.
[[nodiscard]] const Lesson& gallery();
[[nodiscard]] const Lesson& sample_assignment();

}  // namespace graze
