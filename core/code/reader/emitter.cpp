#include "code/reader/emitter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/reader/number_types.hpp"
#include "code/reader/syntax.hpp"

namespace graze {
namespace {

/// Room for the deepest formula, with the steps that Graze adds and a few helper functions.
constexpr int max_node_height = 2 * max_formula_height;

}  // namespace

Emitter::Emitter(const FormulaSource& source, const Dialect& dialect, Arithmetic arithmetic)
    : program{source},
      shapes_(blank_pair(source.pair)),
      dialect_(dialect),
      ideal_(arithmetic == Arithmetic::ideal) {
    program.language = dialect.language;
}

/// Nodes are added in the order that they run, so a load sees every store before it. Loops use `loosen`.
void Emitter::infer(Instruction& node) {
    const auto type_at = [&](std::size_t index) { return type_of(node.operands[index]); };
    node.is_constant = node.kind < Instruction::Kind::forget &&
                       std::ranges::all_of(node.operands, [this](std::uint32_t each) {
                           return program.nodes[each].is_constant;
                       });
    Stored& stored = stored_[node.slot];
    switch (node.kind) {
        case Instruction::Kind::constant:
        case Instruction::Kind::convert: node.type = node.value.type; break;
        case Instruction::Kind::load:
            node.type =
                node.slot < program.used_types.size() ? program.used_types.at(node.slot) : stored.type;
            node.is_constant = stored.is_set && stored.is_constant;
            break;
        case Instruction::Kind::store:
            node.type = type_at(0);
            stored = {true, !stored.is_set || stored.type == node.type ? node.type : std::nullopt,
                      !stored.is_set && node.is_constant};
            break;
        case Instruction::Kind::operate: {
            const Instruction& last = program.nodes[node.operands.back()];
            const std::optional<ValueType> first = type_at(0);
            if (is_comparison(node.op) || node.op == Operator::invert) {
                node.type = ValueType::boolean;
            } else if (first && last.type) {
                Trouble ignored = Trouble::none;
                const Value right =
                    last.kind == Instruction::Kind::constant ? last.value : Value{*last.type, 1, 1};
                node.type = operate(node.op, {*first, 1, 1}, right, program.rules, ignored).type;
            }
            break;
        }
        case Instruction::Kind::both:
        case Instruction::Kind::either:
        case Instruction::Kind::choose:
            if (const std::size_t count = node.operands.size(); type_at(count - 2) == type_at(count - 1))
                node.type = type_at(count - 1);
            break;
        default: break;
    }
}

void Emitter::loosen(std::uint16_t slot, bool keeps_type) {
    stored_[slot] = {true, keeps_type ? stored_[slot].type : std::nullopt, false};
}

std::uint32_t Emitter::after(std::vector<std::uint32_t> statements, std::uint32_t value) {
    statements.push_back(add({.kind = Instruction::Kind::answer, .operands = {value}}));
    return add({.kind = Instruction::Kind::call, .operands = std::move(statements), .type = type_of(value)});
}

std::uint32_t Emitter::add(Instruction node) {
    infer(node);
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
    return add({.kind = Instruction::Kind::store, .slot = slot, .operands = {value}, .range = range});
}

std::uint32_t Emitter::constant(Value value, TextRange range) {
    Trouble ignored = Trouble::none;
    if (value.is_real() && (ideal_ || dialect_.is_plain()))
        value = converted(value, program.rules.real_type, ignored);
    return add({.kind = Instruction::Kind::constant, .value = value, .range = range});
}

std::uint32_t Emitter::literal(std::string_view spelling, TextRange range) {
    Value value = literal_value(spelling, dialect_, range, program.readings);
    // In plain notation, numbers are of the kind that the fields are.
    if (dialect_.is_plain() && program.input_type != ValueType::i32) value = {ValueType::f64, 0, value.real};
    return constant(value, range);
}

std::uint32_t Emitter::operation(Operator op, std::vector<std::uint32_t> operands, TextRange range) {
    const bool is_cut = op == Operator::floor_divide || op == Operator::exact_floor_divide;
    if (ideal_ && is_cut && program.source.numbers == Numbers::i32 && !is_whole(operands[0]))
        op = Operator::divide;
    if (ideal_ && op == Operator::shift_right && !is_whole(operands[0])) {
        return operation(Operator::divide,
                         {operands[0], operation(Operator::power, {literal("2", {}), operands[1]})}, range);
    }
    return add(
        {.kind = Instruction::Kind::operate, .op = op, .operands = std::move(operands), .range = range});
}

std::uint32_t Emitter::conversion(ValueType type, std::uint32_t value, bool is_cast, TextRange range) {
    if (ideal_ && type == ValueType::f32) type = ValueType::f64;
    if (type_of(value) == type) return value;
    const bool cuts = type > ValueType::boolean && type < ValueType::f32 &&
                      !program.nodes[value].is_constant && !is_whole(value);
    if (ideal_ && cuts && type == ValueType::u32)
        return operation(Operator::floor_remainder, {value, literal("4294967296", {})}, range);
    if (ideal_ && cuts) return is_cast ? operation(Operator::truncate, {value}, range) : value;
    return add({.kind = Instruction::Kind::convert, .value = {type}, .operands = {value}, .range = range});
}

std::uint32_t Emitter::number(const Term& term) const {
    if (term.kind == Term::Kind::number) return term.x;
    const std::string written = in_quotes(term.range.of(program.source.text));
    if (term.kind == Term::Kind::library)
        throw FormulaError(term.range,
                           fmt::format("{} needs a function after it, such as .abs(x).", written));
    if (term.kind == Term::Kind::list)
        throw FormulaError(
            term.range,
            fmt::format("{} is a list, and a number is needed here. Add an index, such as [i].", written));
    if (term.kind == Term::Kind::shape && is_made_of_points(side(term.x)))
        throw FormulaError(term.range,
                           fmt::format("{} is a whole {}. Add a field, such as {}.", written,
                                       side(term.x) == PairSide::convex ? "polygon" : name(side(term.x)),
                                       side(term.x) > PairSide::triangle ? ".points[i]" : ".p1"));
    throw FormulaError(
        term.range, fmt::format("{} is a {}, and a number is needed here. Add a field, such as .x.", written,
                                term.kind == Term::Kind::shape ? "whole shape" : "vector"));
}

std::uint32_t Emitter::truth(const Term& term) {
    const bool is_of_objects = dialect_.is_javascript() || dialect_.is_lua();
    const bool is_list = term.kind == Term::Kind::list;
    if (is_list && !is_of_objects && !dialect_.is_c_family()) {
        const std::uint32_t length =
            add({.kind = Instruction::Kind::length, .value = {ValueType::i64}, .operands = {term.x}});
        return conversion(ValueType::boolean, length, true, term.range);
    }
    const bool is_object = is_list || (term.kind == Term::Kind::vector && is_of_objects);
    if (is_object && objects_may_be_missing)
        return add({.kind = Instruction::Kind::exists,
                    .operands = {term.x},
                    .range = term.range,
                    .type = ValueType::boolean});
    return is_object || term.kind == Term::Kind::shape ? constant(Value::of(true), term.range) : number(term);
}

bool Emitter::stores(std::uint32_t node) const {
    return program.nodes[node].kind == Instruction::Kind::store ||
           std::ranges::any_of(program.nodes[node].operands,
                               [this](std::uint32_t each) { return stores(each); });
}

std::uint32_t Emitter::second_half(const Term& vector) {
    // The x of an item of a list can as well read its y.
    if (Instruction& first = program.nodes[vector.x];
        first.kind == Instruction::Kind::item && first.component == "x") {
        first.slot = 1;
        first.type = type_of(vector.y);
        return vector.x;
    }
    return stores(vector.x) ? after({vector.x}, vector.y) : vector.y;
}

Term Emitter::vector(const Term& term) {
    if (term.kind == Term::Kind::shape && !is_made_of_points(side(term.x)))
        return part_of(term.x, Part::position, term.range);
    if (term.kind == Term::Kind::vector) return term;
    const auto [first, second] = twice(number(term));
    return {Term::Kind::vector, first, second, term.range};
}

Term Emitter::engine_vector(const Term& term) {
    Term held = vector(term);
    if (dialect_.is_gdscript() &&
        !(term.kind == Term::Kind::vector && is_whole(held.x) && is_whole(held.y))) {
        held.x = conversion(ValueType::f32, held.x);
        held.y = conversion(ValueType::f32, held.y);
    }
    return held;
}

std::pair<std::uint32_t, std::uint32_t> Emitter::twice(std::uint32_t value) {
    const Instruction node = program.nodes[value];
    if (node.kind == Instruction::Kind::constant || node.kind == Instruction::Kind::load)
        return {value, add(node)};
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
    const bool on_vectors =
        (op <= Operator::divide || is_min_or_max(op)) && (is_vector(left) || is_vector(right));
    if (!on_vectors)
        return {Term::Kind::number, operation(op, {number(left), number(right)}, range), 0, range};
    Term a = engine_vector(left);
    const Term b = engine_vector(right);
    if (op == Operator::divide && !dialect_.is_typed() && !dialect_.is_plain()) {
        a.x = conversion(ValueType::f64, a.x);
        a.y = conversion(ValueType::f64, a.y);
    }
    const std::uint32_t x = operation(op, {a.x, b.x});
    return shown({Term::Kind::vector, x, operation(op, {a.y, b.y})}, range);
}

std::uint32_t Emitter::half(std::uint32_t value) {
    // Engines that keep whole rects, such as pygame, halve them in whole numbers.
    return operation(Operator::divide, {value, literal("2", {})});
}

/// One of the numbers of a ray's move, or of a shape that is made of points.
std::uint32_t Emitter::further_part(std::size_t shape, Part part) {
    const auto field = [&](Part first, std::size_t offset) {
        return load(static_cast<std::uint16_t>(slots_per_shape * shape + offset +
                                               static_cast<std::size_t>(part) -
                                               static_cast<std::size_t>(first)));
    };
    if (part == Part::r) return field(Part::r, 4);
    if (part <= Part::y3) return field(Part::x1, 0);
    if (part <= Part::move_y) return field(Part::move_x, 2);
    return operation(Operator::add, {field(Part::tip_x, 0), field(Part::tip_x, 2)});
}

std::uint32_t Emitter::number_part(std::size_t shape, Part part) {
    if (part > Part::whole || side(shape) == PairSide::capsule) return further_part(shape, part);
    const bool vertical = part == Part::y || part == Part::h || part == Part::top || part == Part::bottom ||
                          part == Part::centre_y || part == Part::half_h;
    const bool is_rect = std::holds_alternative<Rect>(blank(shape));
    const bool is_circle = std::holds_alternative<Circle>(blank(shape));
    const bool from_corner = is_rect ? program.source.anchor == Anchor::corner
                                     : is_circle && program.source.circle_anchor == Anchor::corner;
    const auto place = [&] {
        return load(static_cast<std::uint16_t>(slots_per_shape * shape + (vertical ? 1 : 0)));
    };
    const auto size = [&] {
        return load(static_cast<std::uint16_t>(slots_per_shape * shape + (vertical && is_rect ? 3 : 2)));
    };
    const auto reach = [&] { return is_rect ? half(size()) : size(); };
    const auto span = [&] {
        return is_rect ? size() : operation(Operator::multiply, {size(), literal("2", {})});
    };
    switch (part) {
        case Part::w:
        case Part::h:
        case Part::r: return size();
        case Part::diameter: return span();
        case Part::half_w:
        case Part::half_h: program.is_held_by_half.at(shape) = true; return half(size());
        case Part::left:
        case Part::top: return from_corner ? place() : operation(Operator::subtract, {place(), reach()});
        case Part::right:
        case Part::bottom: return operation(Operator::add, {place(), from_corner ? span() : reach()});
        case Part::centre_x:
        case Part::centre_y: return from_corner ? operation(Operator::add, {place(), reach()}) : place();
        default: return place();
    }
}

Term Emitter::part_of(std::size_t shape, Part part, TextRange range, bool is_upright) {
    const auto facing = [&](Part each) {
        if (!is_upright || !program.source.y_up) return each;
        return each == Part::top ? Part::bottom : each == Part::bottom ? Part::top : each;
    };
    if (part == Part::whole) return {Term::Kind::shape, static_cast<std::uint32_t>(shape), 0, range};
    if (!is_vector(part)) return shown({Term::Kind::number, number_part(shape, facing(part))}, range);

    if (part > Part::whole) {
        const int first =
            static_cast<int>(Part::x1) + 2 * (static_cast<int>(part) - static_cast<int>(Part::p1));
        const std::uint32_t x = further_part(shape, static_cast<Part>(first));
        return shown({Term::Kind::vector, x, further_part(shape, static_cast<Part>(first + 1)), {}, {}, true},
                     range);
    }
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
    return shown({Term::Kind::vector, x, number_part(shape, facing(down)), {}, {}, true}, range);
}

}  // namespace graze
