#pragma once

#include <optional>

#include "graze/sweep.hpp"

namespace graze {

/// Whether `block` is `shape` coming down onto the top of a one-way `platform`, which is all that one stops.
/// `down` is 1 if y runs down, and -1 if it runs up.
[[nodiscard]] bool lands_on(const Shape& shape, Vec2 move, const Shape& platform, const Impact& block,
                            double down);

}  // namespace graze
