#pragma once

#include "editor/editor.hpp"

// The canvas as a figure: what is in view, without handles.

namespace graze {

void choose_svg_file(Editor& editor);
void choose_png_file(Editor& editor);
/// Writes `canvas` to the editor's `png_path`.
void finish_png(Editor& editor, const Picture& canvas);

}  // namespace graze
