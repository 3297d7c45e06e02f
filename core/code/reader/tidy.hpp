#pragma once

#include "code/reader/tokens.hpp"

namespace graze {

/// Writes out `#define` macros, drops what surrounds a pasted test (logging, attributes, plain data types)
/// and gives one spelling to what has several. Throws FormulaError.
[[nodiscard]] std::vector<Token> tidied(const std::vector<Token>& tokens, Family language);

}  // namespace graze
