#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "code/binding/syntax/expression.hpp"

namespace graze::usercode {

struct Unit;

/// Goes before the name of a pointer's typedef, to name a struct that has no other.
inline constexpr std::string_view pointed_prefix = "graze_target_of_";

/// Goes before the name of a Rust trait, to name the struct that Graze makes to implement it.
inline constexpr std::string_view implementer_prefix = "Made";

/// Goes before the name of a sketch's tab, to name the class around it.
inline constexpr std::string_view tab_prefix = "GrazeTab_";

/// A piece of a file that can be kept or left out by itself.
struct Declaration {
    enum class Kind {
        function,
        /// A class, struct or interface, or an object literal that holds functions.
        type,
        /// Also a field, a constant or a macro.
        variable,
        /// Another name for `type`. An enumeration is one for "enum".
        alias,
        import,
        /// A namespace, an `impl`, an `#if`, or a function that wraps a whole script.
        scope,
        statement,
    };

    Kind kind = Kind::statement;
    std::string name;
    /// What else it declares: a struct's tag, enumerators, the names that an import brings.
    std::vector<std::string> other_names;
    /// The type that it belongs to, even if it is written outside it.
    std::string owner;
    /// In a script, what it is assigned to a member of: "game.maths" for `game.maths.dot = ...`.
    std::string qualifier;
    /// A variable's type, a function's result, an import's module, or the trait of an `impl`.
    std::string type;
    std::vector<std::string> bases;
    std::vector<std::string> type_parameters;
    std::vector<Parameter> parameters;
    /// What a method calls its own object, if that is not `this` or `self`.
    std::string receiver;
    /// A function's body or a variable's first value.
    Expr body;

    bool has_body = false;
    bool is_static = false;
    bool is_constant = false;
    bool is_private = false;
    bool is_constructor = false;
    /// A function that is read like a field.
    bool is_property = false;
    /// Called without its name being written: an operator, or a method such as `__sub__`.
    bool is_operator = false;
    /// The language writes it, as for a record. It has no text of its own.
    bool is_implicit = false;

    const Unit* unit = nullptr;
    const Declaration* parent = nullptr;
    std::vector<const Declaration*> members;
    const Node* node = nullptr;
    /// Between the braces of a type or a scope.
    const Node* inside = nullptr;
    /// With any decorators and `export`. Several variables may share one range.
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] bool accepts(std::size_t argument_count) const;
    /// C#'s static method that is called as one of its first argument.
    [[nodiscard]] bool is_extension() const { return !parameters.empty() && parameters[0].is_receiver; }
    /// It is the class that a whole file makes, in GDScript.
    [[nodiscard]] bool is_script() const { return kind == Kind::type && is_implicit; }
    /// C#'s class whose members are spread over several files.
    [[nodiscard]] bool is_partial() const;
    /// It is the class that Graze puts around another tab of a Processing sketch.
    [[nodiscard]] bool is_tab() const {
        return kind == Kind::type && !parent && name.starts_with(tab_prefix);
    }
    [[nodiscard]] bool is_trait() const { return node->is("trait_item") && inside; }
    /// Where the word `async` is in its unit, if that stands before its parameters.
    [[nodiscard]] std::optional<std::size_t> async_mark() const;
    /// The nearest type that it is written in, or null.
    [[nodiscard]] const Declaration* enclosing_type() const;
};

/// One file, parsed. It points into itself, so it stays where it is made.
struct Unit {
    enum class Origin {
        main,
        imported,
        /// In the same folder, in a language where that is enough to be seen.
        neighbour,
        stand_in,
    };

    /// Throws Failure.
    Unit(const Language& language, std::string file_name, std::string_view source, Origin from);
    Unit(const Unit&) = delete;

    std::string name;
    Origin origin;
    std::string text;
    ParseTree tree;
    /// All of them, each before those within it.
    std::deque<Declaration> declarations;

    /// "vec" for "maths/vec.h".
    [[nodiscard]] std::string stem() const;

private:
    /// The grammar leaves a macro's value as text. One that is an expression is read like a function.
    void read_macro(const Language& language, Declaration& macro);

    std::deque<std::pair<std::string, ParseTree>> macros_;
};

}  // namespace graze::usercode
