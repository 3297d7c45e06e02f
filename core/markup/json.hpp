#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "markup/node.hpp"

namespace graze {

struct JsonComment {
    std::size_t line_begin;  ///< Offset of the line that it starts on.
    std::string text;        ///< One line, without its markers.
};

/// Offered each element of a top-level list, or of a list in the top-level object, with the list's key.
/// An element that it takes (by returning true) is left out of the result.
using JsonElementReader =
    std::function<bool(const MarkupNode& root, std::string_view list_key, const MarkupNode& element)>;

/// Called with the end of an element that was taken. It may read more of that list's elements by itself, if
/// they are valid and have no comments. It returns the end of the last, where parsing goes on.
using JsonRunReader = std::function<std::size_t(std::size_t)>;

/// Reads JSON with `//` and `/* */` comments. Throws Failure. By the time that an element is offered,
/// `comments` has all that start on or before its last line.
[[nodiscard]] MarkupNode parse_json(const Source& source, const JsonElementReader& read_element = {},
                                    std::vector<JsonComment>* comments = nullptr,
                                    const JsonRunReader& read_run = {});

/// Shows `is_wanted` the keys of the outermost object in turn, and says whether it wanted one. Keeps nothing,
/// and stops quietly at bad JSON.
[[nodiscard]] bool find_outer_key(const Source& source,
                                  const std::function<bool(std::string_view)>& is_wanted);

/// For levels: a list of numbers under one of `keys` gets no children. Its `text` has them, with commas
/// between. A list under `folded_key`, in an object within the outermost, is checked but left empty.
[[nodiscard]] MarkupNode parse_json_packed(const Source& source, std::span<const std::string_view> keys,
                                           std::string_view folded_key = {});
[[nodiscard]] bool is_folded(const MarkupNode& list);
/// A folded list of `source`, with its elements.
[[nodiscard]] MarkupNode unfold_json(const Source& source, std::span<const std::string_view> keys,
                                     const MarkupNode& list);

/// On one line.
[[nodiscard]] std::string json_text(const MarkupNode& value);
/// In quotes, escaped. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

}  // namespace graze
