#pragma once

#include "workbench/workbench.hpp"

namespace graze {

// What the window shows of the workbench.

/// As the features have decorated it.
[[nodiscard]] CanvasView canvas_view(const Workbench& workbench, TextMeasure measure);
/// For a figure: without handles, or anything that follows the pointer.
[[nodiscard]] CanvasView figure_view(const Workbench& workbench, TextMeasure measure);
[[nodiscard]] Hint current_hint(const Workbench& workbench);

/// The file's name, or "Untitled".
[[nodiscard]] std::string document_name(const Workbench& workbench);
[[nodiscard]] std::string window_title(const Workbench& workbench);
/// "200%", or "3e+17×" where a percentage would be unreadable.
[[nodiscard]] std::string zoom_text(const Camera& camera);
/// "hit", "miss" or "no answer", and whether that is wrong: "miss  ✗ missed".
[[nodiscard]] std::string answer_text(std::optional<bool> hit, Verdict truth);

}  // namespace graze
