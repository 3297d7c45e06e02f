#pragma once

#include "code/reader/tokens.hpp"

namespace graze {

/// Writes out macros and aliases of types, and drops what `#if` leaves out. Throws FormulaError.
[[nodiscard]] std::vector<Token> preprocessed(Tokens tokens);

/// The length of a statement that only logs, without its ";"; 0 for any other.
[[nodiscard]] std::size_t logging_length(Tokens rest);

}  // namespace graze
