#pragma once

#include "audit/query.hpp"

// The situations that a fault of response code may depend on.
namespace graze {

[[nodiscard]] std::vector<Trait> push_traits(const ShapePair& pair, OperandPair kinds);
[[nodiscard]] std::vector<Trait> sweep_traits(const ShapePair& pair, OperandPair kinds, bool is_ray);
[[nodiscard]] std::vector<Trait> move_traits(const ShapePair& pair);

}  // namespace graze
