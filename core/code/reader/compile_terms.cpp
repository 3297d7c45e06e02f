#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

bool Compiler::is_truth(std::uint32_t index) const {
    const Node& node = out_.program.nodes[index];
    return node.kind == Node::Kind::both || node.kind == Node::Kind::either ||
           (node.kind == Node::Kind::operate && (is_comparison(node.op) || node.op == Operator::invert));
}

Term Compiler::term(const Syntax& syntax) {
    const std::vector<Syntax>& parts = syntax.children;
    const TextRange range = syntax.range;
    switch (syntax.kind) {
        case Kind::number: return number_term(out_.literal(syntax.text, range), range);
        case Kind::name: return named(syntax);
        case Kind::quoted: throw FormulaError(range, "A test cannot use text in quotes. Remove this part.");
        case Kind::member: return member(term(parts[0]), syntax.text, range);
        case Kind::index: return indexed(syntax);
        case Kind::call: return call(syntax);
        case Kind::binary: return binary(syntax);
        case Kind::chain: return chain(syntax);
        case Kind::cast:
            return number_term(out_.conversion(syntax.text, number(parts[0]), true, range), range);
        case Kind::choice:
            return number_term(out_.add({.kind = Node::Kind::choose,
                                         .operands = {number(parts[0]), number(parts[1]), number(parts[2])},
                                         .range = range}),
                               range);
        case Kind::unary: {
            const Term operand = term(parts[0]);
            if (syntax.text == "+") return operand;
            if (syntax.text == "!" && operand.kind == Term::Kind::shape)
                return number_term(out_.constant(Value::of(false), range), range);
            return out_.call({Builtin::Kind::plain, syntax.text == "-" ? Operator::negate : Operator::invert},
                             syntax.text, {&operand, 1}, range);
        }
        default: break;
    }
    return parts.size() == 1 ? term(parts[0]) : listed_vector(syntax);
}

Term Compiler::listed_vector(const Syntax& syntax) {
    const std::vector<Syntax>& parts = syntax.children;
    if (parts.size() != 2) throw FormulaError(syntax.range, "A list here must be a vector of two numbers.");
    const auto names = [&](std::size_t index, Part part) {
        return parts[index].kind == Kind::keyed && part_named(parts[index].text) == part;
    };
    const bool swapped = names(0, Part::y) && names(1, Part::x);
    if (!swapped && !(names(0, Part::x) && names(1, Part::y)) &&
        std::ranges::count(parts, Kind::keyed, &Syntax::kind) > 0)
        throw FormulaError(syntax.range,
                           "An object here must have just x and y. Use variables for the rest.");
    return {Term::Kind::vector, number(parts[swapped ? 1 : 0]), number(parts[swapped ? 0 : 1]), syntax.range};
}

Term Compiler::named(const Syntax& syntax) {
    const TextRange range = syntax.range;
    if (const auto found = scope_.find(syntax.text); found != scope_.end()) {
        const Variable& variable = found->second;
        if (!variable.has_value)
            throw FormulaError(
                range, fmt::format("{} has no value yet. Set it before this.", in_quotes(syntax.text)));
        if (variable.kind == Term::Kind::shape) return {variable.kind, variable.x, 0, range};
        const std::uint32_t x = out_.load(variable.x, range);
        return {variable.kind, x, variable.kind == Term::Kind::vector ? out_.load(variable.y, range) : 0,
                range};
    }
    if (const auto input = inputs_.by_name.find(syntax.text);
        input != inputs_.by_name.end() && calls_.empty()) {
        return out_.part_of(input->second.shape, input->second.part, range);
    }
    if (const std::optional<Value> value = constant_named(syntax.text))
        return number_term(out_.constant(*value, range), range);
    if (is_namespace(syntax.text)) return {Term::Kind::library, 0, 0, range};

    std::vector<std::string> known{"true", "false", "Math"};
    for (const auto& entry : scope_) known.emplace_back(entry.first);
    for (const auto& entry : inputs_.by_name) known.emplace_back(entry.first);
    const std::string advice = suggestion(syntax.text, known);
    throw FormulaError(
        range, fmt::format("{} is not known.{}", in_quotes(syntax.text),
                           advice.empty() ? " Give it a value first, or use fields of a and b, such as a.x."
                                          : advice));
}

