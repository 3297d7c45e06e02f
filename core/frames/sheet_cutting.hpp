#pragma once

#include <string>

#include "levels/picture.hpp"
#include "scene/flipbook.hpp"

namespace graze {

/// The smallest even cells that clear lines part; failing that, squares.
[[nodiscard]] SheetCut guess_cut(const Picture& sheet);

/// Its columns are as many as fit.
[[nodiscard]] SheetCut with_columns(SheetCut cut, const Picture& sheet);
/// Up to the last cell that has any pixels.
[[nodiscard]] std::size_t count_cells(const SheetCut& cut, const Picture& sheet);

/// Makes the picture behind `scene` its frames, and each of several rows an animation. A shape that lies in a
/// cell becomes a box on that frame. Cutting again keeps the boxes, by their frames' numbers.
/// Returns why it cannot, as a clause, or nothing.
[[nodiscard]] std::string cut_sheet(Scene& scene, const Picture& sheet, const SheetCut& cut);

}  // namespace graze
