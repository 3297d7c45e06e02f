#include "code/reader/value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "numeric/number_text.hpp"

namespace graze {
namespace {

__extension__ using Huge = __int128;

void report(Trouble& trouble, Trouble found) { trouble = std::max(trouble, found); }

Value whole_value(Huge exact, ValueType type, Trouble& trouble) {
    const auto wide = static_cast<std::int64_t>(exact);
    // Unsigned numbers are meant to wrap.
    if (type == ValueType::u32) return {type, wide & 0xFFFFFFFF, static_cast<double>(wide & 0xFFFFFFFF)};
    const std::int64_t wrapped = type == ValueType::i64 ? wide : static_cast<std::int32_t>(wide);
    if (wrapped != exact) report(trouble, Trouble::overflow);
    return {std::max(type, ValueType::i32), wrapped, static_cast<double>(wrapped)};
}

/// For + - * / and roots, rounding a double result to float equals doing the operation in float.
Value real_value(double value, ValueType type, Trouble& trouble) {
    constexpr double rounds_to_infinity = 0x1.ffffffp127;
    if (type == ValueType::f32) {
        value = std::abs(value) >= rounds_to_infinity ? std::copysign(HUGE_VAL, value)
                                                      : static_cast<float>(value);
    }
    if (!std::isfinite(value)) report(trouble, Trouble::not_finite);
    return {type, 0, value};
}

template <class Number>
bool compare(Operator op, Number a, Number b) {
    switch (op) {
        case Operator::less: return a < b;
        case Operator::less_equal: return a <= b;
        case Operator::greater: return a > b;
        case Operator::greater_equal: return a >= b;
        case Operator::equal: return a == b;
        default: return a != b;
    }
}

double real_result(Operator op, double a, double b) {
    switch (op) {
        case Operator::add: return a + b;
        case Operator::subtract: return a - b;
        case Operator::multiply: return a * b;
        case Operator::divide: return a / b;
        case Operator::floor_divide: return std::floor(a / b);
        case Operator::remainder: return std::fmod(a, b);
        case Operator::floor_remainder: {
            const double rest = std::fmod(a, b);
            return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
        }
        case Operator::power: return b == 2 ? a * a : std::pow(a, b);
        case Operator::min: return std::min(a, b);
        case Operator::max: return std::max(a, b);
        case Operator::hypot: return std::hypot(a, b);
        case Operator::atan2: return std::atan2(a, b);
        case Operator::negate: return -a;
        case Operator::abs: return std::abs(a);
        case Operator::sqrt: return std::sqrt(a);
        case Operator::floor: return std::floor(a);
        case Operator::ceil: return std::ceil(a);
        case Operator::round: return std::round(a);
        case Operator::sign: return a > 0 ? 1 : a < 0 ? -1 : a;
        case Operator::sin: return std::sin(a);
        case Operator::cos: return std::cos(a);
        default: return std::trunc(a);
    }
}

Huge whole_result(Operator op, Huge a, Huge b, Trouble& trouble) {
    const bool divides = op >= Operator::divide && op <= Operator::floor_remainder;
    if (divides && b == 0) {
        report(trouble, Trouble::division_by_zero);
        return 0;
    }
    const bool rounds_up = divides && a % b != 0 && (a < 0) != (b < 0);
    switch (op) {
        case Operator::add: return a + b;
        case Operator::subtract: return a - b;
        case Operator::multiply: return a * b;
        case Operator::divide: return a / b;
        case Operator::floor_divide: return a / b - (rounds_up ? 1 : 0);
        case Operator::remainder: return a % b;
        case Operator::floor_remainder: return a % b + (rounds_up ? b : 0);
        case Operator::power: return a * a;
        case Operator::min: return std::min(a, b);
        case Operator::max: return std::max(a, b);
        case Operator::bit_and: return a & b;
        case Operator::bit_or: return a | b;
        case Operator::bit_xor: return a ^ b;
        case Operator::shift_left: return a * (Huge{1} << (b & 31));
        case Operator::shift_right: return a >> (b & 31);
        case Operator::negate: return -a;
        case Operator::abs: return a < 0 ? -a : a;
        case Operator::sign: return a > 0 ? 1 : a < 0 ? -1 : 0;
        default: return a;
    }
}

bool needs_reals(Operator op, Value right) {
    return op == Operator::sqrt || op == Operator::hypot || op == Operator::atan2 || op == Operator::sin ||
           op == Operator::cos || (op == Operator::power && right.real != 2);
}

}  // namespace

Value converted(Value value, ValueType type, Trouble& trouble) {
    if (value.type == type) return value;
    if (type == ValueType::boolean) return Value::of(value.is_true());
    if (type >= ValueType::f32) return real_value(value.real, type, trouble);
    if (!value.is_real()) return whole_value(value.whole, type, trouble);

    constexpr double beyond_any_whole = 0x1p100;
    return whole_value(
        static_cast<Huge>(std::abs(value.real) < beyond_any_whole ? value.real : beyond_any_whole), type,
        trouble);
}

Value operate(Operator op, Value left, Value right, ValueType real_type, Trouble& trouble) {
    if (op == Operator::invert) return Value::of(!left.is_true());
    ValueType type = takes_one(op) ? left.type : std::max(left.type, right.type);
    if (op >= Operator::bit_and && op <= Operator::shift_right) {
        // Reals are first cut to 32 bits, as in JavaScript.
        if (type >= ValueType::f32) type = ValueType::i32;
        const Huge bits = whole_result(op, converted(left, type, trouble).whole,
                                       converted(right, type, trouble).whole, trouble);
        return type == ValueType::boolean ? Value::of(bits != 0) : whole_value(bits, type, trouble);
    }
    if (type < ValueType::f32 && needs_reals(op, right)) type = real_type;
    if (type == ValueType::u32) {
        left = converted(left, type, trouble);
        right = converted(right, type, trouble);
    }
    if (type < ValueType::f32) {
        if (is_comparison(op)) return Value::of(compare(op, left.whole, right.whole));
        return whole_value(whole_result(op, left.whole, right.whole, trouble), type, trouble);
    }
    const double a = converted(left, type, trouble).real;
    const double b = converted(right, type, trouble).real;
    return is_comparison(op) ? Value::of(compare(op, a, b))
                             : real_value(real_result(op, a, b), type, trouble);
}

std::string value_text(Value value) {
    if (value.type == ValueType::boolean) return value.is_true() ? "true" : "false";
    if (!value.is_real()) return std::to_string(value.whole);
    if (std::isnan(value.real)) return "NaN";
    return value.type == ValueType::f32 && value.real != 0 ? fmt::format("{}", static_cast<float>(value.real))
                                                           : full_text(value.real);
}

std::string_view name(Trouble trouble) {
    switch (trouble) {
        case Trouble::none: break;
        case Trouble::not_finite: return "not-finite";
        case Trouble::overflow: return "overflow";
        case Trouble::division_by_zero: return "division-by-zero";
    }
    return {};
}

std::string trouble_text(Trouble trouble) {
    switch (trouble) {
        case Trouble::none: break;
        case Trouble::not_finite: return "infinity or NaN";
        case Trouble::overflow: return "integer overflow";
        case Trouble::division_by_zero: return "division by zero";
    }
    return {};
}

}  // namespace graze
