// The built-in functions.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/reader/emitter.hpp"

namespace graze {

std::uint32_t Emitter::squared_length(const Term& v) {
    const std::uint32_t x = operation(Operator::power, {v.x, literal("2", {})});
    return operation(Operator::add, {x, operation(Operator::power, {v.y, literal("2", {})})});
}

std::uint32_t Emitter::cross_product(const Term& u, const Term& v) {
    std::uint32_t x = v.x;
    std::uint32_t y = v.y;
    // Its y is needed first, and may need what working out its x stores.
    if (stores(v.x)) {
        const std::uint16_t slot = new_variable(v.range);
        y = after({store(slot, v.x)}, v.y);
        x = load(slot);
    }
    const std::uint32_t first = operation(Operator::multiply, {u.x, y});
    return operation(Operator::subtract, {first, operation(Operator::multiply, {u.y, x})});
}

Term Emitter::plain_call(Operator op, std::span<const Term> arguments, TextRange range) {
    if (takes_one(op) && arguments[0].kind == Term::Kind::vector) {
        const std::uint32_t x = operation(op, {arguments[0].x});
        return shown({Term::Kind::vector, x, operation(op, {arguments[0].y})}, range);
    }
    if (takes_one(op)) return {Term::Kind::number, operation(op, {number(arguments[0])}, range), 0, range};
    Term result = arguments[0];
    for (const Term& next : arguments.subspan(1)) result = arithmetic(op, result, next, {});
    return shown(result, range);
}

Term Emitter::clamped(Builtin::Crossed crossed, std::span<const Term> arguments, TextRange range) {
    const bool are_numbers = std::ranges::count(arguments, Term::Kind::number, &Term::kind) == 3;
    if (crossed == Builtin::Crossed::lower)
        return arithmetic(Operator::max, arithmetic(Operator::min, arguments[0], arguments[2], {}),
                          arguments[1], range);
    if (crossed == Builtin::Crossed::upper || !are_numbers)
        return arithmetic(Operator::min, arithmetic(Operator::max, arguments[0], arguments[1], {}),
                          arguments[2], range);

    const auto [value, value_again] = twice(arguments[0].x);
    const auto [lower, lower_again] = twice(arguments[1].x);
    const std::uint32_t within = operation(Operator::min, {value_again, arguments[2].x});
    const ValueType type =
        std::max({type_of(within), type_of(lower), std::optional(ValueType::i32)}).value_or(ValueType::f64);
    const auto fitted = [&](std::uint32_t node) { return type_of(node) ? conversion(type, node) : node; };
    return shown(
        {Term::Kind::number,
         add({.kind = Instruction::Kind::choose,
              .operands = {operation(Operator::less, {value, lower}), fitted(lower_again), fitted(within)}})},
        range);
}

void Emitter::convert_arguments(Builtin::Takes takes, std::vector<Term>& arguments) {
    using Takes = Builtin::Takes;
    if (takes == Takes::any ||
        std::ranges::count(arguments, Term::Kind::number, &Term::kind) != std::ssize(arguments))
        return;
    const auto is_whole_term = [this](const Term& each) { return is_whole(each.x); };
    const bool are_whole = std::ranges::all_of(arguments, is_whole_term);
    if ((takes == Takes::whole_or_f32 && are_whole) ||
        (takes == Takes::real && std::ranges::none_of(arguments, is_whole_term)))
        return;
    ValueType type = takes == Takes::f32 || takes == Takes::whole_or_f32 ? ValueType::f32 : ValueType::f64;
    if (takes == Takes::real && dialect_.is_plain()) type = program.rules.real_type;
    if (takes == Takes::whole) type = program.rules.whole_type;
    for (Term& each : arguments) each.x = conversion(type, each.x, true);
}

Term Emitter::call(const Builtin& builtin, std::string_view written, std::vector<Term> arguments,
                   TextRange range) {
    convert_arguments(builtin.takes, arguments);
    Term result = apply(builtin, written, arguments, range);
    std::optional<ValueType> gives = builtin.gives;
    // An engine's vectors hold reals, and Godot's float32, but GDScript's own numbers are float64.
    if (!gives && builtin.kind == Builtin::Kind::vector && dialect_.is_typed())
        gives = dialect_.is_gdscript() ? ValueType::f32 : program.rules.real_type;
    if (dialect_.is_gdscript() && result.kind == Term::Kind::number && type_of(result.x) == ValueType::f32)
        gives = ValueType::f64;
    if (!gives) return result;
    result.x = conversion(*gives, result.x, true);
    if (result.kind == Term::Kind::vector) result.y = conversion(*gives, result.y, true);
    return result;
}

Term Emitter::apply(const Builtin& builtin, std::string_view written, std::span<const Term> arguments,
                    TextRange range) {
    using Does = Builtin::Kind;
    const auto need = [&](std::size_t count, bool or_more = false) {
        if (arguments.size() == count || (or_more && arguments.size() > count)) return;
        throw FormulaError(range,
                           fmt::format("{} takes {}{}, and has {}.", written, or_more ? "at least " : "",
                                       counted(count, "argument"), arguments.size()));
    };
    const auto result = [&](std::uint32_t node) { return shown({Term::Kind::number, node}, range); };
    const auto as_vector = [&](const Term& term) {
        if (term.kind == Term::Kind::number)
            throw FormulaError(term.range, fmt::format("{} needs a vector here, such as a.center.", written));
        return engine_vector(term);
    };
    switch (builtin.kind) {
        case Does::plain:
            need(takes_one(builtin.op) ? 1 : 2, is_min_or_max(builtin.op));
            return plain_call(builtin.op, arguments, range);
        case Does::clamp: need(3); return clamped(builtin.crossed, arguments, range);
        case Does::square:
            need(1);
            return result(operation(Operator::power, {number(arguments[0]), literal("2", {})}));
        case Does::vector:
            if (arguments.size() == 1) {
                const Term copy = vector(arguments[0]);
                return {Term::Kind::vector, copy.x, copy.y, range};
            }
            need(2);
            return {Term::Kind::vector, number(arguments[0]), number(arguments[1]), range};
        case Does::length:
            need(1);
            return result(operation(Operator::sqrt, {squared_length(as_vector(arguments[0]))}));
        case Does::length_squared: need(1); return result(squared_length(as_vector(arguments[0])));
        case Does::distance:
        case Does::distance_squared: {
            if (arguments.size() != 4) need(2);
            const auto end = [&](std::size_t index) {
                if (arguments.size() == 2) return as_vector(arguments[index]);
                return Term{Term::Kind::vector, number(arguments[2 * index]),
                            number(arguments[2 * index + 1])};
            };
            const Term from = end(0);
            const std::uint32_t squared = squared_length(arithmetic(Operator::subtract, from, end(1), {}));
            return result(builtin.kind == Does::distance ? operation(Operator::sqrt, {squared}) : squared);
        }
        case Does::dot: {
            need(2);
            const Term first = as_vector(arguments[0]);
            const Term products = arithmetic(Operator::multiply, first, as_vector(arguments[1]), {});
            return result(operation(Operator::add, {products.x, products.y}));
        }
        case Does::cross: {
            need(2);
            const Term first = as_vector(arguments[0]);
            return result(cross_product(first, as_vector(arguments[1])));
        }
        case Does::add:
        case Does::subtract: break;
    }
    need(2);
    return arithmetic(builtin.kind == Does::add ? Operator::add : Operator::subtract, arguments[0],
                      arguments[1], range);
}

}  // namespace graze
