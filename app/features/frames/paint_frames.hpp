#pragma once

#include "workbench/workbench.hpp"

namespace graze {

/// The frame's art over its onion skin, and that of the target if it `spars`.
void draw_ghosts(Raster& raster, const Workbench& workbench, bool spars);

void paint_frame_boxes(Painter& painter, const Workbench& workbench);
void paint_spar(Painter& painter, const Workbench& workbench);
/// Over a sheet that is about to be cut.
void paint_cut_lines(Painter& painter, const Workbench& workbench);

}  // namespace graze
