#pragma once

#include <algorithm>
#include <initializer_list>

#include "code/reader/syntax.hpp"
#include "code/reader/tidy.hpp"

namespace graze {

/// Steps through tokens and reads expressions. The statement parser is built on it.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, Dialect read_as)
        : dialect(std::move(read_as)), tidied_(tidied(tokenize(text, dialect, readings), dialect)) {}

    [[nodiscard]] Syntax expression();
    /// `a` or `a, b`.
    [[nodiscard]] Syntax expression_list();

    using Texts = std::initializer_list<std::string_view>;
    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
    }
    [[nodiscard]] bool at(Texts texts, std::size_t ahead = 0) const;
    [[nodiscard]] bool at_name(std::size_t ahead = 0) const;
    [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
    const Token& take();
    bool accept(Texts texts);
    /// Takes the partner of `opener`, or fails.
    void close(const Token& opener, std::string_view closer);
    [[nodiscard]] const std::vector<DeclaredField>& declared_fields() const { return tidied_.fields; }
    [[noreturn]] void unexpected(std::string_view wanted) const;

    /// A node from `begin` to the last token taken.
    [[nodiscard]] Syntax node(Syntax::Kind kind, std::string_view text, std::size_t begin,
                              std::vector<Syntax> parts = {}) const;

    /// Counts a level of nesting while it lives.
    class Nested {
    public:
        explicit Nested(ExpressionParser& parser);
        Nested(const Nested&) = delete;
        Nested& operator=(const Nested&) = delete;
        ~Nested() { --depth_; }

    private:
        int& depth_;
    };

    const Dialect dialect;
    std::vector<std::string> readings;
    /// The indentation of the statement being read.
    std::size_t statement_indent = 0;
    /// Within `Vector2 v(x, y)`, where a comma is no operator.
    bool is_declaring = false;

private:
    [[nodiscard]] bool caret_is_power() const { return dialect.is_lua() || dialect.is_plain(); }
    [[nodiscard]] bool at_cast() const;
    [[nodiscard]] bool chains_comparisons() const;
    [[nodiscard]] bool continues_expression() const;
    [[nodiscard]] std::size_t level_of_next() const;

    Syntax binary(std::size_t least_level);
    Syntax comparisons(Syntax first, std::size_t level);
    Syntax unary();
    Syntax power(Syntax base, std::size_t begin);
    Syntax postfix();
    Syntax primary();
    Syntax new_list();
    Syntax subscript(Syntax list, std::size_t begin);
    Syntax comprehension(Syntax item);
    Syntax list_item(bool in_braces);
    Syntax any_or_all(std::string_view symbol, Syntax list, std::size_t begin);
    std::vector<Syntax> bracketed_list(std::string_view closer);

    Tidied tidied_;
    Tokens tokens_ = tidied_.tokens;
    std::size_t next_ = 0;
    /// Python has no && or ||. In any other spelling, such as ∧, they are mathematics.
    bool has_c_logic_ = std::ranges::any_of(tokens_, [](const Token& token) {
        return (token.text == "&&" || token.text == "||") && token.range.end - token.range.begin == 2;
    });
    int depth_ = 0;
    int open_brackets_ = 0;
};

/// A vector of nodes, moved in; a braced list would copy each whole subtree.
template <class... Nodes>
std::vector<Syntax> children(Nodes&&... nodes) {
    std::vector<Syntax> all;
    (all.push_back(std::forward<Nodes>(nodes)), ...);
    return all;
}

}  // namespace graze
