#pragma once

#include "editor/editor.hpp"

// Commands that choose what the camera takes in. They leave room for the overlay and the formula's map.
namespace graze {

void frame_all(Editor& editor);
/// A lone shape is framed together with the neighbour that the inspector pairs it with, if that is near.
void frame_selection(Editor& editor);

/// Gives the camera the canvas's size for this frame. Opening a panel or an overlay takes room, so then a
/// pair that was wholly in view is kept so.
void resize_canvas(Editor& editor, Vec2 size, double ui_scale);

}  // namespace graze
