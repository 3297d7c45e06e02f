#pragma once

#include "code/reader/tokens.hpp"

// A formula as written, before its names mean anything.
namespace graze {

/// Brackets and blocks within one another.
inline constexpr int max_formula_nesting = 64;
/// Operators within one another, as in a long sum.
inline constexpr int max_formula_height = 200;

struct Syntax {
    enum class Kind {
        number,  ///< `text` is its spelling.
        name,
        quoted,
        member,  ///< children[0].text
        index,   ///< children[0][children[1]]
        call,    ///< children[0](the rest)
        unary,   ///< `text` is "-", "+" or "!".
        binary,  ///< `text` is the operator; "**" for any power, "&&" and "||" for and and or.
        chain,   ///< Python's `a < b < c`: comparisons, each sharing an operand with the next.
        choice,  ///< condition, if true, if false
        cast,    ///< To the type `text`.
        tuple,
        keyed,    ///< `text: children[0]`, in braces.
        block,    ///< `text` is "{" if what it declares ends with it.
        declare,  ///< The name children[0], of the type `text`, with children[1] as its value if there is
                  ///< one.
        assign,   ///< children[0], a name, a member or a tuple of names, gets children[1].
        branch,   ///< condition, then, and perhaps else
        answer,   ///< `text` is "return", "return;" if it has no value, or empty for a bare expression.
    };

    Kind kind;
    std::string_view text;
    TextRange range;
    std::vector<Syntax> children;
    int height = 1;
};

struct Parameter {
    std::string_view name;
    /// The last word of its type; empty if it has none.
    std::string_view type;
    TextRange range;
};

struct Function {
    std::string_view name;
    std::vector<Parameter> parameters;
    Syntax body;
    /// Assignments that give the last parameters their default values.
    std::vector<Syntax> defaults;
};

/// It points into the text that it was parsed from.
struct ParsedFormula {
    Family language;
    /// The test itself: the function that no other calls, or the statements outside any function.
    Function main;
    std::vector<Function> helpers;
    /// How text that languages disagree on was read.
    std::vector<std::string> readings;
    /// How many of the first statements of `main` stand outside it, where helpers see them too.
    std::size_t constant_count = 0;
};

/// Throws FormulaError.
[[nodiscard]] ParsedFormula parse_formula(std::string_view text);

/// Calls `visit(node, parent)` on `root` and all within it, in the order written. `root` has a null parent.
template <class Visitor>
void walk(const Syntax& root, const Visitor& visit, const Syntax* parent = nullptr) {
    visit(root, parent);
    for (const Syntax& child : root.children) walk(child, visit, &root);
}

/// Gives an answer to statements that end in an `if` and return nothing: their flag, or its condition.
void answer_fragment(Syntax& body, std::vector<std::string>& readings);

/// Adds `reading` unless it is there.
void note_reading(std::vector<std::string>& readings, std::string reading);

}  // namespace graze
