#pragma once

#include "numeric/double_double.hpp"

namespace graze {

// How far off a worked-out place may be, as a share of the numbers that went into it.
inline constexpr double double_noise = 0x1p-49;
inline constexpr double double_double_noise = 0x1p-96;

/// With 0 for a coordinate that is nothing but rounding error: a corner at 0 must not come out as 7e-32.
[[nodiscard]] inline DoubleDoubleVec without_noise(const DoubleDoubleVec& place, double noise) {
    return {std::abs(place.x.high) <= noise ? 0 : place.x, std::abs(place.y.high) <= noise ? 0 : place.y};
}

}  // namespace graze
