#pragma once

#include "canvas/painter.hpp"
#include "features/motion/motion_study.hpp"

namespace graze {

/// Under the shapes: what the moving shape sweeps over, and where each frame finds it.
void paint_swept_area(Painter& painter, const MotionStudy& study);
/// `time` is how far along its path the moving shape is shown, from 0 to 1.
void paint_impacts(Painter& painter, const MotionStudy& study, double time);
void paint_trail(Painter& painter, const Trail& trail);

}  // namespace graze
