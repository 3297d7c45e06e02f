#pragma once

#include <memory>
#include <string>

#include "features/frames/frames_feature.hpp"

namespace graze {

/// Of the one who is sparred with.
[[nodiscard]] FrameArt target_art(const Workbench& workbench);
/// Brings the target and the result up to date. With `may_place`, a target that the user has not placed is
/// put within reach and in view.
void work_out_spar(Workbench& workbench, bool may_place);

void show_spar(Workbench& workbench);
void spar_with_itself(Workbench& workbench);
void choose_spar_file(Workbench& workbench);
void spar_with_file(Workbench& workbench, const std::string& path);
void place_target(Workbench& workbench, double SparPlace::*member, double value);

/// On the target, and on none of the character's own boxes.
[[nodiscard]] bool is_on_target(const Workbench& workbench, const Pointer& pointer);
[[nodiscard]] std::unique_ptr<Gesture> drag_target(const Workbench& workbench, const Pointer& pointer);

}  // namespace graze
