#include "code/reader/emitter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "code/reader/syntax.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Room for the deepest formula, with the steps that Graze adds and a few helper functions.
constexpr int max_node_height = 2 * max_formula_height;

ValueType type_of(Numbers numbers) {
    if (numbers == Numbers::i32) return ValueType::i32;
    return numbers == Numbers::f32 ? ValueType::f32 : ValueType::f64;
}

}  // namespace

Emitter::Emitter(const FormulaSource& source, Family language, Arithmetic arithmetic)
    : program{source},
      shapes_(blank_pair(source.pair)),
      language_(language),
      ideal_(arithmetic == Arithmetic::ideal) {
    program.input_type = ideal_ ? ValueType::f64 : type_of(source.numbers);
    program.real_type = program.input_type == ValueType::f32 ? ValueType::f32 : ValueType::f64;
    program.zero_is_true = language == Family::lua;
}

std::uint32_t Emitter::add(Node node) {
    for (const std::uint32_t operand : node.operands)
        node.height = std::max(node.height, program.nodes[operand].height + 1);
    if (program.nodes.size() == max_formula_nodes || node.height > max_node_height) {
        throw FormulaError(node.range, fmt::format("With its helper functions written out, the formula is "
                                                   "past the limit of {} operations, {} deep.",
                                                   max_formula_nodes, max_node_height));
    }
    program.nodes.push_back(std::move(node));
    return static_cast<std::uint32_t>(program.nodes.size() - 1);
}

std::uint16_t Emitter::new_variable(TextRange range) {
    if (program.variable_count == max_formula_variables) {
        throw FormulaError(range, fmt::format("The formula needs more than the limit of {} variables.",
                                              max_formula_variables));
    }
    return static_cast<std::uint16_t>(program.variable_count++);
}

std::uint32_t Emitter::store(std::uint16_t slot, std::uint32_t value, TextRange range) {
    return add({.kind = Node::Kind::store, .slot = slot, .operands = {value}, .range = range});
}

std::uint32_t Emitter::constant(Value value, TextRange range) {
    Trouble ignored = Trouble::none;
    if (value.type == ValueType::f64) value = converted(value, program.real_type, ignored);
    return add({.kind = Node::Kind::constant, .value = value, .range = range});
}

std::uint32_t Emitter::literal(std::string_view spelling, TextRange range) {
    std::string digits = folded(spelling);
    std::erase(digits, '_');
    const std::string suffix = digits.substr(digits.find_last_not_of("fdlum") + 1);
    digits.resize(digits.size() - suffix.size());
    const std::optional<double> value = parse_number(digits);
    if (!value || suffix.size() > 2) {
        throw FormulaError(
            range, fmt::format("{} is not a number. To multiply, write *; numbers look like 2, 0.5f or 1e-6.",
                               in_quotes(spelling)));
    }

    // Where the inputs are reals, only the C family keeps 1/2 a whole number.
    const bool looks_whole =
        digits.find_first_of(".e") == std::string::npos && suffix != "f" && suffix != "d" && *value < 0x1p63;
    const bool stays_whole =
        !ideal_ && (program.input_type == ValueType::i32 || language_ == Family::c_family);
    ValueType type = suffix == "f" && program.input_type == ValueType::i32 ? ValueType::f32 : ValueType::f64;
    if (looks_whole && stays_whole)
        type = suffix.starts_with('l') || *value >= 0x1p31 ? ValueType::i64 : ValueType::i32;
    Trouble ignored = Trouble::none;
    return constant(converted({ValueType::f64, 0, *value}, type, ignored), range);
}

std::uint32_t Emitter::operation(Operator op, std::vector<std::uint32_t> operands, TextRange range) {
    if (ideal_ && op == Operator::floor_divide) op = Operator::divide;
    if (ideal_ && op == Operator::shift_right) {
        return operation(Operator::divide,
                         {operands[0], operation(Operator::power, {literal("2", {}), operands[1]})}, range);
    }
    return add({.kind = Node::Kind::operate, .op = op, .operands = std::move(operands), .range = range});
}

