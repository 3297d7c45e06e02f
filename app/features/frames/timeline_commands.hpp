#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "features/frames/frames_feature.hpp"
#include "frames/box_edits.hpp"

namespace graze {

// Going through frames. None of these is an edit.
/// Empty for the rest pose. The chosen box is selected again wherever it is on.
void go_to_frame(Workbench& workbench, std::optional<Playhead> at);
/// Past an end, it goes round; with `extends` it stops there, and the range follows.
void step_frames(Workbench& workbench, int by, bool extends);
void show_animation(Workbench& workbench, std::optional<std::uint32_t> animation);
void step_animations(Workbench& workbench, int by);
void reach_whole_animation(Workbench& workbench);
void toggle_play(Workbench& workbench);
void choose_row(Workbench& workbench, std::uint32_t track);
/// The tracks that are on somewhere in the animation on view, and then those that are on only in others.
[[nodiscard]] std::vector<std::uint32_t> timeline_rows(const Scene& scene);
/// "frames 3 to 5"
[[nodiscard]] std::string reached_text(const Scene& scene);

// Edits of the chosen box, on the frames that are reached.
[[nodiscard]] bool has_row(const Workbench& workbench);
[[nodiscard]] bool is_row_on(const Workbench& workbench);
void switch_box(Workbench& workbench);
/// Over the range or, without one, to the next frame, which is then shown.
void copy_box_on(Workbench& workbench);
void mirror_box(Workbench& workbench);
void fit_box(Workbench& workbench, FitTo what);
void choose_box_kind(Workbench& workbench, BoxKind kind);
void add_box(Workbench& workbench, BoxKind kind);

// Findings.
[[nodiscard]] std::size_t count_frame_faults(const Workbench& workbench);
void show_frame_finding(Workbench& workbench, const FrameFinding& finding);
void mend_frame_finding(Workbench& workbench, const FrameFinding& finding);

/// One undo step.
bool edit_flipbook(Workbench& workbench, std::string label, const std::function<void(Flipbook&)>& change);

}  // namespace graze
