#pragma once

#include <vector>

#include "audit/cases/random_shapes.hpp"
#include "audit/query.hpp"

// Two shapes, placed so as to break collision code.
namespace graze {

/// Always the same for the same arguments. Any run of a few hundred has every layout and sort of number in
/// it.
[[nodiscard]] ShapePair pair_case(OperandPair kinds, CaseSort sort, std::size_t index);

/// The two steps of that, for a query that adds to the pair between them.
[[nodiscard]] ShapePair whole_number_pair(OperandPair kinds, std::size_t index, CaseDice& dice);
[[nodiscard]] ShapePair on_numbers_of_sort(ShapePair whole, OperandPair kinds, CaseSort sort, CaseDice& dice);
[[nodiscard]] CaseDice dice_for_case(CaseSort sort, std::size_t index);

enum class Mirror { x, y, diagonal };
/// In a mirror at the origin, which reverses x or y, or exchanges them.
[[nodiscard]] ShapePair reflected_case(const ShapePair& pair, Mirror mirror);

/// `pair` with one thing changed in each: its place, scale, direction, winding or first corner.
[[nodiscard]] std::vector<ShapePair> variations_of(const ShapePair& pair, OperandPair kinds);

/// `pair` in each mirror, moved back to the origin.
[[nodiscard]] std::vector<ShapePair> reflections_of(const ShapePair& pair);

}  // namespace graze
