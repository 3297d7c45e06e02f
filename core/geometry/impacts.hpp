#pragma once

#include <functional>

#include "geometry/round_shape.hpp"
#include "graze/sweep.hpp"

// Sweeps, for shapes known to be valid.

namespace graze {

/// A moment when a corner of one round shape comes within reach of a corner or an edge of the other.
struct FeatureImpact {
    Impact impact;
    FeaturePair feature;
    /// The corner of the other round shape that is met; empty if the feature's edge is met between its ends.
    std::optional<std::size_t> end;
};

/// Visits the impacts of round shapes that do not overlap yet, in no order: at least those up to the time
/// `until`, which `visit` may lower. The move is not (0, 0).
void for_each_impact(const RoundShapePair& pair, const DoubleDoubleVec& move, const double& until,
                     const std::function<void(const FeatureImpact&)>& visit);

/// A Sweep, with where each impact happens.
struct FeatureSweep {
    std::optional<FeatureImpact> contact;
    std::optional<FeatureImpact> block;
};
[[nodiscard]] FeatureSweep sweep_round_shapes(const RoundShapePair& pair, const DoubleDoubleVec& move);

[[nodiscard]] Sweep unchecked_sweep(const Shape& a, Vec2 move, const Shape& b);

/// Throws std::invalid_argument for a move that is not finite, or is beyond `max_magnitude`.
void require_valid_move(Vec2 move);

}  // namespace graze
