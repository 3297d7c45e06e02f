#pragma once

#include <functional>

#include "explain/board/math_term.hpp"
#include "explain/working.hpp"
#include "numeric/decimal.hpp"

// Writes one term, in symbols or in rounded numbers. math_lines.hpp and explain/equations.hpp make lines of
// these, and differ in how many digits they give.
namespace graze {

/// Two decimals or, below 1, three digits, and `extra` digits more. A short number is not rounded.
[[nodiscard]] Decimal brief_decimal(const Exact& value, int extra);
[[nodiscard]] std::string brief_text(const MathValue& value);

using NumberWriter = std::function<Decimal(const Exact&)>;
/// `term` with each of its numbers rounded as it is written, and named by that writing. Its value is what a
/// reader gets from those numbers.
[[nodiscard]] MathTerm as_written(const MathTerm& term, const NumberWriter& write);
/// Whether the writing loses nothing. "0.1" counts as the name of the double nearest to it.
[[nodiscard]] bool names_exactly(const Exact& written, const Exact& value);
/// That, for every number of `term`.
[[nodiscard]] bool loses_nothing(const MathTerm& written, const MathTerm& term);

/// `start`, and then `term` with the brackets that it needs.
[[nodiscard]] Phrase phrase_of(Phrase start, const MathTerm& term);
/// "= term" or "≈ term"
[[nodiscard]] Phrase joined_by(bool is_equal, const MathTerm& term);
/// "left < right"
[[nodiscard]] Phrase comparison_phrase(const MathTerm& left, const MathTerm& right);

}  // namespace graze
