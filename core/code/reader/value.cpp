#include "code/reader/value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "numeric/number_text.hpp"

namespace graze {
namespace {

__extension__ using Huge = __int128;
__extension__ using HugeBits = unsigned __int128;

Huge exact_whole(Value value) {
    return value.type == ValueType::u64 ? Huge{static_cast<std::uint64_t>(value.whole)} : Huge{value.whole};
}

void report(Trouble& trouble, Trouble found) { trouble = std::max(trouble, found); }

Value whole_value(Huge exact, ValueType type, Trouble& trouble) {
    const auto wide = static_cast<std::int64_t>(exact);
    std::int64_t wrapped = wide;
    switch (type) {
        case ValueType::i8: wrapped = ((wide & 0xFF) ^ 0x80) - 0x80; break;
        case ValueType::u8: wrapped = wide & 0xFF; break;
        case ValueType::i16: wrapped = static_cast<std::int16_t>(wide); break;
        case ValueType::u16: wrapped = wide & 0xFFFF; break;
        case ValueType::i32: wrapped = static_cast<std::int32_t>(wide); break;
        case ValueType::u32: wrapped = wide & 0xFFFFFFFF; break;
        default: break;
    }
    Value result{type, wrapped};
    // Below zero, unsigned numbers are meant to wrap.
    const bool is_unsigned =
        type == ValueType::u8 || type == ValueType::u16 || type == ValueType::u32 || type == ValueType::u64;
    if (exact_whole(result) != exact && !(is_unsigned && exact < 0)) report(trouble, Trouble::overflow);
    result.real = type == ValueType::u64 ? static_cast<double>(static_cast<std::uint64_t>(wrapped))
                                         : static_cast<double>(wrapped);
    return result;
}

/// For + - * / and roots, rounding a double result to float equals doing the operation in float.
/// An infinity that `was_infinite` before is no news: a search for the least value often starts from one.
Value real_value(double value, ValueType type, bool was_infinite, Trouble& trouble) {
    constexpr double rounds_to_infinity = 0x1.ffffffp127;
    if (type == ValueType::f32) {
        value = std::abs(value) >= rounds_to_infinity ? std::copysign(HUGE_VAL, value)
                                                      : static_cast<float>(value);
    }
    if (was_infinite ? std::isnan(value) : !std::isfinite(value)) report(trouble, Trouble::not_finite);
    return {type, 0, value};
}

template <class Number>
bool compare(Operator op, Number a, Number b) {
    switch (op) {
        case Operator::less: return a < b;
        case Operator::less_equal: return a <= b;
        case Operator::greater: return a > b;
        case Operator::greater_equal: return a >= b;
        case Operator::equal:
        case Operator::same: return a == b;
        default: return a != b;
    }
}

double quotient_by_remainder(double a, double b) {
    const double rest = std::fmod(a, b);
    return std::round((a - rest) / b) - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
}

double rounded_up(double a) { return std::floor(a) + (a - std::floor(a) >= 0.5 ? 1 : 0); }

double real_result(Operator op, double a, double b) {
    switch (op) {
        case Operator::add: return a + b;
        case Operator::subtract: return a - b;
        case Operator::multiply: return a * b;
        case Operator::divide: return a / b;
        case Operator::floor_divide: return std::floor(a / b);
        case Operator::exact_floor_divide: return quotient_by_remainder(a, b);
        case Operator::remainder: return std::fmod(a, b);
        case Operator::floor_remainder: {
            const double rest = std::fmod(a, b);
            return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
        }
        case Operator::power: return b == 2 ? a * a : std::pow(a, b);
        case Operator::min: return std::min(a, b);
        case Operator::max: return std::max(a, b);
        case Operator::min_or_second: return a < b ? a : b;
        case Operator::max_or_second: return a > b ? a : b;
        case Operator::min_or_nan: return std::isnan(b) ? b : std::min(a, b);
        case Operator::max_or_nan: return std::isnan(b) ? b : std::max(a, b);
        case Operator::min_or_number: return std::fmin(a, b);
        case Operator::max_or_number: return std::fmax(a, b);
        case Operator::hypot: return std::hypot(a, b);
        case Operator::atan2: return std::atan2(a, b);
        case Operator::negate: return -a;
        case Operator::abs: return std::abs(a);
        case Operator::sqrt: return std::sqrt(a);
        case Operator::floor: return std::floor(a);
        case Operator::ceil: return std::ceil(a);
        case Operator::round: return std::round(a);
        case Operator::sign: return a > 0 ? 1 : a < 0 ? -1 : a;
        case Operator::sign_or_one: return a >= 0 ? 1 : -1;
        case Operator::round_to_even: return std::nearbyint(a);
        case Operator::round_up: return rounded_up(a);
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
    if (is_min_or_max(op))
        return (static_cast<int>(op) - static_cast<int>(Operator::min)) % 2 == 0 ? std::min(a, b)
                                                                                 : std::max(a, b);
    const bool rounds_up = divides && a % b != 0 && (a < 0) != (b < 0);
    switch (op) {
        case Operator::add: return a + b;
        case Operator::subtract: return a - b;
        case Operator::multiply:
            return static_cast<Huge>(static_cast<HugeBits>(a) * static_cast<HugeBits>(b));
        case Operator::divide: return a / b;
        case Operator::floor_divide:
        case Operator::exact_floor_divide: return a / b - (rounds_up ? 1 : 0);
        case Operator::remainder: return a % b;
        case Operator::floor_remainder: return a % b + (rounds_up ? b : 0);
        case Operator::power: return whole_result(Operator::multiply, a, a, trouble);
        case Operator::bit_and: return a & b;
        case Operator::bit_or: return a | b;
        case Operator::bit_xor: return a ^ b;
        case Operator::shift_left: return a * (Huge{1} << b);
        case Operator::shift_right: return a >> b;
        case Operator::negate: return -a;
        case Operator::abs: return a < 0 ? -a : a;
        case Operator::sign: return a > 0 ? 1 : a < 0 ? -1 : 0;
        case Operator::sign_or_one: return a >= 0 ? 1 : -1;
        default: return a;
    }
}

bool needs_reals(Operator op, Value right) {
    return op == Operator::sqrt || op == Operator::hypot || op == Operator::atan2 || op == Operator::sin ||
           op == Operator::cos || (op == Operator::power && right.real != 2);
}

Value whole_outcome(Huge exact, ValueType type, const NumberRules& rules, Trouble& trouble) {
    const Value wrapped = whole_value(exact, rules.is_unbounded ? ValueType::i64 : type, trouble);
    return rules.is_unbounded && wrapped.whole != exact ? Value{ValueType::f64, 0, static_cast<double>(exact)}
                                                        : wrapped;
}

Value as_number(Value value, const NumberRules& rules, Trouble& trouble) {
    if (!value.is_nothing()) return value;
    if (!rules.nothing_is_number) report(trouble, Trouble::no_value);
    return {rules.real_type, 0, value.type == ValueType::null ? 0 : std::numeric_limits<double>::quiet_NaN()};
}

Value on_bits(Operator op, Value left, Value right, const NumberRules& rules, Trouble& trouble) {
    const bool shifts = op >= Operator::shift_left;
    const auto whole_type = [&](Value each) { return each.is_real() ? rules.whole_type : each.type; };
    const ValueType widest = shifts ? whole_type(left) : std::max(whole_type(left), whole_type(right));
    if (widest == ValueType::boolean && !shifts)
        return Value::of(whole_result(op, left.whole, right.whole, trouble) != 0);

    const ValueType type = std::max(widest, rules.whole_type);
    Huge second = exact_whole(converted(right, type, trouble));
    if (shifts && rules.is_unbounded && (second < 0 || second > 63))
        report(trouble, second < 0 ? Trouble::exception : Trouble::overflow);
    if (shifts) second &= type >= ValueType::i64 ? 63 : 31;
    return whole_outcome(whole_result(op, exact_whole(converted(left, type, trouble)), second, trouble), type,
                         rules, trouble);
}

bool rounds_to_whole(Operator op) {
    return (op >= Operator::floor && op <= Operator::round_up) || op == Operator::truncate;
}

/// What Python would raise, given that the operation's result is not finite.
Trouble raised_by(Operator op, double a, double b) {
    if (op >= Operator::divide && op <= Operator::floor_remainder)
        return b == 0 ? Trouble::division_by_zero : Trouble::none;
    const bool leaves_domain =
        (op == Operator::sqrt || op == Operator::power) && std::isfinite(a) && std::isfinite(b);
    return rounds_to_whole(op) || leaves_domain ? Trouble::exception : Trouble::none;
}

}  // namespace

bool NumberRules::is_true(Value value) const {
    if (value.type <= ValueType::boolean) return value.whole != 0;
    return zero_is_true || value.is_true() || (nan_is_true && std::isnan(value.real));
}

Value converted(Value value, ValueType type, Trouble& trouble) {
    if (value.type == type) return value;
    if (type == ValueType::boolean) return Value::of(value.is_true());
    if (type >= ValueType::f32) return real_value(value.real, type, std::isinf(value.real), trouble);
    if (!value.is_real()) return whole_value(exact_whole(value), type, trouble);

    constexpr double beyond_any_whole = 0x1p100;
    return whole_value(
        static_cast<Huge>(std::abs(value.real) < beyond_any_whole ? value.real : beyond_any_whole), type,
        trouble);
}

Value converted(Value value, ValueType type, const NumberRules& rules, Trouble& trouble) {
    if (type == ValueType::boolean && !(value.type == ValueType::undefined && rules.reading_unset_fails))
        return Value::of(rules.is_true(value));
    value = as_number(value, rules, trouble);
    if (rules.saturates && value.is_real() && type < ValueType::f32) {
        const Huge most = type == ValueType::i64 ? std::numeric_limits<std::int64_t>::max()
                                                 : std::numeric_limits<std::int32_t>::max();
        const Huge cut =
            std::isnan(value.real) ? 0 : static_cast<Huge>(std::clamp(value.real, -0x1p100, 0x1p100));
        if (cut > most || cut < -most - 1) report(trouble, Trouble::overflow);
        return whole_value(std::clamp(cut, -most - 1, most), type, trouble);
    }
    return converted(value, type, trouble);
}

Value operate(Operator op, Value left, Value right, const NumberRules& rules, Trouble& trouble) {
    if (op == Operator::invert) return Value::of(!rules.is_true(left));
    if (op >= Operator::equal && op <= Operator::not_same) {
        const bool is_strict = op >= Operator::same;
        if (std::min(left.type, right.type) <= (is_strict ? ValueType::boolean : ValueType::null)) {
            const bool match = is_strict ? left.type == right.type && left.whole == right.whole
                                         : left.is_nothing() && right.is_nothing();
            return Value::of(match == (op == Operator::equal || op == Operator::same));
        }
    }
    left = as_number(left, rules, trouble);
    right = as_number(right, rules, trouble);
    if (is_on_bits(op)) return on_bits(op, left, right, rules, trouble);

    ValueType type = std::max({left.type, takes_one(op) ? left.type : right.type, ValueType::i32});
    if (type < ValueType::f32 && needs_reals(op, right)) type = rules.real_type;
    left = converted(left, type, trouble);
    right = converted(right, type, trouble);
    if (type < ValueType::f32) {
        if (is_comparison(op)) return Value::of(compare(op, exact_whole(left), exact_whole(right)));
        return whole_outcome(whole_result(op, exact_whole(left), exact_whole(right), trouble), type, rules,
                             trouble);
    }
    if (is_comparison(op)) return Value::of(compare(op, left.real, right.real));
    const Value result = real_value(real_result(op, left.real, right.real), type,
                                    std::isinf(left.real) || std::isinf(right.real), trouble);
    if (rules.raises && !std::isfinite(result.real)) report(trouble, raised_by(op, left.real, right.real));
    // Python's int, round, floor and ceil give whole numbers, which may index a list.
    if (rules.is_unbounded && (rules.raises || op == Operator::truncate) && rounds_to_whole(op) &&
        std::abs(result.real) < 0x1p31)
        return converted(result, ValueType::i64, trouble);
    return result;
}

std::string value_text(Value value) {
    if (value.is_nothing()) return "no value";
    if (value.type == ValueType::boolean) return value.is_true() ? "true" : "false";
    if (value.type == ValueType::u64) return std::to_string(static_cast<std::uint64_t>(value.whole));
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
        case Trouble::no_value: return "no-value";
        case Trouble::exception: return "exception";
        case Trouble::no_time: return "no-time";
        case Trouble::not_whole: return "not-whole";
        case Trouble::wrong_count: return "wrong-count";
        case Trouble::zero_step: return "zero-step";
        case Trouble::out_of_range: return "out-of-range";
        case Trouble::too_many_steps: return "too-many-steps";
    }
    return {};
}

std::string trouble_text(Trouble trouble) {
    switch (trouble) {
        case Trouble::none: break;
        case Trouble::not_finite: return "infinity or NaN";
        case Trouble::overflow: return "integer overflow";
        case Trouble::division_by_zero: return "division by zero";
        case Trouble::no_value: return "use of a value that was never set";
        case Trouble::exception: return "a math function raises an exception";
        case Trouble::no_time: return "it gives true, where a ray test gives the time of the hit";
        case Trouble::not_whole: return "an index or a count that is not an integer";
        case Trouble::wrong_count: return "a list with the wrong number of items";
        case Trouble::zero_step: return "a loop with a step of 0";
        case Trouble::out_of_range: return "an index out of range";
        case Trouble::too_many_steps: return "still running after the limit of 1,000,000 steps";
    }
    return {};
}

}  // namespace graze
