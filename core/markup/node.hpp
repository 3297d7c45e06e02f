#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace graze {

inline constexpr std::size_t max_markup_depth = 64;
/// Values held at one time. Those handed to a JsonElementReader are let go one element at a time.
inline constexpr std::size_t max_markup_values = 4'000'000;

/// A part of a JSON or XML text, which remembers where it stood and how its numbers were spelled.
/// An XML element is an object whose key is its tag and whose text is its content. An attribute is a string
/// that spans what is between its quotes.
struct MarkupNode {
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    double number = 0;
    /// A string's value, or the spelling of a number, a boolean or null.
    std::string text;
    /// Its key, if it is a member of an object.
    std::string key;
    std::vector<MarkupNode> children;
    /// Byte offsets in the source.
    std::size_t begin = 0;
    std::size_t end = 0;

    /// The member called `name` or, failing that, one that differs only in letter case or outer spaces.
    /// Throws Failure if there are two equally good ones.
    [[nodiscard]] const MarkupNode* member(std::string_view name, const Source& source) const;

    /// For messages: "a list", "the text "abc"".
    [[nodiscard]] std::string description() const;
};

/// Whether `key` is `name` but for letter case and a few outer spaces.
[[nodiscard]] bool is_spelling_of(std::string_view key, std::string_view name);

}  // namespace graze
