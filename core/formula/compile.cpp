#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "formula/emitter.hpp"
#include "formula/inputs.hpp"
#include "scene/shape_fields.hpp"
#include "scene/text.hpp"

namespace graze {
namespace {

using Kind = Syntax::Kind;
using Statements = std::vector<std::uint32_t>;

constexpr std::size_t deepest_calls = 4;

struct Variable {
    Term::Kind kind;
    /// Slots or, for another name for a shape, that shape.
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    std::string_view type;
    bool has_value = false;
};
using Scope = std::map<std::string_view, Variable>;

/// Gives names their meaning, and turns syntax into nodes.
class Compiler {
public:
    Compiler(const FormulaSource& source, Arithmetic arithmetic)
        : parsed_(parse_formula(source.text)),
          inputs_(find_inputs(parsed_, source.pair)),
          out_(source, parsed_.language, arithmetic) {}

    Program compile() {
        readings() = parsed_.readings;
        if (!inputs_.reading.empty()) readings().insert(readings().begin(), inputs_.reading + ".");
        const bool takes_ints = std::ranges::any_of(parsed_.main.parameters,
                                                    [](const Parameter& each) { return each.type == "int"; });
        if (takes_ints && source().numbers != Numbers::i32) {
            readings().push_back(
                fmt::format("Its parameters are int, but it is run in {}. Choose int32 to match.",
                            long_name(source().numbers)));
        }
        Statements body;
        // A parameter may be changed, so each that is a number gets a variable.
        for (const Parameter& parameter : parsed_.main.parameters) {
            const Input input = inputs_.by_name.at(parameter.name);
            define(parameter.name, {}, out_.part_of(input.shape, input.part, {}), parameter.range, body,
                   false);
            if (input.part == Part::top || input.part == Part::bottom) note_y_down();
        }
        Syntax& last = last_statement(parsed_.main.body);
        if (last.kind == Kind::assign || last.kind == Kind::declare) final_assignment_ = &last;
        statement(parsed_.main.body, body);
        if (!has_answer_)
            throw FormulaError(last.range,
                               "The formula gives no answer. End it with a comparison, or with return.");
        out_.add({.kind = Node::Kind::call, .operands = std::move(body)});
        return std::move(out_.program);
    }

private:
    [[nodiscard]] const FormulaSource& source() const { return out_.program.source; }
    std::vector<std::string>& readings() { return out_.program.readings; }
    void note_y_down() {
        note_reading(readings(), "y runs down: top is the smaller y, and bottom the larger.");
    }

    static Syntax& last_statement(Syntax& syntax) {
        return syntax.kind == Kind::block && !syntax.children.empty() ? last_statement(syntax.children.back())
                                                                      : syntax;
    }

    static Term number_term(std::uint32_t node, TextRange range) {
        return {Term::Kind::number, node, 0, range};
    }
    std::uint32_t number(const Syntax& syntax) { return out_.number(term(syntax)); }

    [[nodiscard]] bool is_truth(std::uint32_t index) const {
        const Node& node = out_.program.nodes[index];
        return node.kind == Node::Kind::both || node.kind == Node::Kind::either ||
               (node.kind == Node::Kind::operate && (is_comparison(node.op) || node.op == Operator::invert));
    }

    Term term(const Syntax& syntax) {
        const std::vector<Syntax>& parts = syntax.children;
        const TextRange range = syntax.range;
        switch (syntax.kind) {
            case Kind::number: return number_term(out_.literal(syntax.text, range), range);
            case Kind::name: return named(syntax);
            case Kind::member: return member(term(parts[0]), syntax.text, range);
            case Kind::index: return indexed(syntax);
            case Kind::call: return call(syntax);
            case Kind::binary: return binary(syntax);
            case Kind::chain: return chain(syntax);
            case Kind::cast:
                return number_term(out_.conversion(syntax.text, number(parts[0]), true, range), range);
            case Kind::choice:
                return number_term(
                    out_.add({.kind = Node::Kind::choose,
                              .operands = {number(parts[0]), number(parts[1]), number(parts[2])},
                              .range = range}),
                    range);
            case Kind::unary: {
                const Term operand = term(parts[0]);
                if (syntax.text == "+") return operand;
                return out_.call(
                    {Builtin::Kind::plain, syntax.text == "-" ? Operator::negate : Operator::invert},
                    syntax.text, {&operand, 1}, range);
            }
            default: break;
        }
        if (parts.size() == 1) return term(parts[0]);
        if (parts.size() != 2) throw FormulaError(range, "A list here must be a vector of two numbers.");
        return {Term::Kind::vector, number(parts[0]), number(parts[1]), range};
    }

