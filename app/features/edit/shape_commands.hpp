#pragma once

#include "features/edit/tools.hpp"

// Commands that draw, turn and mirror shapes, and edit their points.

namespace graze {

void choose_tool(Workbench& workbench, Tool tool);

[[nodiscard]] std::string layer_for_new_shapes(const Workbench& workbench);

/// Adds a point to the polygon or polyline being drawn. On its first or its last point, this finishes it.
void extend_sketch(Workbench& workbench, Vec2 place);
void finish_sketch(Workbench& workbench);

/// Both act about the middle of the whole selection.
void turn_selection(Workbench& workbench, double degrees);
void flip_selection(Workbench& workbench, Axis axis);

/// Removes the last point of a sketch, or else the chosen point, or else the selection.
void delete_chosen(Workbench& workbench);

}  // namespace graze
