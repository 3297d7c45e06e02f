#pragma once

#include "widgets/kit.hpp"

namespace graze {

// Larger widgets that several features draw.

/// A shape's name and numbers. `needed` keeps the room that they need, which holds still during typing.
void draw_shape_fields(Kit& kit, const Workbench& workbench, ShapeId id, Owner owner, double& needed,
                       bool with_name = true);
/// A tinted card with a title, a figure beside it and a sentence under them.
void draw_card(Kit& kit, Verdict look, std::string_view title, std::string_view figure,
               std::string_view text);
/// The numbered steps. Tells the kit which step and which symbol the pointer is on, counting the steps from
/// `first_index`.
void draw_steps(Kit& kit, std::span<const Step> steps, std::size_t first_index = 0);
/// The usual method, and under it the exact check, which folds away.
void draw_working(Kit& kit, const Workbench& workbench, const Working& working);
/// A row that unfolds what is under it. Returns whether it was clicked.
bool draw_fold_row(Kit& kit, const char* id, std::string_view text, bool is_open);
/// As many words as fit in two lines of small text.
[[nodiscard]] std::string in_two_lines(const Kit& kit, std::string text, double width);
/// A button of the toolbar, which shows its key. `draw_icon` gets the icon's centre.
void draw_tool_button(Kit& kit, const Workbench& workbench, const Action& item,
                      const std::function<void(Vec2)>& draw_icon);

}  // namespace graze
