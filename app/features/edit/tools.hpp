#pragma once

#include "workbench/workbench.hpp"

namespace graze {

enum class Tool {
    select,
    point,
    rect,
    circle,
    segment,
    capsule,
    polygon,
    polyline,
    turned_rect,
    ellipse,
    arrow,
    /// A label or an arrow for a figure, and no shape.
    annotation
};
/// The ids of the tools' actions, in the order of Tool.
inline constexpr std::array tool_ids{"select",  "point",    "rect",        "circle",  "segment", "capsule",
                                     "polygon", "polyline", "turned-rect", "ellipse", "arrow",   "label"};
static_assert(tool_ids.size() == static_cast<std::size_t>(Tool::annotation) + 1);

/// Tool::select also while the tool is another feature's.
[[nodiscard]] inline Tool current_tool(const Workbench& workbench) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(tool_ids, workbench.view.tool) - tool_ids.begin());
    return static_cast<Tool>(place % tool_ids.size());
}

}  // namespace graze
