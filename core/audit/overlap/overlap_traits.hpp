#pragma once

#include "audit/query.hpp"

namespace graze {

/// How two shapes lie, what they are like, and what their numbers are like.
[[nodiscard]] std::vector<Trait> overlap_traits(const ShapePair& pair, OperandPair kinds);

}  // namespace graze
