#pragma once

#include <cstdint>
#include <string>

// Numbers as a game holds them, and what each operation does to them. Nothing here is undefined.
namespace graze {

/// Mixed operands are converted to the later of their types, as in C.
enum class ValueType : std::uint8_t { boolean, i32, u32, i64, f32, f64 };

struct Value {
    ValueType type = ValueType::boolean;
    /// The value, if it is not real.
    std::int64_t whole = 0;
    /// The value, of any type.
    double real = 0;

    static Value of(bool truth) { return {ValueType::boolean, truth ? 1 : 0, truth ? 1.0 : 0.0}; }
    [[nodiscard]] bool is_real() const { return type >= ValueType::f32; }
    /// NaN counts as false, as in JavaScript.
    [[nodiscard]] bool is_true() const { return real < 0 || real > 0; }
};

/// In rising order of harm. After an overflow the value wraps, as on common processors. After an integer
/// division by zero there is no answer.
enum class Trouble : std::uint8_t { none, not_finite, overflow, division_by_zero };

enum class Operator : std::uint8_t {
    add,
    subtract,
    multiply,
    divide,
    floor_divide,
    remainder,
    floor_remainder,
    power,
    min,
    max,
    hypot,
    atan2,
    bit_and,
    bit_or,
    bit_xor,
    shift_left,
    shift_right,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    not_equal,
    // These take one operand.
    negate,
    invert,
    abs,
    sqrt,
    floor,
    ceil,
    round,
    sign,
    sin,
    cos,
    truncate
};

[[nodiscard]] inline bool is_comparison(Operator op) {
    return op >= Operator::less && op <= Operator::not_equal;
}
[[nodiscard]] inline bool takes_one(Operator op) { return op >= Operator::negate; }

/// Rounds to the nearest for a real type, and towards zero for a whole one.
[[nodiscard]] Value converted(Value value, ValueType type, Trouble& trouble);

/// `real_type` is what whole operands become for an operation, such as a root, that needs reals.
[[nodiscard]] Value operate(Operator op, Value left, Value right, ValueType real_type, Trouble& trouble);

/// The shortest digits that tell it from its neighbours in its own type.
[[nodiscard]] std::string value_text(Value value);
/// Empty for Trouble::none.
[[nodiscard]] std::string trouble_text(Trouble trouble);
/// For JSON: "not-finite", "overflow" or "division-by-zero".
[[nodiscard]] std::string_view name(Trouble trouble);

}  // namespace graze
