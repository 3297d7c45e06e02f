#pragma once

#include "widgets/panels.hpp"

namespace graze {

/// The controls above the canvas, and the steps in the inspector.
void add_stepper_panels(Panels& panels);

}  // namespace graze
