#pragma once

#include "widgets/kit.hpp"

namespace graze {

class FormulaPanel {
public:
    void draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

private:
    void draw_text_box(Kit& kit, const Workbench& workbench, Vec2 size);

    /// Whether this spell of typing has made an undo step yet.
    bool has_typed_ = false;
    ImGuiID box_id_ = 0;
    /// The text as the box has it, wrapped.
    std::string in_box_;
};

/// The inspector's tab of engines.
class EnginesTable {
public:
    void draw(Kit& kit, const Workbench& workbench, const Inspection& pair);

private:
    /// The id of the model whose math is open.
    std::string open_;
};

/// The inspector's tab for the user's own formula.
void draw_own_formula(Kit& kit, const Workbench& workbench, const Inspection& pair);

}  // namespace graze
