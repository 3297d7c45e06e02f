#pragma once

#include "explain/board/term_text.hpp"

// Writes terms as lines that a calculator agrees with. A result has two decimals or, below 1, three digits.
// The numbers that go into it get as many more as it takes to reach it. `=` joins only what is equal as
// written; otherwise it is `≈`.
namespace graze {

/// "t = formula = numbers = result". With a constant for `symbol`, the line starts at the formula.
[[nodiscard]] Line definition_line(const MathTerm& symbol, const MathTerm& formula);
/// "P = (3, 4)"
[[nodiscard]] Line value_line(const MathTerm& symbol);
/// `left < right`, in symbols and in numbers.
[[nodiscard]] Line comparison_line(const MathTerm& left, const MathTerm& right);

/// "d = 32"
[[nodiscard]] std::string value_label(const MathTerm& symbol);

}  // namespace graze
