#pragma once

#include "editor/editor.hpp"
#include "geometry/shape_tools.hpp"

// Commands that draw, turn and mirror shapes, and edit their points.

namespace graze {

void choose_tool(Editor& editor, Tool tool);

/// Adds `shape` under a free name, on the layer of the selection, and selects it.
void add_drawn_shape(Document::State& state, const Shape& shape, const std::string& name,
                     const std::string& layer);
[[nodiscard]] std::string layer_for_new_shapes(const Editor& editor);

/// Adds a point to the polygon or polyline being drawn. On its first or its last point, this finishes it.
void extend_sketch(Editor& editor, Vec2 place);
void finish_sketch(Editor& editor);

/// Both act about the middle of the whole selection.
void turn_selection(Editor& editor, double degrees);
void flip_selection(Editor& editor, Axis axis);

/// The chosen point, if its shape leads the selection and still has it.
[[nodiscard]] std::optional<std::size_t> chosen_vertex(const Editor& editor);
/// Removes the last point of a sketch, or else the chosen point, or else the selection.
void delete_chosen(Editor& editor);

}  // namespace graze
