#pragma once

#include "canvas/figure.hpp"
#include "workbench/workbench.hpp"

// The canvas as a figure: what is in view, without handles.

namespace graze {

inline constexpr std::string_view export_sheet = "export";

/// Asks for the size, and then for the file.
void start_export(Workbench& workbench, FigureFormat format);
/// The size of the last export, or else that of the canvas.
[[nodiscard]] Vec2 usual_export_size(const Workbench& workbench);
/// Both sides must pass `is_figure_side`.
void choose_export_file(Workbench& workbench, Vec2 size);

}  // namespace graze
