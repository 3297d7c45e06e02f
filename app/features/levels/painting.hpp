#pragma once

#include "workbench/workbench.hpp"

namespace graze {

// Painting and erasing a level's cells.

inline constexpr std::string_view paint_tool = "paint";
inline constexpr std::string_view erase_tool = "erase";

[[nodiscard]] bool has_cells(const Workbench& workbench);
/// Whether either tool is in hand.
[[nodiscard]] bool is_painting(const Workbench& workbench);

/// Takes up what most of the level's terrain is made of.
void choose_first_brush(Workbench& workbench);
/// Keeps the brush's value if that layer can hold it.
void choose_cell_layer(Workbench& workbench, std::uint32_t cell_layer);
/// One tile by itself is also what is painted with.
void choose_tiles(Workbench& workbench, std::set<std::uint32_t> tiles);
void choose_brush_tool(Workbench& workbench, std::string_view tool);

[[nodiscard]] std::unique_ptr<Gesture> start_stroke(Workbench& workbench, const Pointer& pointer);
/// Outlines the cell under the pointer.
void paint_brush_cell(Painter& painter, const Workbench& workbench);

}  // namespace graze
