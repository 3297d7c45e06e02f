#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "levels/frame_art.hpp"

// Edits of one box over some frames. `settle_frames` ends each.
namespace graze {

using FrameList = std::vector<std::uint32_t>;

/// Gives the scene a changed copy of its flipbook.
void change_flipbook(Scene& scene, const std::function<void(Flipbook&)>& change);

/// Empty to switch it off.
void set_boxes_on(Flipbook& book, std::uint32_t track, const FrameList& frames,
                  const std::optional<Shape>& shape);

/// What it would be if it were switched on at `step`: as on the nearest frame that has it. Empty if none
/// does.
[[nodiscard]] std::optional<Shape> nearest_box(const Flipbook& book, std::uint32_t track, const Playhead& at);

/// About the character's axis.
void mirror_boxes(Flipbook& book, std::uint32_t track, const FrameList& frames);

enum class FitTo { whole_frame, pixels_inside };
/// Where it is on. It keeps its type. Returns how many frames had opaque pixels for it.
std::size_t fit_boxes(Flipbook& book, std::uint32_t track, const FrameList& frames, const FrameArt& art,
                      FitTo what);

}  // namespace graze
