#pragma once

#include "widgets/kit.hpp"

// What Godot makes of the selection, for the inspector and the Level workspace. Elsewhere these draw nothing.
namespace graze {

/// Why the inspected pair does or does not collide.
void draw_collision_answer(Kit& kit, const Workbench& workbench);
/// What a resize of the one selected shape would reach, and the choice of "Only this one".
void draw_sharing(Kit& kit, const Workbench& workbench);

}  // namespace graze
