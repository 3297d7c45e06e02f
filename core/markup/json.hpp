#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace graze {

inline constexpr std::size_t max_json_depth = 64;
/// Values held at one time. Those handed to a JsonElementReader are let go one element at a time.
inline constexpr std::size_t max_json_values = 4'000'000;

/// A JSON value that remembers where it stood and how its numbers were spelled.
struct Json {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    double number = 0;
    /// A string's value, or the spelling of a number, a boolean or null.
    std::string text;
    /// Its key, if it is a member of an object.
    std::string key;
    std::vector<Json> children;
    /// Byte offsets in the source.
    std::size_t begin = 0;
    std::size_t end = 0;

    /// The member called `name` or, failing that, one that differs only in letter case or outer spaces.
    /// Throws Failure if there are two equally good ones.
    [[nodiscard]] const Json* member(std::string_view name, const Source& source) const;

    /// For messages: "a list", "the text "abc"".
    [[nodiscard]] std::string description() const;
};

/// Whether `key` is `name` but for letter case and a few outer spaces.
[[nodiscard]] bool is_spelling_of(std::string_view key, std::string_view name);

/// Offered each element of a top-level list, or of a list in the top-level object, with the list's key.
/// An element that it takes (by returning true) is left out of the result.
using JsonElementReader =
    std::function<bool(const Json& root, std::string_view list_key, const Json& element)>;

/// Reads JSON with `//` and `/* */` comments. Throws Failure.
[[nodiscard]] Json parse_json(const Source& source, const JsonElementReader& read_element = {});

/// For levels: a list of numbers under one of `keys` gets no children. Its `text` has them, with commas
/// between.
[[nodiscard]] Json parse_json_packed(const Source& source, std::span<const std::string_view> keys);

struct JsonComment {
    std::size_t line_begin;  ///< Offset of the line that it starts on.
    std::string text;        ///< One line, without its markers.
};

[[nodiscard]] std::vector<JsonComment> json_comments(std::string_view text);

/// On one line.
[[nodiscard]] std::string json_text(const Json& value);
/// In quotes, escaped. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

}  // namespace graze
