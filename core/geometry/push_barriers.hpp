#pragma once

#include <span>
#include <vector>

#include "geometry/round_shape.hpp"

// Think of every move of A as a point. The moves at which a corner rests on an edge form a straight wall, and
// with a radius those at which two corners rest on each other form a ring. The nearest free move is the foot
// of the perpendicular on one of these, or a nook where two meet.

namespace graze {

/// A square of moves. Here all lengths are in units of about the longest escape, which keeps squares from
/// underflowing.
struct MoveSquare {
    Vec2 centre;
    double half = 0;

    [[nodiscard]] double radius() const { return half * 1.4142136; }
    [[nodiscard]] bool holds(Vec2 move, double margin) const {
        return std::abs(move.x - centre.x) <= half + margin && std::abs(move.y - centre.y) <= half + margin;
    }
};

/// A wall is the moves m with `normal · m = level`, and `normal × m` from `low` to `high`. A ring is those
/// one reach from `centre`.
struct Barrier {
    FeaturePair feature;
    bool is_ring = false;
    Vec2 normal;
    double level = 0, low = 0, high = 0;
    Vec2 centre;
};

/// A move that may be the nearest free one.
struct PushCandidate {
    Vec2 move;
    /// Leads away from the barriers that it is on.
    Vec2 outward;
    /// One of those barriers, and its normal there.
    FeaturePair feature;
    Vec2 normal;
};

class Barriers {
public:
    /// The most that a push is lengthened by, to survive rounding.
    static constexpr double most_ulps = 64;

    /// `step` is the ulp of the shapes' coordinates.
    Barriers(const RoundShapePair& pair, double unit, double step);

    /// Finds those that pass through `square`. False if it stopped at `most`. Adds what it looked at to
    /// `work`.
    bool gather(const MoveSquare& square, std::size_t most, std::size_t& work);
    /// Of very many that pass by `move`, keeps for each direction the one that reaches farthest.
    void thin_out(Vec2 move);

    [[nodiscard]] std::span<const Barrier> all() const { return found_; }
    /// How far `move` is on the blocked side.
    [[nodiscard]] double depth_behind(const Barrier& barrier, Vec2 move) const;
    /// The feet and the nooks of those gathered, in or at `square`.
    [[nodiscard]] std::vector<PushCandidate> candidates(const MoveSquare& square) const;

private:
    void add_walls(const FeaturePair& feature, const MoveSquare& square);
    void add_wall(const Barrier& wall, const MoveSquare& square);
    void add_rings(const FeaturePair& feature, const MoveSquare& square);
    [[nodiscard]] std::vector<Vec2> meetings(const Barrier& first, const Barrier& second) const;

    const RoundShapePair& pair_;
    double unit_;
    double step_;
    double reach_;
    /// More than the rounding of a barrier's place.
    double blur_;
    bool drops_doubles_ = true;
    std::vector<Barrier> found_;
};

}  // namespace graze
