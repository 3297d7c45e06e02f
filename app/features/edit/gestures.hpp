#pragma once

#include "canvas/handles.hpp"
#include "workbench/workbench.hpp"

// Each of these starts a gesture at the place where a button has just been pressed.
namespace graze {

[[nodiscard]] std::unique_ptr<Gesture> start_box_select(const Workbench& workbench, const Pointer& pointer);
/// Selects `grabbed` if it is not selected. A drag moves the selection; a click changes it.
[[nodiscard]] std::unique_ptr<Gesture> start_move(Workbench& workbench, const Pointer& pointer,
                                                  ShapeId grabbed);
[[nodiscard]] std::unique_ptr<Gesture> start_handle_drag(Workbench& workbench, const Pointer& pointer,
                                                         ShapeId id, const Handle& handle);
/// Draws with the editor's tool.
[[nodiscard]] std::unique_ptr<Gesture> start_drawing(const Workbench& workbench, const Pointer& pointer);

}  // namespace graze
