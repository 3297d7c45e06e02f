#pragma once

#include "ui/kit.hpp"

namespace graze {

/// Where each part of the window is.
struct Layout {
    Bounds toolbar, list, canvas, table, inspector, status;
    /// The setting that the bottom panel's height is kept in.
    double Settings::*table_height;
    /// Above the canvas. It has no height without an overlay.
    Bounds overlay_bar;
};

/// Shares out what is below `top`. Panels keep their remembered sizes while that leaves the canvas room.
[[nodiscard]] Layout lay_out(const Kit& kit, const Editor& editor, Vec2 size, double top);

/// The lines between panels, and the grips that move them. Call before the canvas, which they overlap.
void draw_splitters(Kit& kit, const Layout& layout);

/// Starts a child window that fills `area` but for its margin. End it with ImGui::EndChild.
void begin_panel(const Kit& kit, const char* id, const Bounds& area, double top_margin = 12);

}  // namespace graze
