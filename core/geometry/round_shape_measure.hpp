#pragma once

#include "geometry/measure.hpp"
#include "geometry/prepared_shape.hpp"
#include "geometry/round_shape.hpp"

// Distances between round shapes. All are rounded; verdicts never depend on them.

namespace graze {

/// `measure` for any pair, but for the last rounding.
[[nodiscard]] Measurement measure_round_shapes(const PreparedShape& a, const PreparedShape& b);
/// For overlapping shapes: `Measurement::checked_push`, however long A is.
[[nodiscard]] std::optional<Vec2> checked_push_of(const PreparedShape& a, const PreparedShape& b);
/// For a convex pair: all of a Measurement but its verdict.
[[nodiscard]] Measurement measure_convex(const RoundShapePair& pair);

/// Where cores that do not cross come closest.
[[nodiscard]] FeaturePair nearest_feature(const RoundShapePair& pair);
[[nodiscard]] Edge nearest_edge(const RoundShape& round_shape, Vec2 place);

/// How far apart the cores' shadows are on one of the `candidate_axes`; negative if they overlap.
[[nodiscard]] DoubleDouble gap_on_axis(const RoundShapePair& pair, const FeaturePair& axis);
/// The candidate axis with the widest gap or the least overlap. There must be one.
[[nodiscard]] FeaturePair best_axis(const RoundShapePair& pair);

}  // namespace graze
