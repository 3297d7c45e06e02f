#pragma once

#include "canvas/handles.hpp"
#include "editor/editor.hpp"

// The pointer on the canvas: decides which gesture a press starts, and feeds it.
namespace graze {

void press_button(Editor& editor, Button button, const Pointer& pointer);
void move_pointer(Editor& editor, const Pointer& pointer);
void release_button(Editor& editor, Button button);
/// Positive `notches` zoom in.
void turn_wheel(Editor& editor, Vec2 pixel, double notches);
/// Puts back the scene and the selection as they were before the press.
void cancel_gesture(Editor& editor);

/// The shapes that can be picked at `pixel`, smallest first.
[[nodiscard]] std::vector<ShapeId> pile_at(const Editor& editor, Vec2 pixel);

/// What a press would take hold of.
struct Hover {
    std::optional<ShapeId> shape;
    std::optional<Handle> handle;
};
[[nodiscard]] Hover hover(const Editor& editor);

/// The selected shapes whose handles can be dragged.
[[nodiscard]] std::vector<ShapeId> resizable_shapes(const Editor& editor);

[[nodiscard]] bool is_near_last_click(const Editor& editor, Vec2 pixel);

}  // namespace graze
