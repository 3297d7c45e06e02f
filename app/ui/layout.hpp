#pragma once

#include "ui/kit.hpp"

namespace graze {

/// Where each part of the window is.
struct Layout {
    Bounds toolbar, list, canvas, table, inspector, status;
};

/// Shares out what is below `top`. Panels keep their remembered sizes while that leaves the canvas room.
[[nodiscard]] Layout lay_out(const Kit& kit, const Settings& settings, Vec2 size, double top);

/// The lines between panels, and the grips that move them. Call before the canvas, which they overlap.
void draw_splitters(Kit& kit, const Layout& layout);

/// Starts a child window that fills `area` but for its margin. End it with ImGui::EndChild.
void begin_panel(const Kit& kit, const char* id, const Bounds& area);

}  // namespace graze
