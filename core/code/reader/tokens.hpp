#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace graze {

/// Byte offsets into a formula's text.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// A formula that cannot be read. `what` gives the cause and, where there is one, a suggestion.
class FormulaError : public std::runtime_error {
public:
    FormulaError(TextRange where, const std::string& cause) : std::runtime_error(cause), range(where) {}

    TextRange range;
};

/// `unknown` is text that could be any of them, such as a bare expression. `c_family` is C, C++, C# and Java.
enum class Family { unknown, c_family, javascript, python, lua };

[[nodiscard]] std::string_view name(Family language);

struct Token {
    enum class Kind { word, number, symbol, quoted, end };

    Kind kind;
    /// Typographic operators such as "≤" are given in their plain spelling.
    std::string_view text;
    TextRange range;
    bool starts_line;
    /// The indentation of its line.
    std::size_t indent;
};

/// Goes by words and operators that only some languages have.
[[nodiscard]] Family guess_language(std::string_view text);

/// Drops comments, and ends with an `end` token. Throws FormulaError.
[[nodiscard]] std::vector<Token> tokenize(std::string_view text, Family language);

/// " Did you mean "x"?" for the one of `known` that `word` is most likely a slip for, or nothing.
[[nodiscard]] std::string suggestion(std::string_view word, const std::vector<std::string>& known);

}  // namespace graze
