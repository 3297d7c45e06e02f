#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Helpers for users' text, which is UTF-8 throughout.
namespace graze {

[[nodiscard]] inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// For matching: case-folded, with accents joined to their letters.
[[nodiscard]] std::string folded(std::string_view text);

[[nodiscard]] std::size_t character_count(std::string_view text);

/// Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::u32string to_code_points(std::string_view text);
[[nodiscard]] std::string from_code_points(std::u32string_view code_points);

/// One line that is safe to show: control characters are spelled out, as in JSON.
[[nodiscard]] std::string printable(std::string_view text);

/// Printable, in quotes, and cut short if long. For messages.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// For an attribute or the content of an element. Control characters that XML cannot hold become U+FFFD.
[[nodiscard]] std::string xml_escaped(std::string_view text);
/// One field, in quotes, that a spreadsheet will not take for a formula.
[[nodiscard]] std::string csv_field(std::string_view text);

/// FNV-1a: the same in every run and on every system. Saved files hold these, so it must never change.
[[nodiscard]] std::uint64_t stable_hash(std::string_view text);

/// Whether each of `words`, which spaces part, is somewhere in `text`.
[[nodiscard]] bool has_all_words(const std::string& text, std::string_view words);

/// "1 shape", "2 shapes"
[[nodiscard]] std::string counted(std::size_t count, std::string_view noun);
/// "1,200,000"
[[nodiscard]] std::string count_text(std::size_t count);

/// Orders names as people do: "tile 2" before "tile 10", whatever the letter case.
[[nodiscard]] bool natural_less(std::string_view a, std::string_view b);

}  // namespace graze