std::uint32_t Emitter::conversion(std::string_view type, std::uint32_t value, bool is_cast, TextRange range) {
    std::optional<ValueType> target;
    if (type == "bool" || type == "boolean") target = ValueType::boolean;
    if (type == "int") target = ValueType::i32;
    if (type == "unsigned") target = ValueType::u32;
    if (type == "long") target = ValueType::i64;
    if (type == "double") target = ValueType::f64;
    if (type == "float")
        target = program.input_type == ValueType::i32 && language_ == Family::c_family ? ValueType::f32
                                                                                       : program.real_type;
    if (!target) return value;

    if (ideal_ && target == ValueType::u32)
        return operation(Operator::floor_remainder, {value, literal("4294967296", {})}, range);

    if (ideal_ && (target == ValueType::i32 || target == ValueType::i64))
        return is_cast ? operation(Operator::truncate, {value}, range) : value;
    return add({.kind = Node::Kind::convert, .value = {*target}, .operands = {value}, .range = range});
}

std::uint32_t Emitter::number(const Term& term) const {
    if (term.kind == Term::Kind::number) return term.x;
    const std::string written = in_quotes(term.range.of(program.source.text));
    if (term.kind == Term::Kind::library)
        throw FormulaError(term.range,
                           fmt::format("{} needs a function after it, such as .abs(x).", written));
    throw FormulaError(
        term.range, fmt::format("{} is a {}, and a number is needed here. Add a field, such as .x.", written,
                                term.kind == Term::Kind::shape ? "whole shape" : "vector"));
}

std::uint32_t Emitter::truth(const Term& term) {
    return term.kind == Term::Kind::shape ? constant(Value::of(true), term.range) : number(term);
}

bool Emitter::stores(std::uint32_t node) const {
    return program.nodes[node].kind == Node::Kind::store ||
           std::ranges::any_of(program.nodes[node].operands,
                               [this](std::uint32_t each) { return stores(each); });
}

std::uint32_t Emitter::second_half(const Term& vector) {
    if (!stores(vector.x)) return vector.y;
    const std::uint32_t answer = add({.kind = Node::Kind::answer, .operands = {vector.y}});
    return add({.kind = Node::Kind::call, .operands = {vector.x, answer}});
}

Term Emitter::vector(const Term& term) {
    if (term.kind == Term::Kind::shape) return part_of(term.x, Part::position, term.range);
    if (term.kind == Term::Kind::vector) return term;
    const auto [first, second] = twice(number(term));
    return {Term::Kind::vector, first, second, term.range};
}

std::pair<std::uint32_t, std::uint32_t> Emitter::twice(std::uint32_t value) {
    const Node node = program.nodes[value];
    if (node.kind == Node::Kind::constant || node.kind == Node::Kind::load) return {value, add(node)};
    const std::uint16_t slot = new_variable(node.range);
    const std::uint32_t first = store(slot, value);
    return {first, load(slot)};
}

Term Emitter::shown(Term term, TextRange range) {
    term.range = program.nodes[term.x].range = range;
    if (term.kind != Term::Kind::vector) return term;
    program.nodes[term.y].range = range;
    program.nodes[term.x].component = "x";
    program.nodes[term.y].component = "y";
    return term;
}

Term Emitter::arithmetic(Operator op, const Term& left, const Term& right, TextRange range) {
    const auto is_vector = [this](const Term& term) {
        return term.kind == Term::Kind::vector ||
               (term.kind == Term::Kind::shape && !std::holds_alternative<Rect>(blank(term.x)));
    };
    const bool on_vectors = (op <= Operator::divide || op == Operator::min || op == Operator::max) &&
                            (is_vector(left) || is_vector(right));
    if (!on_vectors)
        return {Term::Kind::number, operation(op, {number(left), number(right)}, range), 0, range};
    const Term a = vector(left);
    const Term b = vector(right);
    const std::uint32_t x = operation(op, {a.x, b.x});
    return shown({Term::Kind::vector, x, operation(op, {a.y, b.y})}, range);
}

std::uint32_t Emitter::half(std::uint32_t value) {
    return operation(Operator::divide, {value, literal("2", {})});
}

