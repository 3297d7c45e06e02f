#pragma once

#include <string_view>
#include <vector>

namespace graze {

struct CodeSpan {
    enum class Kind { comment, text, number, keyword };

    std::size_t begin;
    std::size_t end;
    Kind kind;
};

/// The stretches of `code` that get a colour, in order. It goes by the look of the text alone, so it also
/// serves code that is half typed. `language` is a Language::id, or empty for any. A soft break does not end
/// a line.
[[nodiscard]] std::vector<CodeSpan> colour_spans(std::string_view code, std::string_view language);

}  // namespace graze
