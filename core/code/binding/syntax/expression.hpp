#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "code/binding/syntax/parse_tree.hpp"

namespace graze::usercode {

/// Code of any language, cut down to what shows how values flow. It is never evaluated for an answer.
struct Expr {
    enum class Kind {
        other,     ///< Any statement or expression, of `parts`.
        name,      ///< With `type`, the scope in `scope::name`.
        self,      ///< `this` or `self`.
        number,    ///<
        string,    ///< `text` has no quotes.
        constant,  ///< True, false or null, in any spelling.
        member,    ///< `parts[0].text`
        index,     ///< `parts[0][parts[1]]`; with `text` ":", a slice, and with ",", two indices.
        call,      ///< `parts[0](parts[1], ...)`
        create,    ///< A new `type`, from `parts`.
        cast,      ///< `parts[0]` as `type`.
        binary,    ///< `text` is the operator.
        unary,     ///<
        choice,    ///< One of `parts`.
        assign,    ///< `parts[0] = parts[1]`, or another operator in `text`. May have a `type`, and no value.
        loop,      ///< `parts[0]` takes each element of `parts[1]`.
        lambda,    ///< Parameters, and then the body.
        result,    ///< A `return`.
        list,      ///< With `text` "*", each element is the last of `parts`.
        object,    ///< Of pairs.
        pair,      ///< `text: parts[0]`
    };

    Kind kind = Kind::other;
    std::string_view text;
    std::string type;
    /// For an assignment: it makes a local variable.
    bool declares = false;
    std::vector<Expr> parts;
    /// The outermost node that it stands for, such as a whole statement. May be null.
    const Node* node = nullptr;
};

[[nodiscard]] Expr lowered(const Language& language, const Node& node);

/// Whether `node` is a call whose result is not used.
[[nodiscard]] bool is_call_statement(const Node& node);

/// Whether `node` is a statement that only draws or logs. Those are left out, here and when the code is run.
[[nodiscard]] bool is_quiet_statement(const Language& language, const Node& node);

/// Calls `visit` on `expr` and on everything in it.
template <class Visit>
void visit_all(const Expr& expr, const Visit& visit) {
    visit(expr);
    for (const Expr& part : expr.parts) visit_all(part, visit);
}

/// The names that a parameter, or the left side of an assignment, gives values to.
[[nodiscard]] std::vector<std::string_view> names_bound_by(const Expr& pattern);

struct Parameter {
    /// Empty if `pattern` takes the argument apart.
    std::string name;
    std::string type;
    Expr pattern;
    /// It has a default, so a call can leave it out.
    bool optional = false;
    /// It takes any number of arguments, as an array.
    bool is_variadic = false;
    /// C#'s "out", "ref" or "in".
    std::string mode;
    /// In Python, it comes after a `*`.
    bool is_keyword_only = false;
    /// It is marked `this`.
    bool is_receiver = false;
};

/// Those of any node that has a list of them.
[[nodiscard]] std::vector<Parameter> parameters_of(const Language& language, const Node& function);

/// What a C declarator such as `*points[4]` declares.
struct Declarator {
    const Node* name = nullptr;
    std::string type;
    /// Set if it declares a function, whose result has `type`.
    const Node* function = nullptr;
    const Node* value = nullptr;
};
[[nodiscard]] Declarator read_declarator(const Node& node, std::string_view base_type);

}  // namespace graze::usercode
