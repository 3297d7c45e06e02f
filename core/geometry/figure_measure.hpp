#pragma once

#include "geometry/figure.hpp"
#include "geometry/measure.hpp"

// Distances between figures. All are rounded; verdicts never depend on them.

namespace graze {

/// `measure` for any pair, but for the last rounding.
[[nodiscard]] Measurement measure_figures(const Shape& a, const Shape& b);

/// Where cores that do not cross come closest.
[[nodiscard]] Feature nearest_feature(const FigurePair& pair);
[[nodiscard]] Edge nearest_edge(const Figure& figure, Vec2 place);

/// How far apart the cores' shadows are on one of the `candidate_axes`; negative if they overlap.
[[nodiscard]] Wide gap_on_axis(const FigurePair& pair, const Feature& axis);
/// The candidate axis with the widest gap or the least overlap. There must be one.
[[nodiscard]] Feature best_axis(const FigurePair& pair);

}  // namespace graze
