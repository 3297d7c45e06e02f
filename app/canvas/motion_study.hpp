#pragma once

#include <deque>

#include "canvas/regions.hpp"
#include "explain/derivation.hpp"
#include "motion/frames.hpp"
#include "motion/walker.hpp"

namespace graze {

/// One shape swept along its move, while all others stand still.
struct MotionStudy {
    static constexpr std::size_t most_encounters = 200;

    /// `speed` is in scene units a second.
    MotionStudy(ShapeId id, Vec2 by, const ContactSet& set, const IsObstacle& is_obstacle, double speed,
                double frame_rate);

    ShapeId mover;
    Vec2 move;
    Loops swept_area;
    std::vector<Encounter> met;
    /// The first that blocks.
    std::optional<Encounter> blocker;
    /// The part of the move that one frame covers.
    double frame_time;
    /// Set if there is a blocker.
    std::optional<FrameCheck> frames;
    /// The highest speed at which some frame is sure to see the block.
    std::optional<double> safe_speed;
    /// For the blocker or, without one, the first contact.
    std::vector<Step> steps;

    [[nodiscard]] bool tunnels() const { return frames && !frames->seen_on_frame; }
    /// What a game that tests once a frame makes of it, in a sentence or two.
    [[nodiscard]] std::string frames_text() const;
};

/// Where a steered shape has been, and what it ran into. The newest are last.
struct Trail {
    std::deque<Vec2> path;
    std::deque<Bump> bumps;
};

}  // namespace graze
