#pragma once

#include "geometry/round_shape.hpp"
#include "graze/sweep.hpp"

namespace graze {

/// Two cores seen from very near a point that is on both outlines, where each is a wedge, a half-plane or a
/// line. That tells a touch from an overlap, and a move that slides from one that is blocked.
class Wedges {
public:
    /// Where the point is on one round shape: at a corner, or within the edge that starts there.
    struct Spot {
        std::size_t corner;
        bool within_edge;
    };

    Wedges(const RoundShapePair& pair, Spot on_a, Spot on_b);
    /// The feature's corner must lie on its edge.
    [[nodiscard]] static Wedges at(const RoundShapePair& pair, const FeaturePair& feature);

    [[nodiscard]] bool overlap() const;
    /// The normals of the lines through the point that have A on one side and B on the other.
    [[nodiscard]] std::vector<Vec2> normals() const;

    struct Response {
        Effect effect;
        Vec2 normal;
    };
    /// What these do to a move of A, which is not (0, 0). They must not overlap.
    [[nodiscard]] Response to_move(const DoubleDoubleVec& move) const;

private:
    /// For each convex part of A and each of B, the directions of the lines that part them, with B on their
    /// right. Two lone points have no entry.
    std::vector<std::vector<Edge>> partings_;
};

}  // namespace graze
