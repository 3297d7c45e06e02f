#pragma once

#include "ui/kit.hpp"

// Small pictures drawn from lines, so that they are sharp at any scale.
namespace graze {

void draw_shape_icon(Kit& kit, Vec2 centre, const Shape& shape, Colour colour);
void draw_tool_icon(Kit& kit, Vec2 centre, Tool tool, Colour colour);
/// As on the canvas: a disc for an overlap, a diamond for a touch. A ring for neither.
void draw_verdict_icon(Kit& kit, Vec2 centre, Verdict verdict);
void draw_eye_icon(Kit& kit, Vec2 centre, bool hidden, Colour colour);
void draw_lock_icon(Kit& kit, Vec2 centre, bool locked, Colour colour);
void draw_folder_icon(Kit& kit, Vec2 centre, Colour colour);

}  // namespace graze
