#pragma once

#include "features/lessons/lessons_feature.hpp"
#include "widgets/panels.hpp"

namespace graze {

void draw_lesson_panel(Kit& kit, const LessonRun& run);
void draw_builder_panel(Kit& kit, const Workbench& workbench, const LessonDraft& draft);
void draw_assignment_sheet(Kit& kit, const Workbench& workbench, bool just_opened);
void draw_marks_sheet(Kit& kit, const Workbench& workbench, bool just_opened);

/// `text` with no-break spaces in its pairs of numbers, so that "(8, 2)" stays on one line.
[[nodiscard]] std::string with_pairs_unbroken(std::string text);
/// A tinted card with a heading.
void draw_note(Kit& kit, std::string_view heading, const std::string& words, Colour colour);
/// The width of each of so many buttons in a row.
[[nodiscard]] double share_of_row(int count);
void command_button(Kit& kit, std::string_view label, std::string_view hint, double width, bool is_available,
                    const Command& command, bool primary = false);
/// A box for a few sentences, which wraps them and grows with them. Gives the text whenever it is edited.
[[nodiscard]] std::optional<std::string> prose_box(Kit& kit, const char* id, const std::string& text,
                                                   std::string_view placeholder);

}  // namespace graze
