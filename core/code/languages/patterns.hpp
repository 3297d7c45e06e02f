#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The regular expressions and templates of the language files. Patterns are ECMAScript, and see one line at a
// time.
namespace graze::usercode {

struct Rewrite {
    std::string pattern;
    std::string replacement;
    /// It is not made in a text that has this anywhere.
    std::string unless;
};

/// False for an empty pattern.
[[nodiscard]] bool is_found(std::string_view pattern, std::string_view text);
/// The groups of the first match, from group 1. Empty if there is none.
[[nodiscard]] std::vector<std::string> groups_of(std::string_view pattern, std::string_view text);
[[nodiscard]] std::string rewritten(std::string_view text, const std::vector<Rewrite>& rewrites);

using Fillings = std::initializer_list<std::pair<std::string_view, std::string_view>>;
/// Replaces each `$name` or `${name}` that has a filling. Fillings are not searched in their turn.
[[nodiscard]] std::string filled(std::string_view form, Fillings fillings);

/// Trimmed, and without the empty parts.
[[nodiscard]] std::vector<std::string> split(std::string_view text, char separator);
/// Without their line ends. Empty lines are kept.
[[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text);

/// Whether `word` is one of `words`, which spaces part.
[[nodiscard]] bool is_among(std::string_view word, std::string_view words);
/// A letter of any script, a digit or an underscore.
[[nodiscard]] bool is_name_character(char c);
/// Each run of such characters.
[[nodiscard]] std::vector<std::string_view> names_in(std::string_view text);

}  // namespace graze::usercode
