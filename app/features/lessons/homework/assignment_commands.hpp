#pragma once

#include "features/lessons/lessons_feature.hpp"

// Homework, as a student does it.

namespace graze {

inline constexpr std::string_view assignment_sheet = "assignment";

/// Asks for the student's name. `folder` is where their results would go.
void offer_assignment(Workbench& workbench, const Lesson& lesson, const std::string& folder);
/// Goes on with the results that are known under that name, or else asks where to keep them.
void accept_assignment(Workbench& workbench);
/// Why that cannot be a student's name; empty if it can.
[[nodiscard]] std::string student_name_problem(std::string_view student);

// These do nothing outside an assignment. Each saves the results.
/// The same answer twice running is one try.
void count_try(Workbench& workbench, const TaskAttempt& attempt);
void count_hint(Workbench& workbench);
void keep_begun_formula(Workbench& workbench);
void save_results_elsewhere(Workbench& workbench);

/// Says how it went, and which file to hand in.
void finish_assignment(Workbench& workbench);

}  // namespace graze
