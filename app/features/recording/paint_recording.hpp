#pragma once

#include "features/recording/viewing.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// The level's art, the trails, the move of the shape in focus, and the events of the shown frame.
void decorate_with_recording(const Workbench& workbench, const Viewing& viewing, CanvasView& view);

}  // namespace graze
