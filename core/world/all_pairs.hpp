#pragma once

#include <functional>
#include <span>

#include "world/shape_list.hpp"

namespace graze {

/// Hands over, a batch at a time and in no order, every pair of `shapes` that meet, as ids with `a < b`.
/// Ends, with false, when `take` returns false. The shapes must be valid. Memory follows the shapes, not the
/// pairs.
bool find_all_pairs(const ShapeList& shapes, const std::function<bool(std::span<const Pair>)>& take);

}  // namespace graze
