#pragma once

#include "editor/framing.hpp"

// Commands that move the camera, and what the window shows of the editor.
namespace graze {

/// Selects two shapes as A and B, and frames them.
void show_pair(Editor& editor, ShapeId a, ShapeId b);
/// Zooms until the inspected pair's gap or depth is plain to see, however small it is.
void zoom_to_contact(Editor& editor);
void zoom_by(Editor& editor, double factor);
void change_text_size(Editor& editor, int steps);

/// Whether the inspector and the canvas explain a sweep, and not a pair at rest.
[[nodiscard]] bool shows_sweep(const Editor& editor);
[[nodiscard]] CanvasView canvas_view(const Editor& editor, TextMeasure measure);

/// The file's name, or "Untitled".
[[nodiscard]] std::string document_name(const Editor& editor);
[[nodiscard]] std::string window_title(const Editor& editor);
/// What can be done right now, for the status bar.
[[nodiscard]] std::string_view status_hint(const Editor& editor);
/// "200%", or "3e+17×" where a percentage would be unreadable.
[[nodiscard]] std::string zoom_text(const Camera& camera);

}  // namespace graze
