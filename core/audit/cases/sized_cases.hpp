#pragma once

#include <array>

#include "audit/query.hpp"

namespace graze {

/// `pair`, laid out much as it is, for code that has the size of a rect or a circle as a constant. `index`
/// varies where A falls.
[[nodiscard]] ShapePair with_fixed_sizes(ShapePair pair, const std::array<FixedSize, 2>& fixed,
                                         std::size_t index);

}  // namespace graze
