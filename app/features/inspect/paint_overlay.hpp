#pragma once

#include "canvas/painter.hpp"
#include "features/inspect/overlay.hpp"

namespace graze {

/// Under the shapes.
void paint_overlay_areas(Painter& painter, const Overlay& overlay);

}  // namespace graze
