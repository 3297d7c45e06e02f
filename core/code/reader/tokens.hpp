#pragma once

#include <span>

#include "code/reader/dialect.hpp"

namespace graze {

struct Token {
    /// A `directive` is a preprocessor line's first word, without its "#".
    enum class Kind { word, number, symbol, quoted, directive, end };

    Kind kind;
    /// Typographic operators such as "≤" are given in their plain spelling.
    std::string_view text;
    TextRange range;
    bool starts_line;
    /// The indentation of its line.
    std::size_t indent;
};

/// Drops comments, and ends with an `end` token. Throws FormulaError.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text, const Dialect& dialect,
                                          std::vector<std::string>& readings);
/// For telling the language: skips what it cannot read.
[[nodiscard]] std::vector<Token> rough_tokens(std::string_view text);

using Tokens = std::span<const Token>;

[[nodiscard]] bool token_is(Tokens tokens, std::size_t index, std::initializer_list<std::string_view> texts);
/// How many tokens reach the partner of the bracket at `opener`; 0 if it has none.
[[nodiscard]] std::size_t through_partner(Tokens tokens, std::size_t opener);
/// Puts `made` in the place of `written`.
void put_tokens(std::vector<Token> made, Tokens written, std::vector<Token>& into);

}  // namespace graze