Term Compiler::member(const Term& object, std::string_view field, TextRange range) {
    if (object.kind == Term::Kind::library) {
        if (const std::optional<Value> value = constant_named(field))
            return number_term(out_.constant(*value, range), range);
        if (is_namespace(field)) return {Term::Kind::library, 0, 0, range};
    }
    const std::optional<Part> part = part_named(field);
    if (object.kind == Term::Kind::shape && part && has_part(out_.blank(object.x), *part)) {
        if (folded(field).ends_with("top") || folded(field).ends_with("bottom")) note_y_down();
        return out_.part_of(object.x, *part, range);
    }
    if (object.kind == Term::Kind::vector && part && *part <= Part::h) {
        const std::uint32_t half = part == Part::x || part == Part::w ? object.x : out_.second_half(object);
        out_.program.nodes[half].range = range;
        out_.program.nodes[half].component = {};
        return number_term(half, range);
    }
    const std::optional<Builtin> builtin = builtin_named(field);
    const bool is_length =
        builtin && (builtin->kind == Builtin::Kind::length || builtin->kind == Builtin::Kind::length_squared);
    if (object.kind == Term::Kind::vector && is_length)
        return out_.call(*builtin, field, {&object, 1}, range);
    fail_for_field(object, field, part.has_value(), range);
}

void Compiler::fail_for_field(const Term& object, std::string_view field, bool is_of_another_type,
                              TextRange range) const {
    const std::string owner = in_quotes(object.range.of(source().text));
    if (object.kind != Term::Kind::shape) {
        throw FormulaError(range, fmt::format("{} has no field {}.{}", owner, in_quotes(field),
                                              object.kind == Term::Kind::vector ? " It has x and y." : ""));
    }
    const Shape& shape = out_.blank(object.x);
    std::string advice =
        is_of_another_type ? " Is this a test for another pair?" : suggestion(field, part_names(shape));
    if (advice.empty()) {
        for (const std::string& each : part_names(shape))
            advice += (advice.empty() ? " It has " : ", ") + each;
        advice += '.';
    }
    throw FormulaError(range, fmt::format("In a {} test {} is a {}, which has no {}.{}", name(source().pair),
                                          owner, type_name(shape), in_quotes(field), advice));
}

Term Compiler::item(const Term& list, std::size_t place, TextRange range) {
    Shape blank = list.kind == Term::Kind::shape ? out_.blank(list.x) : Point{};
    const std::vector<Field> fields = fields_of(blank);
    if (place >= fields.size())
        throw FormulaError(range, fmt::format("{} has only {} numbers.",
                                              in_quotes(list.range.of(source().text)), fields.size()));
    note_reading(readings(), "As a list, a rect is x, y, w, h and a circle is x, y, r.");
    return member(list, fields[place].key, range);
}

Term Compiler::indexed(const Syntax& syntax) {
    const std::string_view place =
        syntax.children.size() == 2 && syntax.children[1].kind == Kind::number ? syntax.children[1].text : "";
    if (place.size() != 1) throw FormulaError(syntax.range, "An index must be a plain number, such as [0].");
    return item(term(syntax.children[0]),
                static_cast<std::size_t>(place[0] - (parsed_.language == Family::lua ? '1' : '0')),
                syntax.range);
}

Term Compiler::binary(const Syntax& syntax) {
    const TextRange range = syntax.range;
    Term left = term(syntax.children[0]);
    const Term right = term(syntax.children[1]);
    if (syntax.text == "&&" || syntax.text == "||") {
        return number_term(out_.add({.kind = syntax.text == "&&" ? Node::Kind::both : Node::Kind::either,
                                     .operands = {out_.truth(left), out_.truth(right)},
                                     .range = range}),
                           range);
    }
    Operator op = operator_for(syntax.text, parsed_.language);
    const bool asks_if_null = left.kind == Term::Kind::shape &&
                              (op == Operator::equal || op == Operator::not_equal) &&
                              constant_named(syntax.children[1].text);
    if (asks_if_null) return number_term(out_.constant(Value::of(op == Operator::not_equal), range), range);
    const bool on_numbers = left.kind == Term::Kind::number && right.kind == Term::Kind::number;
    if (op == Operator::power && on_numbers && is_truth(left.x) && is_truth(right.x)) {
        op = Operator::bit_xor;
        note_reading(readings(), "Between two comparisons, ^ is exclusive or.");
    }
    if (op == Operator::floor_divide)
        note_reading(readings(), "// divides and rounds down, as in Python and Lua. It is not a comment.");
    if (op == Operator::divide && on_numbers) left.x = prepare_division(left.x, syntax);
    Term result = out_.arithmetic(op, left, right, range);
    // C's 1 / 2 is 0 whatever the shapes are, so it counts as logic and not as rounding.
    if (op == Operator::divide && parsed_.language == Family::c_family && is_of_whole_literals(syntax))
        result.x = out_.operation(Operator::truncate, {result.x});
    return result;
}

bool Compiler::is_of_whole_literals(const Syntax& syntax) {
    return std::ranges::all_of(syntax.children, [](const Syntax& part) {
        return part.kind == Kind::number &&
               part.text.find_first_not_of("0123456789") == std::string_view::npos;
    });
}

