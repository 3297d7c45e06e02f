#pragma once

#include <vector>

#include "audit/query.hpp"

// What shrinking a counterexample aims at, and the steps that it may take.
namespace graze {

/// Lower for a case that is easier to read and to see: few numbers that are small, whole and not negative,
/// and outlines that do not hide each other.
[[nodiscard]] double awkwardness(const ShapePair& pair);

/// What to add to that when the gap or the overlap, `error` wide, is hard to see beside the shapes.
[[nodiscard]] double faintness(const ShapePair& pair, double error);

/// Cases a step from `pair`, most of them plainer. Some may not be valid.
[[nodiscard]] std::vector<ShapePair> simplifications_of(const ShapePair& pair);

}  // namespace graze
