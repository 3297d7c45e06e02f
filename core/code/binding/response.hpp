#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "code/binding/operand.hpp"

namespace graze::usercode {

/// The value of the result's row until the code has run.
inline constexpr std::string_view open_result = "auto";
/// The root of the paths to what a function returns.
inline constexpr std::string_view returned_root = "returned";

/// How to make an answer from what a call gives back and changes, such as
/// "time(returned.t) -normal(returned.n.x, returned.n.y)". docs/languages.md lists the terms.
struct ResponseReading {
    struct Term {
        std::string word;
        std::vector<std::string> paths;
        bool is_negated = false;
    };
    std::vector<Term> terms;

    /// The first with one of `words`, or null.
    [[nodiscard]] const Term* find(std::string_view words) const;
    [[nodiscard]] std::string text() const;
    /// It says only whether there is a hit.
    [[nodiscard]] bool is_yes_or_no() const { return terms.size() == 1 && terms[0].word == "hit"; }
    /// A sentence for each term.
    [[nodiscard]] std::vector<std::string> sentences(QueryKind query) const;
};

/// Empty unless it is well formed, and answers `query`.
[[nodiscard]] std::optional<ResponseReading> parse_reading(std::string_view text, QueryKind query);

}  // namespace graze::usercode
