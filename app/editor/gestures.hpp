#pragma once

#include "canvas/handles.hpp"
#include "editor/editor.hpp"

// Each of these starts a gesture at the place where a button has just been pressed.
namespace graze {

[[nodiscard]] std::unique_ptr<Gesture> start_pan(const Pointer& pointer);
[[nodiscard]] std::unique_ptr<Gesture> start_box_select(const Editor& editor, const Pointer& pointer);
/// Selects `grabbed` if it is not selected. A drag moves the selection; a click changes it.
[[nodiscard]] std::unique_ptr<Gesture> start_move(Editor& editor, const Pointer& pointer, ShapeId grabbed);
[[nodiscard]] std::unique_ptr<Gesture> start_handle_drag(Editor& editor, const Pointer& pointer, ShapeId id,
                                                         const Handle& handle);
/// Draws with the editor's tool.
[[nodiscard]] std::unique_ptr<Gesture> start_drawing(const Editor& editor, const Pointer& pointer);

}  // namespace graze
