#pragma once

#include "widgets/kit.hpp"

namespace graze {

void draw_findings_panel(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);
void draw_layers_panel(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);
/// Shared numbers, and buttons that act on every selected shape.
void draw_bulk_tools(Kit& kit, const Workbench& workbench);

}  // namespace graze
