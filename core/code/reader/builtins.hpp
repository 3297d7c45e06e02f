#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "code/reader/tokens.hpp"
#include "code/reader/value.hpp"

// The functions, constants and namespaces that every formula knows. Letter case does not matter.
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
        add,
        subtract
    };

    Kind kind;
    /// For Kind::plain.
    Operator op = Operator::add;
};

/// Also knows C's float forms, such as `fabsf`, and raylib's, such as `Vector2Distance`.
[[nodiscard]] std::optional<Builtin> builtin_named(std::string_view word);
[[nodiscard]] std::vector<std::string> builtin_names();
/// For a binary operator that the parser has accepted.
[[nodiscard]] Operator operator_for(std::string_view symbol, Family language);

}  // namespace graze
