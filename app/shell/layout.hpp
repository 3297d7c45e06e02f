#pragma once

#include "widgets/panels.hpp"

namespace graze {

/// Where each part of the window is. One that is not shown has no area.
struct Layout {
    Bounds toolbar, list, canvas, table, inspector, status;
    /// The settings that the sizes of the bottom and the right pane are kept in.
    double Settings::*table_height;
    double Settings::*right_width;
    /// It has no height unless a feature fills it.
    Bounds above_canvas;
    /// The panes are under the canvas, and cannot be resized.
    bool is_stacked = false;
};

/// Whether the window is as narrow and upright as a phone's.
[[nodiscard]] bool is_phone_shaped(const Kit& kit, Vec2 size);

/// Whether the window, at this size of text, is too narrow for a pane at each side of the canvas.
[[nodiscard]] bool fits_one_pane(const Kit& kit, Vec2 size);

/// Whether the pane would show anything if it were not folded.
[[nodiscard]] bool has_content(const Workbench& workbench, Pane pane);

[[nodiscard]] std::vector<const Panels::ToolbarItem*> shown_toolbar_items(const Workbench& workbench,
                                                                          const Panels& panels);
/// How many of them fit the first row of a toolbar that is `points` wide.
[[nodiscard]] std::size_t count_in_first_row(std::span<const Panels::ToolbarItem* const> items,
                                             double points);

/// Shares out what is below `top`. Panels keep their remembered sizes while that leaves the canvas room.
[[nodiscard]] Layout lay_out(const Kit& kit, const Workbench& workbench, const Panels& panels, Vec2 size,
                             double top, bool is_table_empty);

/// The lines between panels, and the grips that move them. Call before the canvas, which they overlap.
void draw_splitters(Kit& kit, const Layout& layout);

/// Starts a child window that fills `area` but for its margin. End it with ImGui::EndChild.
void begin_panel(const Kit& kit, const char* id, const Bounds& area, double top_margin = 12);

/// Starts the one ImGui window, which fills the real one. End it with ImGui::End.
void begin_main_window(Vec2 size, bool has_menus);

}  // namespace graze
