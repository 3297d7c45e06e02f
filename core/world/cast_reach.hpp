#pragma once

// The broad phase of a cast: which boxes of a BoxTree a moving box may meet in a stretch of time.

#include <array>
#include <cmath>
#include <cstdint>

#include "world/box_tree.hpp"

namespace graze {

/// Around all that `box` passes over, even if it and `move` were rounded.
[[nodiscard]] inline Bounds swept_box(const Bounds& box, Vec2 move) {
    const Vec2 slack = Vec2{std::abs(box.min.x) + std::abs(box.max.x) + std::abs(move.x),
                            std::abs(box.min.y) + std::abs(box.max.y) + std::abs(move.y)} *
                           0x1p-48 +
                       Vec2{1e-300, 1e-300};
    const Vec2 half = move * 0.5;
    const Vec2 spread = Vec2{std::abs(half.x), std::abs(half.y)} + slack;
    return {box.min + half - spread, box.max + half + spread};
}

/// Shapes or nodes, each with a time that is no later than when the cast first meets it.
struct Reached {
    static constexpr std::size_t room = 128;

    std::size_t count = 0;
    std::array<std::uint32_t, room> ids;
    std::array<float, room> entries;
};

/// The slab test in a node's floats. It errs only towards a meeting, and an early one.
class CastReach {
public:
    CastReach(const BoxTree& tree, const Bounds& box, Vec2 move);

    struct Stretch {
        float from, to;
    };
    struct Outcome {
        /// No shape that was left for later is met before this.
        float next;
        std::size_t leaves;
        /// False if there was no room for them all. Then the rest means nothing.
        bool is_whole;
    };
    /// Finds at least the shapes that are first met in `stretch`. It goes down a level at a time, so that the
    /// nodes of a level are all fetched at once.
    Outcome gather(Stretch stretch, Reached& shapes) const;

private:
    struct Plain;
    struct Avx2;
    template <class Lanes>
    Outcome gather_by(Stretch stretch, Reached& shapes) const;
    Outcome gather_with_avx2(Stretch stretch, Reached& shapes) const;

    const BoxTree& tree_;
    Bounds box_;
    Vec2 move_;
    /// The box's front on x and y, and then its back. Each reaches a place p at the time `(p - side) * rate`.
    std::array<double, 4> sides_;
    /// For each of those, the way that is outwards: 1 or -1.
    std::array<float, 4> outwards_;
    float rate_x_, rate_y_;
    BoxNode::Side BoxNode::*near_x_, BoxNode::*far_x_, BoxNode::*near_y_, BoxNode::*far_y_;
};

}  // namespace graze
