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

/// For when a pane comes or goes, and the canvas moves within the window. The shapes stay where they are on
/// the screen or, with `keeps_subject`, the view zooms so that what was in it still is.
void follow_canvas(Workbench& workbench, const Bounds& before, const Bounds& now, bool keeps_subject);

}  // namespace graze
