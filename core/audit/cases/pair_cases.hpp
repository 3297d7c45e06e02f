#pragma once

#include <vector>

#include "audit/query.hpp"

// Two shapes, placed so as to break collision code.
namespace graze {

/// Always the same for the same arguments. Any run of a few hundred has every layout and sort of number in
/// it.
[[nodiscard]] ShapePair pair_case(OperandPair kinds, CaseSort sort, std::size_t index);

/// `pair` with one thing changed in each: its place, scale, direction, winding or first corner.
[[nodiscard]] std::vector<ShapePair> variations_of(const ShapePair& pair, OperandPair kinds);

/// `pair` in a mirror along `axis`, or with x and y exchanged.
[[nodiscard]] std::vector<ShapePair> reflections_of(const ShapePair& pair);

}  // namespace graze
