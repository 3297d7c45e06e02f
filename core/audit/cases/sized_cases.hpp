#pragma once

#include <array>

#include "audit/query.hpp"

namespace graze {

/// `pair`, laid out much as it is, for code that has the size of a rect or a circle as a constant. `index`
/// varies where A falls.
[[nodiscard]] ShapePair with_fixed_sizes(ShapePair pair, const std::array<FixedSize, 2>& fixed,
                                         std::size_t index);

/// Each capsule is swung about its first end, to stand upright or to lie flat.
[[nodiscard]] ShapePair with_stances(ShapePair pair, const std::array<Stance, 2>& stances);

}  // namespace graze
