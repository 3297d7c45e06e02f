#pragma once

#include "canvas/painter.hpp"
#include "features/inspect/overlay.hpp"

namespace graze {

/// Under the shapes.
void paint_overlay_areas(Painter& painter, const Overlay& overlay);
/// Two shadows on an axis beside the pair.
void paint_shadows(Painter& painter, const Overlay::Shadows& shadows);

}  // namespace graze
