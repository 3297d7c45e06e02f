#pragma once

#include <optional>
#include <span>

#include "graze/sweep.hpp"

namespace graze {

/// What a game that tests once a frame makes of a path. Times are parts of the move, from 0 to 1.
struct FrameCheck {
    /// The first stretch of the path on which the shape overlaps something.
    double enters = 0;
    /// Empty if the path ends inside.
    std::optional<double> leaves;
    /// The first frame within that stretch; the start is frame 0. Empty if the game tunnels through.
    std::optional<double> seen_on_frame;
};

/// Frames come every `frame_time`, and a last one where the path ends. `enters` is when the sweep is first
/// blocked by one of `obstacles`.
[[nodiscard]] FrameCheck check_frames(const Shape& shape, Vec2 move, std::span<const Shape> obstacles,
                                      double enters, double frame_time);

}  // namespace graze