    Term named(const Syntax& syntax) {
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
            range,
            fmt::format(
                "{} is not known.{}", in_quotes(syntax.text),
                advice.empty() ? " Give it a value first, or use fields of a and b, such as a.x." : advice));
    }

    Term member(const Term& object, std::string_view field, TextRange range) {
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
            const std::uint32_t half = part == Part::x || part == Part::w ? object.x : object.y;
            out_.program.nodes[half].range = range;
            out_.program.nodes[half].component = {};
            return number_term(half, range);
        }
        const std::optional<Builtin> builtin = builtin_named(field);
        const bool is_length = builtin && (builtin->kind == Builtin::Kind::length ||
                                           builtin->kind == Builtin::Kind::length_squared);
        if (object.kind == Term::Kind::vector && is_length)
            return out_.call(*builtin, field, {&object, 1}, range);
        fail_for_field(object, field, part.has_value(), range);
    }

    [[noreturn]] void fail_for_field(const Term& object, std::string_view field, bool is_of_another_type,
                                     TextRange range) const {
        const std::string owner = in_quotes(object.range.of(source().text));
        if (object.kind != Term::Kind::shape) {
            throw FormulaError(range,
                               fmt::format("{} has no field {}.{}", owner, in_quotes(field),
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
        throw FormulaError(
            range, fmt::format("In a {} test {} is a {}, which has no {}.{}", name(source().pair), owner,
                               type_name(shape), in_quotes(field), advice));
    }

    /// Item `place` of a shape or a vector that is kept as a list.
    Term item(const Term& list, std::size_t place, TextRange range) {
        Shape blank = list.kind == Term::Kind::shape ? out_.blank(list.x) : Point{};
        const std::vector<Field> fields = fields_of(blank);
        if (place >= fields.size())
            throw FormulaError(range, fmt::format("{} has only {} numbers.",
                                                  in_quotes(list.range.of(source().text)), fields.size()));
        note_reading(readings(), "As a list, a rect is x, y, w, h and a circle is x, y, r.");
        return member(list, fields[place].key, range);
    }

    Term indexed(const Syntax& syntax) {
        const std::string_view place = syntax.children.size() == 2 && syntax.children[1].kind == Kind::number
                                           ? syntax.children[1].text
                                           : "";
        if (place.size() != 1)
            throw FormulaError(syntax.range, "An index must be a plain number, such as [0].");
        return item(term(syntax.children[0]),
                    static_cast<std::size_t>(place[0] - (parsed_.language == Language::lua ? '1' : '0')),
                    syntax.range);
    }

    Term binary(const Syntax& syntax) {
        const TextRange range = syntax.range;
        Term left = term(syntax.children[0]);
        const Term right = term(syntax.children[1]);
        if (syntax.text == "&&" || syntax.text == "||") {
            return number_term(out_.add({.kind = syntax.text == "&&" ? Node::Kind::both : Node::Kind::either,
                                         .operands = {out_.number(left), out_.number(right)},
                                         .range = range}),
                               range);
        }
        Operator op = operator_for(syntax.text, parsed_.language);
        const bool on_numbers = left.kind == Term::Kind::number && right.kind == Term::Kind::number;
        if (op == Operator::power && on_numbers && is_truth(left.x) && is_truth(right.x)) {
            op = Operator::bit_xor;
            note_reading(readings(), "Between two comparisons, ^ is exclusive or.");
        }
        if (op == Operator::floor_divide)
            note_reading(readings(),
                         "// divides and rounds down, as in Python and Lua. It is not a comment.");
        if (op == Operator::divide && on_numbers) left.x = prepare_division(left.x, syntax);
        return out_.arithmetic(op, left, right, range);
    }

    std::uint32_t prepare_division(std::uint32_t dividend, const Syntax& syntax) {
        const Language language = parsed_.language;
        const bool keeps_fraction = language != Language::c_family && language != Language::unknown;
        const auto is_whole_literal = [](const Syntax& part) {
            return part.kind == Kind::number &&
                   part.text.find_first_not_of("0123456789") == std::string_view::npos;
        };
        const bool of_literals = is_whole_literal(syntax.children[0]) && is_whole_literal(syntax.children[1]);
        if (source().numbers == Numbers::i32 || (of_literals && language == Language::c_family)) {
            note_reading(readings(),
                         keeps_fraction ? fmt::format("/ keeps the fraction, as in {}.", name(language))
                                        : "/ of two whole numbers drops the fraction, as in C, C# and Java.");
        } else if (of_literals && language == Language::unknown) {
            note_reading(readings(),
                         "/ of two whole numbers keeps the fraction, as in JavaScript, Python and Lua.");
        }
        return keeps_fraction && source().numbers == Numbers::i32 ? out_.conversion("double", dividend, false)
                                                                  : dividend;
    }

    Term chain(const Syntax& syntax) {
        std::uint32_t shared = number(syntax.children[0].children[0]);
        std::optional<std::uint32_t> all;
        for (const Syntax& link : syntax.children) {
            const std::uint16_t slot = out_.new_variable(link.range);
            const std::uint32_t compared =
                out_.operation(operator_for(link.text, parsed_.language),
                               {shared, out_.store(slot, number(link.children[1]))}, link.range);
            all = all ? out_.add(
                            {.kind = Node::Kind::both, .operands = {*all, compared}, .range = syntax.range})
                      : compared;
            shared = out_.load(slot);
        }
        return number_term(all.value_or(shared), syntax.range);
    }

    Term call(const Syntax& syntax) {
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
            std::ranges::count(std::array{"int", "long", "float", "double", "bool"}, callee.text) > 0;
        if (converts && arguments.size() == 1)
            return number_term(out_.conversion(callee.text, out_.number(arguments[0]), true, syntax.range),
                               syntax.range);

        const std::string advice = suggestion(callee.text, builtin_names());
        throw FormulaError(
            callee.range,
            fmt::format("The function {} is not known.{}", in_quotes(callee.text),
                        advice.empty() ? " Paste it above the test, or write out what it does." : advice));
    }

    /// Writes the helper out in place, with variables of its own.
    Term call_helper(const Function& helper, const std::vector<Term>& arguments, TextRange range) {
        if (std::ranges::count(calls_, &helper) > 0 || calls_.size() == deepest_calls) {
            throw FormulaError(
                range, fmt::format("Functions cannot call themselves, or each other more than {} deep.",
                                   deepest_calls));
        }
        if (arguments.size() != helper.parameters.size()) {
            throw FormulaError(range,
                               fmt::format("{} takes {}, and has {}.", helper.name,
                                           counted(helper.parameters.size(), "argument"), arguments.size()));
        }
        Scope outer = std::exchange(scope_, {});
        calls_.push_back(&helper);
        Statements body;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            define(helper.parameters[index].name, helper.parameters[index].type, arguments[index],
                   helper.parameters[index].range, body, false);
        }
        statement(helper.body, body);
        calls_.pop_back();
        scope_ = std::move(outer);
        return number_term(out_.add({.kind = Node::Kind::call, .operands = std::move(body), .range = range}),
                           range);
    }

    /// Sets the variable `name`, making it if need be. `shown` lists the assignment in a trace.
    void define(std::string_view name, std::string_view type, Term value, TextRange range, Statements& into,
                bool shown = true) {
        const auto [entry, is_new] = scope_.try_emplace(name, Variable{value.kind, 0, 0, type});
        Variable& variable = entry->second;
        if (variable.has_value && variable.kind == Term::Kind::vector && value.kind == Term::Kind::shape)
            value = out_.vector(value);
        if (value.kind == Term::Kind::library ||
            (variable.has_value && (variable.kind != value.kind || value.kind == Term::Kind::shape))) {
            throw FormulaError(
                range,
                fmt::format("{} cannot be given this kind of value. Use a new variable.", in_quotes(name)));
        }
        if (!std::exchange(variable.has_value, true)) {
            variable.kind = value.kind;
            variable.x = value.kind == Term::Kind::shape ? static_cast<std::uint16_t>(value.x)
                                                         : out_.new_variable(range);
            if (value.kind == Term::Kind::vector) variable.y = out_.new_variable(range);
        }
        const TextRange label = shown ? range : TextRange{};
        if (value.kind == Term::Kind::number)
            into.push_back(out_.store(variable.x, out_.conversion(variable.type, value.x, false), label));
        if (value.kind != Term::Kind::vector) return;
        // The new y may be worked out from the old x.
        const std::uint16_t new_x = out_.new_variable(range);
        into.push_back(out_.store(new_x, value.x, label));
        out_.program.nodes.back().component = "x";
        into.push_back(out_.store(variable.y, value.y, label));
        out_.program.nodes.back().component = "y";
        into.push_back(out_.store(variable.x, out_.load(new_x)));
    }

    void assign_half(const Syntax& target, const Syntax& value, Statements& into) {
        const auto found = scope_.find(target.children[0].kind == Kind::name ? target.children[0].text : "");
        const std::optional<Part> part = part_named(target.text);
        if (found == scope_.end() || (part != Part::x && part != Part::y)) {
            throw FormulaError(
                target.range,
                "A test cannot change the shapes. To compare, write \"==\"; else use a variable.");
        }
        Variable& variable = found->second;
        const std::uint32_t computed = number(value);
        if (variable.kind != Term::Kind::vector || !variable.has_value) {
            if (variable.has_value)
                throw FormulaError(
                    target.range,
                    "Only a vector variable has fields that can be set. Copy the field to a variable.");
            variable = {Term::Kind::vector,
                        out_.new_variable(target.range),
                        out_.new_variable(target.range),
                        {},
                        true};
        }
        into.push_back(out_.store(part == Part::x ? variable.x : variable.y, computed, target.range));
    }

    void unpack(const Syntax& syntax, Statements& into) {
        const std::vector<Syntax>& names = syntax.children[0].children;
        const Syntax& source = syntax.children[1];
        const bool side_by_side = source.kind == Kind::tuple;
        if (side_by_side && source.children.size() != names.size())
            throw FormulaError(syntax.range, "There must be as many values as names.");
        std::vector<Term> values;
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (names[index].kind != Kind::name)
                throw FormulaError(names[index].range, "Expected a name to set.");
            Term value = term(side_by_side ? source.children[index] : source);
            if (!side_by_side)
                value = syntax.text == "{" ? member(value, names[index].text, source.range)
                                           : item(value, index, source.range);
            // All are worked out before any is set, so that `a, b = b, a` swaps.
            if (value.kind == Term::Kind::number && scope_.contains(names[0].text)) {
                const std::uint16_t held = out_.new_variable(syntax.range);
                into.push_back(out_.store(held, value.x));
                value.x = out_.load(held);
            }
            values.push_back(value);
        }
        for (std::size_t index = 0; index < names.size(); ++index)
            define(names[index].text, {}, values[index], names[index].range, into);
    }

    void answer(std::uint32_t value, TextRange range, Statements& into) {
        const Node& node = out_.program.nodes[value];
        if (calls_.empty() && node.kind == Node::Kind::operate && node.op < Operator::bit_and) {
            throw FormulaError(range, "This is a number, not true or false. Compare it with something.");
        }
        has_answer_ = has_answer_ || calls_.empty();
        into.push_back(out_.add({.kind = Node::Kind::answer, .operands = {value}, .range = range}));
    }

    void statement(const Syntax& syntax, Statements& into) {
        const std::vector<Syntax>& parts = syntax.children;
        if (syntax.kind == Kind::block) {
            for (const Syntax& each : parts) {
                if (each.kind == Kind::answer && each.text.empty() && &each != &parts.back()) {
                    throw FormulaError(
                        each.range,
                        "This is worked out and never used. Join it to what follows with and or or.");
                }
                statement(each, into);
            }
        } else if (syntax.kind == Kind::answer) {
            answer(number(parts[0]), syntax.range, into);
        } else if (syntax.kind == Kind::branch) {
            Statements operands{number(parts[0])};
            for (std::size_t index = 1; index < parts.size(); ++index) {
                Statements arm;
                statement(parts[index], arm);
                operands.push_back(out_.add({.kind = Node::Kind::block, .operands = std::move(arm)}));
            }
            into.push_back(out_.add(
                {.kind = Node::Kind::branch, .operands = std::move(operands), .range = parts[0].range}));
        } else if (parts.size() == 1) {
            scope_[parts[0].text] = {Term::Kind::number, 0, 0, syntax.text};
        } else if (parts[0].kind == Kind::member) {
            assign_half(parts[0], parts[1], into);
        } else if (parts[0].kind == Kind::tuple) {
            unpack(syntax, into);
        } else {
            set_variable(syntax, into);
        }
    }

    void set_variable(const Syntax& syntax, Statements& into) {
        const Syntax& target = syntax.children[0];
        Term value = term(syntax.children[1]);
        const bool declares = syntax.kind == Kind::declare;
        if (declares && value.kind == Term::Kind::shape && folded(syntax.text).starts_with("vec"))
            value = out_.vector(value);
        if (declares && scope_.contains(target.text)) scope_[target.text].type = syntax.text;
        define(target.text, declares ? syntax.text : "", value, target.range, into);
        // `bool hit = …;` as the last line is the answer.
        if (&syntax == final_assignment_ && value.kind == Term::Kind::number && is_truth(value.x))
            answer(number(target), target.range, into);
    }

    ParsedFormula parsed_;
    Inputs inputs_;
    Emitter out_;
    Scope scope_;
    std::vector<const Function*> calls_;
    const Syntax* final_assignment_ = nullptr;
    bool has_answer_ = false;
};

}  // namespace

Program compile(const FormulaSource& source, Arithmetic arithmetic) {
    return Compiler(source, arithmetic).compile();
}

}  // namespace graze
