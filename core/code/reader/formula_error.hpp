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
    /// The text may be good code that is beyond the reader. `what` then ends by offering the runner.
    bool needs_runner = false;
};

/// Gives up on code that the reader cannot compute as its language would.
[[noreturn]] void refuse(TextRange range, std::string_view cause);

/// " Did you mean "x"?" for the one of `known` that `word` is most likely a slip for, or nothing.
[[nodiscard]] std::string suggestion(std::string_view word, const std::vector<std::string>& known);

/// Adds `reading` unless it is there.
void note_reading(std::vector<std::string>& readings, std::string reading);

[[nodiscard]] bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

}  // namespace graze
