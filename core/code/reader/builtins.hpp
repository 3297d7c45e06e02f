#pragma once

#include <optional>

#include "code/reader/dialect.hpp"
#include "code/reader/value.hpp"

// The functions, constants and namespaces that every formula knows, and what each language means by them.
namespace graze {

/// `Math`, `std`, `glm` and the like.
[[nodiscard]] bool is_namespace(std::string_view word);
[[nodiscard]] std::optional<Value> constant_named(std::string_view word);
[[nodiscard]] inline bool is_builtin_name(std::string_view word) {
    return is_namespace(word) || constant_named(word);
}

struct Builtin {
    enum class Kind {
        plain,
        clamp,
        square,
        vector,
        length,
        length_squared,
        distance,
        distance_squared,
        dot,
        cross,
        add,
        subtract
    };
    /// What its arguments are converted to.
    enum class Takes {
        any,
        /// Whole numbers become doubles, and so does a float beside one.
        real,
        f32,
        f64,
        /// Whole numbers stay if all are whole; else floats.
        whole_or_f32,
        whole,
    };
    /// What a clamp gives when its limits are the wrong way round.
    enum class Crossed { upper, lower, lower_if_below };

    Kind kind;
    /// For Kind::plain.
    Operator op = Operator::add;
    Takes takes = Takes::any;
    std::optional<ValueType> gives;
    Crossed crossed = Crossed::upper;

    friend bool operator==(const Builtin&, const Builtin&) = default;
};

/// In plain notation. Letter case does not matter. Also knows C's float forms, such as `fabsf`, GDScript's,
/// such as `mini`, and raylib's, such as `Vector2Distance`.
[[nodiscard]] std::optional<Builtin> builtin_named(std::string_view word);
[[nodiscard]] std::vector<std::string> builtin_names();

struct BuiltinCall {
    /// Empty for a bare name.
    std::string_view library;
    std::string_view word;
    TextRange range;
    bool has_real_argument;
};
/// What a call of a name that `builtin_named` knows does in `dialect`. Throws FormulaError if the language's
/// library has no such function.
[[nodiscard]] Builtin builtin_for(const BuiltinCall& call, const Dialect& dialect,
                                  std::vector<std::string>& readings);

/// For a binary operator that the parser has accepted.
[[nodiscard]] Operator operator_for(std::string_view symbol, const Dialect& dialect);

}  // namespace graze
