#pragma once

#include "features/levels/tracing.hpp"
#include "workbench/workbench.hpp"

namespace graze {

// Hitboxes that are fitted to art: a picture behind the scene, a level's layers, or its tiles.

[[nodiscard]] bool can_fit(const Workbench& workbench);
/// Replaces each selected shape with one around the opaque pixels under it. A tile's shape is fitted to that
/// tile. With nothing selected, this adds one around the whole of the picture behind the scene.
void fit_shape(Workbench& workbench, FitKind kind);

[[nodiscard]] bool can_shape_tiles(const Workbench& workbench);
// These act on the tiles that are chosen in the Tiles panel, wherever they are placed.
void fit_chosen_tiles(Workbench& workbench, FitKind kind);
void box_chosen_tiles(Workbench& workbench);
void clear_chosen_tiles(Workbench& workbench);

}  // namespace graze
