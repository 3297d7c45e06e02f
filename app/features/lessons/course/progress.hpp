#pragma once

#include "features/lessons/format/lesson.hpp"
#include "workbench/settings.hpp"

// Which steps have been done, as the settings keep it.

namespace graze {

/// What a lesson's progress and drafts are kept under.
[[nodiscard]] std::string progress_key(const Lesson& lesson);

/// For each step.
[[nodiscard]] std::vector<bool> which_done(const Settings& settings, const Lesson& lesson);
[[nodiscard]] std::size_t steps_done(const Settings& settings, const Lesson& lesson);
void note_done(Settings& settings, const Lesson& lesson, std::size_t step);

}  // namespace graze
