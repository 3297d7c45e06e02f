#pragma once

#include <string>

#include "numeric/exact.hpp"

namespace graze {

/// A number as written, with the value that the writing really has.
struct Decimal {
    std::string text;
    Exact value;
};

/// `value` to `digits` significant digits, without trailing zeros. Below 1e21 the whole part is never
/// rounded away, and from 1e-6 up there is no exponent.
[[nodiscard]] Decimal to_decimal(const Exact& value, int digits);
/// The text of that for a double, far more quickly.
[[nodiscard]] std::string decimal_text(double value, int digits);

}  // namespace graze
