#pragma once

#include "motion/path.hpp"

namespace graze {

/// A contact that stopped a walker.
struct Bump {
    Vec2 point;
    Vec2 normal;
    /// A push that sweep and slide would not have given: the corner of a tile in a flat floor, say.
    bool is_snag = false;
};

/// A shape that is steered through a scene as in a game, one frame at a time. Its pace follows its size.
class Walker {
public:
    static constexpr double frame_seconds = 1.0 / 60;

    struct Controls {
        /// -1, 0 or 1 on each axis. With gravity, up is a jump.
        Vec2 steering;
        bool gravity = false;
        /// Move, then push out along the shortest axis, in place of sweep and slide.
        bool naive = false;
        /// 1 if y runs down, and -1 if it runs up. Steering is as seen on the screen.
        double down = 1;
    };

    /// `size` is the length that speeds are multiples of.
    Walker(Shape shape, double size) : start_(std::move(shape)), size_(size) {}

    std::vector<Bump> step(const Controls& controls, const ContactSet& set, const IsObstacle& is_obstacle);

    [[nodiscard]] Shape shape() const { return translated(start_, offset_); }

private:
    void accelerate(const Controls& controls);
    std::vector<Bump> sweep_and_slide(Vec2 move, const ContactSet& set, const IsObstacle& is_obstacle);
    std::vector<Bump> push_out_of_all(const ContactSet& set, const IsObstacle& is_obstacle,
                                      double fallen = 0);

    /// Always moved from here, so that a polygon's rounding does not build up.
    Shape start_;
    Vec2 offset_;
    Vec2 velocity_;
    double size_;
    double down_ = 1;
    bool is_grounded_ = false;
};

}  // namespace graze
