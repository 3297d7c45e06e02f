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
/// The room of one finding in a list: a line for its title, and its message under that.
struct FindingRow {
    Bounds box;
    /// The message, or as much of it as there is room for, and the width to wrap it at.
    std::string text;
    double wrap;
};
/// A short list gives each message all the lines that it needs. A long one gives each two, and draws only the
/// rows in sight. `draw_row` must leave its last widget at the bottom of the box.
void draw_finding_rows(Kit& kit, std::size_t count, const std::function<std::string(std::size_t)>& message_of,
                       const std::function<void(std::size_t, const FindingRow&)>& draw_row);
/// A button of the toolbar, which shows its key. `draw_icon` gets the icon's centre.
void draw_tool_button(Kit& kit, const Workbench& workbench, const Action& item,
                      const std::function<void(Vec2)>& draw_icon);

}  // namespace graze
