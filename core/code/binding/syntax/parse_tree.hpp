#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "code/languages/language.hpp"

namespace graze::usercode {

inline constexpr std::size_t max_code_depth = 300;

/// A node of tree-sitter's concrete syntax tree. Comments are left out.
struct Node {
    std::string_view type;
    /// Its role in its parent; may be empty.
    std::string_view field;
    std::string_view text;
    std::size_t begin = 0;
    std::size_t line = 0;
    /// False for keywords and punctuation.
    bool named = false;
    std::vector<Node> children;

    [[nodiscard]] std::size_t end() const { return begin + text.size(); }
    /// `types` and `fields` are lists with spaces between.
    [[nodiscard]] bool is(std::string_view types) const { return is_among(type, types); }
    /// The first child that fits, or null.
    [[nodiscard]] const Node* in_field(std::string_view fields) const;
    [[nodiscard]] const Node* of_type(std::string_view types) const;
    /// Empty if there is no such child.
    [[nodiscard]] std::string_view text_of(std::string_view fields) const;
    [[nodiscard]] std::vector<const Node*> named_children() const;
};

struct ParseTree {
    Node root;
    /// How many places the grammar could not make sense of.
    std::size_t errors = 0;
};

/// The tree points into `text`. Throws Failure, as `name`, if it nests too deeply or takes too long.
[[nodiscard]] ParseTree parse_tree(const Language& language, std::string_view text, const std::string& name);

/// `text` as the language wants it: without an indentation common to all lines, and with a class around bare
/// methods. Every line keeps its number.
[[nodiscard]] std::string made_whole(const Language& language, std::string_view text,
                                     const std::string& name);

/// What the class around bare methods is called.
inline constexpr std::string_view wrapper_class = "Pasted";

}  // namespace graze::usercode