std::uint32_t Compiler::prepare_division(std::uint32_t dividend, const Syntax& syntax) {
    const Family language = parsed_.language;
    const bool keeps_fraction = language != Family::c_family && language != Family::unknown;
    const bool of_literals = is_of_whole_literals(syntax);
    if (source().numbers == Numbers::i32 || (of_literals && language == Family::c_family)) {
        note_reading(readings(), keeps_fraction
                                     ? fmt::format("/ keeps the fraction, as in {}.", name(language))
                                     : "/ of two whole numbers drops the fraction, as in C, C# and Java.");
    } else if (of_literals && language == Family::unknown) {
        note_reading(readings(),
                     "/ of two whole numbers keeps the fraction, as in JavaScript, Python and Lua.");
    }
    return keeps_fraction && source().numbers == Numbers::i32 ? out_.conversion("double", dividend, false)
                                                              : dividend;
}

Term Compiler::chain(const Syntax& syntax) {
    std::uint32_t shared = number(syntax.children[0].children[0]);
    std::optional<std::uint32_t> all;
    for (const Syntax& link : syntax.children) {
        const std::uint16_t slot = out_.new_variable(link.range);
        const std::uint32_t compared =
            out_.operation(operator_for(link.text, parsed_.language),
                           {shared, out_.store(slot, number(link.children[1]))}, link.range);
        all = all ? out_.add({.kind = Node::Kind::both, .operands = {*all, compared}, .range = syntax.range})
                  : compared;
        shared = out_.load(slot);
    }
    return number_term(all.value_or(shared), syntax.range);
}

Term Compiler::call(const Syntax& syntax) {
    const Syntax& callee = syntax.children[0];
    const auto helper = std::ranges::find(parsed_.helpers, callee.text, &Function::name);
    const bool is_helper = helper != parsed_.helpers.end() &&
                           (callee.kind == Kind::name || !is_namespace(callee.children[0].text));
    std::vector<Term> arguments;
    if (callee.kind == Kind::member && !is_helper) {
        const Term object = term(callee.children[0]);
        // A getter, such as a.getX().
        if (object.kind != Term::Kind::library && syntax.children.size() == 1 &&
            (part_named(callee.text) || !builtin_named(callee.text))) {
            return member(object, callee.text, syntax.range);
        }
        if (object.kind != Term::Kind::library) arguments.push_back(object);
    }
    for (std::size_t index = 1; index < syntax.children.size(); ++index)
        arguments.push_back(term(syntax.children[index]));

    if (is_helper) return call_helper(*helper, arguments, syntax.range);
    if (const std::optional<Builtin> builtin = builtin_named(callee.text))
        return out_.call(*builtin, callee.text, arguments, syntax.range);
    const bool converts =
        std::ranges::count(std::array{"int", "unsigned", "long", "float", "double", "bool"}, callee.text) > 0;
    if (converts && arguments.size() == 1)
        return number_term(out_.conversion(callee.text, out_.number(arguments[0]), true, syntax.range),
                           syntax.range);

    const std::string advice = suggestion(callee.text, builtin_names());
    throw FormulaError(
        callee.range,
        fmt::format("The function {} is not known.{}", in_quotes(callee.text),
                    advice.empty() ? " Paste it above the test, or write out what it does." : advice));
}

Term Compiler::call_helper(const Function& helper, const std::vector<Term>& arguments, TextRange range) {
    constexpr std::size_t deepest_calls = 4;
    if (std::ranges::count(calls_, &helper) > 0 || calls_.size() == deepest_calls) {
        throw FormulaError(
            range,
            fmt::format("Functions cannot call themselves, or each other more than {} deep.", deepest_calls));
    }
    if (arguments.size() > helper.parameters.size() ||
        arguments.size() + helper.defaults.size() < helper.parameters.size()) {
        throw FormulaError(range,
                           fmt::format("{} takes {}, and has {}.", helper.name,
                                       counted(helper.parameters.size(), "argument"), arguments.size()));
    }
    Scope outer = std::exchange(scope_, constants_);
    for (const Parameter& parameter : helper.parameters) scope_.erase(parameter.name);
    walk(helper.body, [this](const Syntax& part, const Syntax*) {
        if (part.kind == Kind::assign) scope_.erase(part.children[0].text);
    });
    const Returned outer_returned = std::exchange(returned_, {});
    const std::size_t outer_hidden = hidden_.size();
    calls_.push_back(&helper);
    Statements body;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        define(helper.parameters[index].name, helper.parameters[index].type, arguments[index],
               helper.parameters[index].range, body, false);
    }
    for (const Syntax& each : std::span(helper.defaults).last(helper.parameters.size() - arguments.size()))
        statement(each, body);
    statement(helper.body, body);
    calls_.pop_back();
    hidden_.resize(outer_hidden);
    scope_ = std::move(outer);
    const std::optional<std::uint16_t> y = std::exchange(returned_, outer_returned).y;
    const std::uint32_t x = out_.add({.kind = Node::Kind::call, .operands = std::move(body), .range = range});
    return y ? Term{Term::Kind::vector, x, out_.load(*y), range} : number_term(x, range);
}

}  // namespace graze
