#pragma once

#include "widgets/kit.hpp"

// Small pictures drawn from lines, so that they are sharp at any scale.
namespace graze {

void draw_shape_icon(Kit& kit, Vec2 centre, const Shape& shape, Colour colour);
/// As on the canvas: a disc for an overlap, a diamond for a touch. A ring for neither.
void draw_verdict_icon(Kit& kit, Vec2 centre, Verdict verdict);
void draw_eye_icon(Kit& kit, Vec2 centre, bool hidden, Colour colour);
void draw_lock_icon(Kit& kit, Vec2 centre, bool locked, Colour colour);
void draw_folder_icon(Kit& kit, Vec2 centre, Colour colour);

/// A loop. `icon` is in interface points, about (0, 0).
void draw_line_icon(Kit& kit, Vec2 centre, const Outline& icon, Colour colour);
void draw_arrow_icon(Kit& kit, Vec2 centre, Colour colour);

}  // namespace graze
