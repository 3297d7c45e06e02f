#pragma once

#include "workbench/workbench.hpp"

// Commands that choose what the camera takes in. They leave the room that features ask for.
namespace graze {

void frame_box(Workbench& workbench, const Bounds& box);
void frame_all(Workbench& workbench);
/// A lone shape is framed together with the neighbour that the inspector pairs it with, if that is near.
void frame_selection(Workbench& workbench);

/// Gives the camera the canvas's size for this frame. Opening a panel or an overlay takes room, so then a
/// pair that was wholly in view is kept so.
void resize_canvas(Workbench& workbench, Vec2 size, double ui_scale);

/// Selects two shapes as A and B, and frames them.
void show_pair(Workbench& workbench, ShapeId a, ShapeId b);

}  // namespace graze
