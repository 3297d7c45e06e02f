#pragma once

#include <graze/world.hpp>

#include <functional>
#include <span>

namespace graze {

/// Visits every pair of valid `shapes` that meet, as indices with `a < b`, sorted. Keeps none of them, so
/// memory follows the shapes and not the pairs.
void for_each_meeting_pair(std::span<const Shape> shapes, const std::function<void(const Pair&)>& visit);

}  // namespace graze