std::uint32_t Emitter::number_part(std::size_t shape, Part part) {
    const bool vertical = part == Part::y || part == Part::h || part == Part::top || part == Part::bottom ||
                          part == Part::centre_y || part == Part::half_h;
    const bool is_rect = std::holds_alternative<Rect>(blank(shape));
    const bool from_corner = is_rect && program.source.anchor == Anchor::corner;
    const auto place = [&] { return load(static_cast<std::uint16_t>(4 * shape + (vertical ? 1 : 0))); };
    const auto size = [&] {
        return load(static_cast<std::uint16_t>(4 * shape + (vertical && is_rect ? 3 : 2)));
    };
    const auto reach = [&] { return is_rect ? half(size()) : size(); };
    switch (part) {
        case Part::w:
        case Part::h:
        case Part::r: return size();
        case Part::diameter: return operation(Operator::multiply, {size(), literal("2", {})});
        case Part::half_w:
        case Part::half_h: return half(size());
        case Part::left:
        case Part::top: return from_corner ? place() : operation(Operator::subtract, {place(), reach()});
        case Part::right:
        case Part::bottom: return operation(Operator::add, {place(), from_corner ? size() : reach()});
        case Part::centre_x:
        case Part::centre_y: return from_corner ? operation(Operator::add, {place(), reach()}) : place();
        default: return place();
    }
}

Term Emitter::part_of(std::size_t shape, Part part, TextRange range) {
    if (part == Part::whole) return {Term::Kind::shape, static_cast<std::uint32_t>(shape), 0, range};
    if (!is_vector(part)) return shown({Term::Kind::number, number_part(shape, part)}, range);

    // In the order of Part, from `position` on.
    constexpr std::array<std::array<Part, 2>, 6> halves{{{Part::x, Part::y},
                                                         {Part::centre_x, Part::centre_y},
                                                         {Part::left, Part::top},
                                                         {Part::right, Part::bottom},
                                                         {Part::w, Part::h},
                                                         {Part::half_w, Part::half_h}}};
    const auto [across, down] =
        halves.at(static_cast<std::size_t>(part) - static_cast<std::size_t>(Part::position));
    const std::uint32_t x = number_part(shape, across);
    return shown({Term::Kind::vector, x, number_part(shape, down)}, range);
}

std::uint32_t Emitter::squared_length(const Term& v) {
    const std::uint32_t x = operation(Operator::power, {v.x, literal("2", {})});
    return operation(Operator::add, {x, operation(Operator::power, {v.y, literal("2", {})})});
}

Term Emitter::plain_call(Operator op, std::span<const Term> arguments, TextRange range) {
    if (takes_one(op) && arguments[0].kind == Term::Kind::vector) {
        const std::uint32_t x = operation(op, {arguments[0].x});
        return shown({Term::Kind::vector, x, operation(op, {arguments[0].y})}, range);
    }
    if (takes_one(op)) return {Term::Kind::number, operation(op, {number(arguments[0])}, range), 0, range};
    Term result = arguments[0];
    // pow() gives a real, whatever it is given.
    if (op == Operator::power)
        result.x =
            conversion(program.real_type == ValueType::f32 ? "float" : "double", number(result), false);
    for (const Term& next : arguments.subspan(1)) result = arithmetic(op, result, next, {});
    return shown(result, range);
}

Term Emitter::call(const Builtin& builtin, std::string_view written, std::span<const Term> arguments,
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
        return vector(term);
    };
    switch (builtin.kind) {
        case Does::plain:
            need(takes_one(builtin.op) ? 1 : 2, builtin.op == Operator::min || builtin.op == Operator::max);
            return plain_call(builtin.op, arguments, range);
        case Does::clamp:
            need(3);
            return arithmetic(Operator::min, arithmetic(Operator::max, arguments[0], arguments[1], {}),
                              arguments[2], range);
        case Does::square:
            need(1);
            return result(operation(Operator::power, {number(arguments[0]), literal("2", {})}));
        case Does::vector:
            if (arguments.size() == 1) return vector(arguments[0]);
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
        case Does::add:
        case Does::subtract: break;
    }
    need(2);
    return arithmetic(builtin.kind == Does::add ? Operator::add : Operator::subtract, arguments[0],
                      arguments[1], range);
}

}  // namespace graze
