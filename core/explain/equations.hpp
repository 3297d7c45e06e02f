#pragma once

#include "explain/derivation.hpp"
#include "numeric/traced.hpp"

// Writes trace entries as lines of math that stay true after rounding.
namespace graze {

/// The fewest significant digits at which `entry` reads true: a comparison keeps its order, and an equation's
/// numbers give about its result. There is a cap, past which `difference_line` speaks for a comparison.
[[nodiscard]] int digits_needed(const TraceEntry& entry);

/// `=` joins only what is equal as written; otherwise it is `≈`. A comparison that would not keep its order
/// at `digits` is written as a difference.
[[nodiscard]] Line equation_line(const TraceEntry& entry, int digits);

/// `left - right = …` for a comparison: readable however close the two are.
[[nodiscard]] Line difference_line(const TraceEntry& comparison);

/// "A.left", "dx"
[[nodiscard]] std::string symbol(const Traced& named);

/// "name = 40", or with `≈` if the value had to be rounded.
[[nodiscard]] std::string labelled_value(std::string_view name, DoubleDouble value);

}  // namespace graze
