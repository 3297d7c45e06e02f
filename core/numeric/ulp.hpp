#pragma once

#include <cmath>
#include <limits>

namespace graze {

/// The neighbouring double above `value` if `direction` is positive, else the one below.
[[nodiscard]] inline double next_double(double value, double direction) {
    return std::nextafter(value, std::copysign(std::numeric_limits<double>::infinity(), direction));
}

/// The spacing of doubles as large as `value`: one "unit in the last place".
[[nodiscard]] inline double ulp(double value) { return next_double(std::abs(value), 1) - std::abs(value); }

}  // namespace graze
