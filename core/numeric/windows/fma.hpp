#pragma once

namespace graze {

/// `a * b + c`, rounded once, for a processor that has no instruction for it.
[[nodiscard]] double rational_fma(double a, double b, double c);

}  // namespace graze
