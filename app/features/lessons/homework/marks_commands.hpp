#pragma once

#include "features/lessons/lessons_feature.hpp"

// Marking a class's homework in the window.

namespace graze {

inline constexpr std::string_view marks_sheet = "marks";

void choose_results_to_mark(Workbench& workbench);
/// Asks for the lesson, and marks this file with all the others in its folder.
void open_results_file(Workbench& workbench, const std::string& path);
void save_marks_as_csv(Workbench& workbench);
void close_marks(Workbench& workbench);

}  // namespace graze
