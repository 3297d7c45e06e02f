#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "scene/flipbook.hpp"

// A scene shows one frame of its flipbook as ordinary shapes, so every tool and command works on a frame.
namespace graze {

/// Gives each track its shape, and shows the first frame unless there is a rest pose.
void add_flipbook(Scene& scene, Flipbook book);

/// Shows a frame or, with no playhead, the rest pose. A box that is off is not in the scene.
void pose(Scene& scene, std::optional<Playhead> playhead);
/// Without the boxes of any frame. A scene that has no flipbook is as it was.
[[nodiscard]] Scene at_rest(Scene scene);

/// In an animation that has `Flipbook::frames[frame]`; if several do, the first.
[[nodiscard]] Playhead playhead_at(const Flipbook& book, std::uint32_t frame);

// These give none unless a frame is shown.
[[nodiscard]] const Animation* shown_animation(const Scene& scene);
[[nodiscard]] std::optional<std::uint32_t> shown_frame(const Scene& scene);
/// Those that an edit reaches, sorted and each once.
[[nodiscard]] std::vector<std::uint32_t> reached_frames(const Scene& scene);

/// The track that a shape of the scene shows, if any.
[[nodiscard]] std::optional<std::uint32_t> track_of(const Flipbook& book, ShapeId id);

/// Carries what the shapes of `after` differ in from those of `before` into `book`. On a range of frames,
/// each box is moved or resized by as much as the one on view.
void take_shape_edits(const Scene& before, const Scene& after, Flipbook& book);

/// Why `after` is past a limit or changes a box of `before` that is fixed, as a clause; or nothing.
[[nodiscard]] std::string why_not_flipbook(const Flipbook& before, const Flipbook& after);

}  // namespace graze
