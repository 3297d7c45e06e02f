#pragma once

#include <deque>

#include "canvas/regions.hpp"
#include "explain/derivation.hpp"
#include "motion/sweep_study.hpp"
#include "motion/walker.hpp"
#include "scene/scene.hpp"

namespace graze {

/// A sweep as the canvas and the inspector show it.
struct MotionStudy : SweepStudy {
    /// `speed` is in scene units a second.
    MotionStudy(ShapeId id, Vec2 by, const ContactSet& set, const IsObstacle& is_obstacle, double speed,
                double frame_rate, double down);

    Loops swept_area;
    /// The shape that `working` is about: that of the main encounter, or else the nearest.
    std::optional<ShapeId> other;
    Working working;

    /// The blocker, or else the first contact. Null if the way is clear.
    [[nodiscard]] const Encounter* main_encounter() const;

    /// "Blocked", "t = 0.5", and a sentence or two on where.
    struct Outcome {
        std::string title, figure, text;
    };
    [[nodiscard]] Outcome outcome(const Scene& scene) const;

    /// What a game that tests once a frame makes of it, in a sentence or two.
    [[nodiscard]] std::string frames_text() const;
};

/// Where a steered shape has been, and what it ran into. The newest are last.
struct Trail {
    std::deque<Vec2> path;
    std::deque<Bump> bumps;

    /// Adds a place, and forgets the oldest.
    void go_to(Vec2 place);
};

}  // namespace graze
