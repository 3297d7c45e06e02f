#pragma once

#include "workbench/workbench.hpp"

// The pointer on the canvas: asks the features which gesture a press starts, and feeds it.
namespace graze {

void press_button(Workbench& workbench, Button button, const Pointer& pointer);
void move_pointer(Workbench& workbench, const Pointer& pointer);
void release_button(Workbench& workbench, Button button);
/// Positive `notches` zoom in.
void turn_wheel(Workbench& workbench, Vec2 pixel, double notches);
/// Puts back the scene and the selection as they were before the press.
void cancel_gesture(Workbench& workbench);

/// The shapes that can be picked at `pixel`, smallest first.
[[nodiscard]] std::vector<ShapeId> pile_at(const Workbench& workbench, Vec2 pixel);

[[nodiscard]] bool is_near_last_click(const Workbench& workbench, Vec2 pixel);

}  // namespace graze
