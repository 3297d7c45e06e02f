#pragma once

#include "levels/cell_layer.hpp"
#include "markup/patch.hpp"

namespace graze {

/// Writes new gids into a tile layer, adding chunks to an infinite one as needed.
void write_tiled_cells(const CellLayer& layer, const std::map<Cell, std::uint32_t>& gids, Patch& patch);

}  // namespace graze
