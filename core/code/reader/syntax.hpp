#pragma once

#include "code/reader/tidy.hpp"

// A formula as written, before its names mean anything.
namespace graze {

/// Brackets and blocks within one another.
inline constexpr int max_formula_nesting = 64;
/// Operators within one another, as in a long sum.
inline constexpr int max_formula_height = 200;

/// What a declaration, a parameter, a cast or a function says about a type.
struct DeclaredType {
    /// Its last word; empty if it has none.
    std::string_view name;
    /// `&`, `*`, `ref` or `out`.
    bool is_reference = false;
    /// It keeps its value from one call to the next.
    bool is_static = false;
    /// It has the type of its first value: `auto`, C#'s `var`, GDScript's `:=`.
    bool is_inferred = false;
    /// It lives on after its block, as JavaScript's `var` does.
    bool outlives_block = false;
    /// With `array` or `container`, it is a list and `name` is that of its items.
    enum class List : std::uint8_t { none, array, container };
    List list = List::none;

    [[nodiscard]] bool is_list() const { return list != List::none; }
};

struct Syntax {
    enum class Kind {
        number,  ///< `text` is its spelling.
        name,
        quoted,
        member,   ///< children[0].text
        index,    ///< children[0][children[1]]
        call,     ///< children[0](the rest)
        unary,    ///< `text` is "-", "+", "!" or Lua's "#".
        binary,   ///< `text` is the operator; "**" for any power, "&&" and "||" for and and or.
        chain,    ///< Python's `a < b < c`: comparisons, each sharing an operand with the next.
        choice,   ///< condition, if true, if false
        cast,     ///< To `type`.
        tuple,    ///< In round or square brackets, or in none.
        record,   ///< In braces.
        keyed,    ///< `text: children[0]`, in a record.
        block,    ///< Statements in a row.
        scope,    ///< A block whose declarations end with it.
        declare,  ///< children[0], a name or a pattern, of `type`, with children[1] as its value if there is
                  ///< one.
        assign,   ///< children[0], a name, a member, an item or a pattern, gets children[1].
        update,   ///< As `assign`, but written `+=` or the like. children[1] is the whole sum.
        branch,   ///< condition, then, and perhaps else
        expression,  ///< children[0] as a statement. Outside a function, it is the answer.
        answer,      ///< `return children[0]`
        empty_return,
        loop,   ///< condition, body, step. Its range is its heading.
        each,   ///< names, what they go through, body. `text` is "declare" if it declares them, as `type`.
        jump,   ///< `text` is "break" or "continue".
        span,   ///< What Lua's `for` counts through: first, last, and perhaps step.
        slice,  ///< list, from, to. An end that is left out is an empty block.
        sized,  ///< A list of `type`: its first items, and its size.
        /// names, what they go through, condition or an empty block, item. `text` is "[" unless it is lazy.
        comprehension,
    };

    Kind kind;
    std::string_view text;
    TextRange range;
    std::vector<Syntax> children;
    int height = 1;
    /// For a name or a member, its template argument.
    DeclaredType type;

    [[nodiscard]] bool is_block() const { return kind == Kind::block || kind == Kind::scope; }
    [[nodiscard]] bool is_list() const { return kind == Kind::tuple || kind == Kind::record; }
    /// It sets the names in children[0] to each of children[1].
    [[nodiscard]] bool walks() const { return kind == Kind::each || kind == Kind::comprehension; }
    [[nodiscard]] bool sets() const {
        return kind == Kind::declare || kind == Kind::assign || kind == Kind::update;
    }
};

struct Parameter {
    std::string_view name;
    DeclaredType type;
    TextRange range;
};

struct Function {
    std::string_view name;
    std::vector<Parameter> parameters;
    Syntax body;
    /// Assignments that give the last parameters their default values.
    std::vector<Syntax> defaults;
    DeclaredType returns;
    /// Of its heading. Empty for statements outside any function.
    TextRange range;
};

/// It points into the text that it was parsed from.
struct ParsedFormula {
    Dialect dialect;
    /// The test itself: the function that no other calls, or the statements outside any function.
    Function main;
    std::vector<Function> helpers;
    /// How text that languages disagree on was read.
    std::vector<std::string> readings;
    /// How many of the first statements of `main` stand outside it, where helpers see them too.
    std::size_t constant_count = 0;
    std::vector<DeclaredField> fields;
    /// The type names that `template <…>` leaves open.
    std::vector<std::string_view> open_types;
};

/// Throws FormulaError.
[[nodiscard]] ParsedFormula parse_formula(std::string_view text, const Dialect& dialect);

/// Calls `visit(node, parent)` on `root` and all within it, in the order written. `root` has a null parent.
template <class Visitor>
void walk(const Syntax& root, const Visitor& visit, const Syntax* parent = nullptr) {
    visit(root, parent);
    for (const Syntax& child : root.children) walk(child, visit, &root);
}

/// Gives an answer to statements that end in an `if` and return nothing: their flag, or its condition.
void answer_fragment(Syntax& body, std::vector<std::string>& readings);

}  // namespace graze
