#pragma once

#include "canvas/painter.hpp"

namespace graze {

/// The canvas as an SVG file. Text stays text; art and crowds are embedded pictures.
[[nodiscard]] std::string svg_of(const CanvasView& view);

/// About how large a line of text comes out in it, for placing labels without a font at hand.
[[nodiscard]] Vec2 svg_text_size(std::string_view text, Face face);

}  // namespace graze
