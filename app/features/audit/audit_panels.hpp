#pragma once

#include "features/audit/code_editor.hpp"
#include "widgets/kit.hpp"

namespace graze {

class FormulaPanel {
public:
    void draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

private:
    CodeEditor editor_;
};

class CodeBench;

class CodePanel {
public:
    void draw(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

private:
    void draw_code(Kit& kit, const CodeBench& bench, Vec2 size);
    void draw_adapter(Kit& kit, const CodeBench& bench, Vec2 size);

    CodeEditor code_;
    CodeEditor adapter_;
    unsigned times_pointed_ = 0;
};

void draw_binding_table(Kit& kit, const CodeBench& bench);
void draw_mover_page(Kit& kit, const Workbench& workbench);
/// The whole inspector, for a frame of play or a fault on the level.
void draw_mover_inspector(Kit& kit, const Workbench& workbench);

/// The inspector's tab of engines.
class EnginesTable {
public:
    void draw(Kit& kit, const Workbench& workbench, const Inspection& pair);

private:
    /// The id of the model whose math is open.
    std::string open_;
};

// The inspector's tab for the user's own test, which is one or the other.
void draw_own_code(Kit& kit, const Workbench& workbench, const Inspection& pair);
void draw_own_formula(Kit& kit, const Workbench& workbench, const Inspection& pair);

}  // namespace graze
