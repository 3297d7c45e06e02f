#pragma once

#include "scene/setup.hpp"
#include "widgets/kit.hpp"

namespace graze {

void draw_timeline(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);
/// `field_width` is kept for `draw_shape_fields`.
void draw_boxes_tab(Kit& kit, const Workbench& workbench, double& field_width);
void draw_spar_tab(Kit& kit, const Workbench& workbench);

/// A sample of a kind's look, which fills `box`.
void draw_box_swatch(Kit& kit, const Bounds& box, BoxKind kind);

}  // namespace graze
