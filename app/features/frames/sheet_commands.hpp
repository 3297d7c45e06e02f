#pragma once

#include <string>

#include "features/frames/frames_feature.hpp"

// A sprite sheet that is saved in a scene, and the files of an animated character.
namespace graze {

[[nodiscard]] bool can_cut(const Workbench& workbench);
/// Its animations and their timing are the scene's own, and so can be changed.
[[nodiscard]] bool owns_animations(const Workbench& workbench);

/// Asks for a picture first, if the scene has none.
void begin_cutting(Workbench& workbench);
/// `axis` is empty for both.
void set_cut_number(Workbench& workbench, Vec2 SheetCut::*member, std::optional<Axis> axis,
                    const std::string& typed);
void finish_cutting(Workbench& workbench);

/// Of the frames that are reached.
void make_animation(Workbench& workbench);
void set_frame_time(Workbench& workbench, const std::string& typed);
// Of the animation on view.
void rename_animation(Workbench& workbench, const std::string& typed);
void toggle_looping(Workbench& workbench);
void delete_animation(Workbench& workbench);

void choose_boxes_file(Workbench& workbench);
void open_sample_character(Workbench& workbench);

}  // namespace graze
