#pragma once

#include <cstdint>
#include <string>

// Numbers as a game holds them, and what each operation does to them. Nothing here is undefined.
namespace graze {

/// Mixed operands are converted to the later of their types, and to at least i32, as in C.
/// `null` is also `None` and `nil`.
enum class ValueType : std::uint8_t {
    undefined,
    null,
    boolean,
    i8,
    u8,
    i16,
    u16,
    i32,
    u32,
    i64,
    u64,
    f32,
    f64
};

struct Value {
    ValueType type = ValueType::boolean;
    /// The value, if it is not real. For a u64, its bits.
    std::int64_t whole = 0;
    /// The value, of any type.
    double real = 0;

    static Value of(bool truth) { return {ValueType::boolean, truth ? 1 : 0, truth ? 1.0 : 0.0}; }
    [[nodiscard]] bool is_real() const { return type >= ValueType::f32; }
    [[nodiscard]] bool is_nothing() const { return type < ValueType::boolean; }
    /// NaN counts as false, as in JavaScript.
    [[nodiscard]] bool is_true() const { return real < 0 || real > 0; }
};

/// In rising order of harm. After an overflow the value wraps, as on common processors. From
/// `division_by_zero` on there is no answer.
enum class Trouble : std::uint8_t {
    none,
    not_finite,
    overflow,
    division_by_zero,
    no_value,
    exception,
    /// A ray test gave `true`.
    no_time,
    // Each of these ends the run at once.
    not_whole,
    wrong_count,
    zero_step,
    out_of_range,
    too_many_steps
};

/// Of one run: each operation is a step, and each item of a new list four.
inline constexpr std::size_t max_formula_steps = 1'000'000;

/// Where languages differ about every number.
struct NumberRules {
    /// What whole operands become for an operation, such as a root, that needs reals.
    ValueType real_type = ValueType::f64;
    /// What reals are cut to for an operation on bits.
    ValueType whole_type = ValueType::i32;
    bool zero_is_true = false;
    bool nan_is_true = false;
    /// As in JavaScript: null is 0 in a sum, and undefined NaN.
    bool nothing_is_number = true;
    /// What a variable holds before it is set.
    ValueType unset = ValueType::null;
    bool reading_unset_fails = false;
    /// As in Python: a result that would be infinite or NaN raises an exception, but for + - and *.
    bool raises = false;
    /// As in Python: whole numbers never wrap. Past 64 bits the reader goes on in reals, and reports an
    /// overflow.
    bool is_unbounded = false;
    /// As in Java: a real that is too large for a whole type becomes its largest value.
    bool saturates = false;

    [[nodiscard]] bool is_true(Value value) const;
};

enum class Operator : std::uint8_t {
    add,
    subtract,
    multiply,
    divide,
    floor_divide,
    /// Python's, which agrees with its remainder: 1 // 0.1 is 9.
    exact_floor_divide,
    remainder,
    floor_remainder,
    power,
    // Beside a NaN these give: the first operand, the second, NaN, the other operand.
    min,
    max,
    min_or_second,
    max_or_second,
    min_or_nan,
    max_or_nan,
    min_or_number,
    max_or_number,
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
    /// JavaScript's `===`, and Lua's `==`.
    same,
    not_same,
    // These take one operand.
    negate,
    invert,
    abs,
    sqrt,
    floor,
    ceil,
    /// Halves go away from zero.
    round,
    round_to_even,
    round_up,
    sign,
    /// Unity's, which is 1 for 0.
    sign_or_one,
    sin,
    cos,
    truncate
};

[[nodiscard]] inline bool is_comparison(Operator op) {
    return op >= Operator::less && op <= Operator::not_same;
}
[[nodiscard]] inline bool is_min_or_max(Operator op) {
    return op >= Operator::min && op <= Operator::max_or_number;
}
[[nodiscard]] inline bool is_on_bits(Operator op) {
    return op >= Operator::bit_and && op <= Operator::shift_right;
}
[[nodiscard]] inline bool takes_one(Operator op) { return op >= Operator::negate; }

/// Rounds to the nearest for a real type, and towards zero for a whole one.
[[nodiscard]] Value converted(Value value, ValueType type, Trouble& trouble);
[[nodiscard]] Value converted(Value value, ValueType type, const NumberRules& rules, Trouble& trouble);

[[nodiscard]] Value operate(Operator op, Value left, Value right, const NumberRules& rules, Trouble& trouble);

/// The shortest digits that tell it from its neighbours in its own type.
[[nodiscard]] std::string value_text(Value value);
/// Empty for Trouble::none.
[[nodiscard]] std::string trouble_text(Trouble trouble);
/// For JSON: "not-finite", "division-by-zero" and so on.
[[nodiscard]] std::string_view name(Trouble trouble);

}  // namespace graze
