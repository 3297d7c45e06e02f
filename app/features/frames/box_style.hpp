#pragma once

#include <string_view>

#include "canvas/drawing.hpp"
#include "scene/setup.hpp"

// How each kind of box looks: a hitbox is hatched, a hurtbox is filled, a pushbox is dashed, and any other is
// a thin line.
namespace graze {

[[nodiscard]] Colour box_colour(BoxKind kind, const Palette& palette);
[[nodiscard]] std::string_view box_meaning(BoxKind kind);

/// Only what is within `size` is hatched. `strength` is from 0 to 1.
void paint_box_outline(Drawing& drawing, const Outline& outline, BoxKind kind, const Palette& palette,
                       double ui_scale, Vec2 size, double strength = 1);

}  // namespace graze
