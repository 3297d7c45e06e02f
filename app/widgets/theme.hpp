#pragma once

#include "canvas/palette.hpp"
#include "widgets/imgui_compat.hpp"

namespace graze {

[[nodiscard]] ImU32 packed(Colour colour);

/// Builds ImGui's style from scratch, so that sizes never compound.
void apply_theme(const Palette& palette, double scale);

}  // namespace graze
