#pragma once

#include "geometry/figure.hpp"

// The exact verdict of any two figures.

namespace graze {

/// A verdict, and what settled it.
struct Ruling {
    enum class By {
        axis,      ///< The shadows on the axis across the feature's edge.
        crossing,  ///< A's edge from the feature's corner crosses B's edge.
        corner,    ///< The feature's corner is on its edge.
        inside,    ///< No outlines meet, and the feature's corner is inside the other figure.
        reach,     ///< The cores are apart; unless the figures are too, the feature is within reach.
    };

    Verdict verdict = Verdict::separate;
    By by = By::reach;
    Feature feature;
};

[[nodiscard]] Ruling rule(const Figure& a, const Figure& b);
/// As if both radii were 0.
[[nodiscard]] Ruling rule_on_cores(const FigurePair& pair);

/// For two convex figures: each edge, with the corner of the other figure that is farthest behind it. A
/// segment counts as two edges, one each way. A's edges come first.
[[nodiscard]] std::vector<Feature> candidate_axes(const FigurePair& pair);

/// Where the outlines of the cores meet: stretches that they share, and points as edges of no length.
/// Rounded, and at most `most` of them.
[[nodiscard]] std::vector<Edge> outline_meetings(const FigurePair& pair, std::size_t most);

}  // namespace graze
