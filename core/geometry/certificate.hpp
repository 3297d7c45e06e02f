#pragma once

#include "geometry/round_shape.hpp"

// The exact verdict of any two round shapes.

namespace graze {

/// A verdict, and what settled it.
struct Certificate {
    enum class By {
        axis,      ///< The shadows on the axis across the feature's edge.
        crossing,  ///< A's edge from the feature's corner crosses B's edge.
        corner,    ///< The feature's corner is on its edge.
        inside,    ///< No outlines meet, and the feature's corner is inside the other round shape.
        reach,     ///< The cores are apart; unless the round shapes are too, the feature is within reach.
    };

    Verdict verdict = Verdict::separate;
    By by = By::reach;
    FeaturePair feature;
};

[[nodiscard]] Certificate certify(const RoundShape& a, const RoundShape& b);
/// As if both radii were 0.
[[nodiscard]] Certificate certify_cores(const RoundShapePair& pair);

/// For two convex round shapes: each edge, with the corner of the other round shape that is farthest behind
/// it. A segment counts as two edges, one each way. A's edges come first.
[[nodiscard]] std::vector<FeaturePair> candidate_axes(const RoundShapePair& pair);

/// Where the outlines of the cores meet: stretches that they share, and points as edges of no length.
/// Rounded, and at most `most` of them.
[[nodiscard]] std::vector<Edge> outline_meetings(const RoundShapePair& pair, std::size_t most);

}  // namespace graze
