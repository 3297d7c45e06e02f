#pragma once

#include "canvas/drawing.hpp"
#include "scene/role.hpp"

namespace graze {

// How each role looks. Every role has a pattern as well as a colour.

/// Over art the dark theme's colours are used in both themes, since they get a dark rim.
[[nodiscard]] Colour role_colour(Role role, bool on_light);

/// Patterns repeat every so many points.
inline constexpr int pattern_period = 12;
/// How strongly the role's colour covers that point of a shape's inside, from 0 to 1.
[[nodiscard]] double pattern_strength(Role role, int x, int y);

/// "Solid", "One-way" and so on.
[[nodiscard]] std::string role_title(Role role);
/// What it does in play, for a tooltip.
[[nodiscard]] std::string_view role_meaning(Role role);

/// A sample of the role's look, for legends and buttons.
void paint_role_swatch(Drawing& drawing, const Bounds& box, Role role, Colour colour, double ui_scale);
/// The diamond of a pickup, or the triangle of a spawn. Other roles have none.
void paint_role_glyph(Drawing& drawing, Vec2 centre, double radius, Role role, Colour colour);
void paint_dashed_loop(Drawing& drawing, const Outline& outline, double width, Colour colour);

}  // namespace graze
