#pragma once

#include "motion/frames.hpp"
#include "motion/path.hpp"

namespace graze {

/// One shape swept along its move, while all others stand still.
struct SweepStudy {
    static constexpr std::size_t most_encounters = 200;

    /// `speed` is in scene units a second. `down` is 1 if y runs down, and -1 if it runs up.
    SweepStudy(ShapeId id, Vec2 by, const ContactSet& set, const IsObstacle& is_obstacle, double speed,
               double frame_rate, double down);

    ShapeId mover;
    Vec2 move;
    std::vector<Encounter> met;
    /// The first that blocks.
    std::optional<Encounter> blocker;
    /// The part of the move that one frame covers.
    double frame_time;
    /// Set if there is a blocker.
    std::optional<FrameCheck> frames;
    /// The highest speed at which some frame is sure to see the block.
    std::optional<double> safe_speed;

    [[nodiscard]] bool tunnels() const { return frames && !frames->seen_on_frame; }
};

}  // namespace graze
