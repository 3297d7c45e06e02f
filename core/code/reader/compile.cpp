#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"

namespace graze {

Program Compiler::compile() {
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
    std::vector<Syntax>& statements = parsed_.main.body.children;
    const auto first_own = statements.begin() + static_cast<std::ptrdiff_t>(parsed_.constant_count);
    for (auto each = statements.begin(); each != first_own; ++each) statement(*each, body);
    statements.erase(statements.begin(), first_own);
    constants_ = scope_;
    // A parameter may be changed, so each that is a number gets a variable.
    for (const Parameter& parameter : parsed_.main.parameters) {
        scope_.erase(parameter.name);
        const Input input = inputs_.by_name.at(parameter.name);
        define(parameter.name, {}, out_.part_of(input.shape, input.part, {}), parameter.range, body, false);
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

Syntax& Compiler::last_statement(Syntax& syntax) {
    return syntax.kind == Kind::block && !syntax.children.empty() ? last_statement(syntax.children.back())
                                                                  : syntax;
}

void Compiler::define(std::string_view name, std::string_view type, Term value, TextRange range,
                      Statements& into, bool shown) {
    const auto [entry, is_new] = scope_.try_emplace(name, Variable{value.kind, 0, 0, type});
    Variable& variable = entry->second;
    if (variable.has_value && variable.kind == Term::Kind::vector && value.kind == Term::Kind::shape)
        value = out_.vector(value);
    if (value.kind == Term::Kind::library ||
        (variable.has_value && (variable.kind != value.kind || value.kind == Term::Kind::shape))) {
        throw FormulaError(range, fmt::format("{} cannot be given this kind of value. Use a new variable.",
                                              in_quotes(name)));
    }
    if (!std::exchange(variable.has_value, true)) {
        variable.kind = value.kind;
        variable.x =
            value.kind == Term::Kind::shape ? static_cast<std::uint16_t>(value.x) : out_.new_variable(range);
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

void Compiler::assign_half(const Syntax& target, const Syntax& value, Statements& into) {
    const Syntax& owner = target.children[0];
    if (owner.kind == Kind::name && owner.text != "this" && !inputs_.by_name.contains(owner.text))
        scope_.try_emplace(owner.text, Variable{Term::Kind::number});
    const auto found = scope_.find(owner.kind == Kind::name ? owner.text : "");
    const std::optional<Part> part = part_named(target.text);
    if (found == scope_.end() || (part != Part::x && part != Part::y)) {
        throw FormulaError(target.range,
                           "A test cannot change the shapes. To compare, write \"==\"; else use a variable.");
    }
    Variable& variable = found->second;
    const std::uint32_t computed = number(value);
    if (variable.kind != Term::Kind::vector || !variable.has_value) {
        if (variable.has_value)
            throw FormulaError(
                target.range,
                "Only a vector variable has fields that can be set. Copy the field to a variable.");
        variable = {
            Term::Kind::vector, out_.new_variable(target.range), out_.new_variable(target.range), {}, true};
    }
    into.push_back(out_.store(part == Part::x ? variable.x : variable.y, computed, target.range));
}

void Compiler::unpack(const Syntax& syntax, Statements& into) {
    const std::vector<Syntax>& names = syntax.children[0].children;
    const Syntax& source = syntax.children[1];
    const bool side_by_side = source.kind == Kind::tuple && syntax.text != "{";
    const auto target = [&](std::size_t index) -> const Syntax& {
        return names[index].kind == Kind::keyed ? names[index].children[0] : names[index];
    };
    if (side_by_side && source.children.size() != names.size())
        throw FormulaError(syntax.range, "There must be as many values as names.");
    std::vector<Term> values;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (target(index).kind != Kind::name)
            throw FormulaError(names[index].range, "Expected a name to set.");
        Term value = term(side_by_side ? source.children[index] : source);
        if (!side_by_side)
            value = syntax.text == "{" ? member(value, names[index].text, source.range)
                                       : item(value, index, source.range);
        // All are worked out before any is set, so that `a, b = b, a` swaps.
        if (value.kind == Term::Kind::number && scope_.contains(target(0).text)) {
            const std::uint16_t held = out_.new_variable(syntax.range);
            into.push_back(out_.store(held, value.x));
            value.x = out_.load(held);
        }
        values.push_back(value);
    }
    for (std::size_t index = 0; index < names.size(); ++index)
        define(target(index).text, {}, values[index], names[index].range, into);
}

void Compiler::answer(std::uint32_t value, TextRange range, Statements& into) {
    const Node& node = out_.program.nodes[value];
    if (calls_.empty() && node.kind == Node::Kind::operate && node.op < Operator::bit_and) {
        throw FormulaError(range, "This is a number, not true or false. Compare it with something.");
    }
    has_answer_ = has_answer_ || calls_.empty();
    into.push_back(out_.add({.kind = Node::Kind::answer, .operands = {value}, .range = range}));
}

void Compiler::give_back(const Syntax& syntax, Statements& into) {
    const Term value = term(syntax.children[0]);
    const bool is_vector = !calls_.empty() && value.kind == Term::Kind::vector;
    if (std::exchange(returned_.any, true) && is_vector != returned_.y.has_value())
        throw FormulaError(syntax.range, "A function must return a vector every time, or never.");
    if (syntax.text == "return;") {
        into.push_back(out_.add({.kind = Node::Kind::answer, .operands = {value.x}, .range = syntax.range}));
        return;
    }
    if (!is_vector) return answer(out_.number(value), syntax.range, into);
    if (!returned_.y) returned_.y = out_.new_variable(syntax.range);
    const std::uint16_t x = out_.new_variable(syntax.range);
    into.push_back(out_.store(x, value.x));
    into.push_back(out_.store(*returned_.y, value.y));
    answer(out_.load(x), syntax.range, into);
}

void Compiler::hide(const Syntax& declaration) {
    const auto found = scope_.find(declaration.children[0].text);
    if (found == scope_.end() || declaration.text == "var") return;
    hidden_.emplace_back(*found);
    scope_.erase(found);
}

void Compiler::statement(const Syntax& syntax, Statements& into) {
    const std::vector<Syntax>& parts = syntax.children;
    if (syntax.kind == Kind::block) {
        const std::size_t outer_hidden = hidden_.size();
        for (const Syntax& each : parts) {
            if (each.kind == Kind::answer && each.text.empty() && &each != &parts.back()) {
                throw FormulaError(
                    each.range, "This is worked out and never used. Join it to what follows with and or or.");
            }
            statement(each, into);
        }
        for (; syntax.text == "{" && hidden_.size() > outer_hidden; hidden_.pop_back())
            scope_[hidden_.back().first] = hidden_.back().second;
    } else if (syntax.kind == Kind::answer) {
        give_back(syntax, into);
    } else if (syntax.kind == Kind::branch) {
        Statements operands{out_.truth(term(parts[0]))};
        for (std::size_t index = 1; index < parts.size(); ++index) {
            Statements arm;
            statement(parts[index], arm);
            operands.push_back(out_.add({.kind = Node::Kind::block, .operands = std::move(arm)}));
        }
        into.push_back(
            out_.add({.kind = Node::Kind::branch, .operands = std::move(operands), .range = parts[0].range}));
    } else if (parts.size() == 1) {
        hide(syntax);
        scope_[parts[0].text] = {Term::Kind::number, 0, 0, syntax.text};
    } else if (parts[0].kind == Kind::member) {
        assign_half(parts[0], parts[1], into);
    } else if (parts[0].kind == Kind::tuple) {
        unpack(syntax, into);
    } else {
        set_variable(syntax, into);
    }
}

void Compiler::set_variable(const Syntax& syntax, Statements& into) {
    const Syntax& target = syntax.children[0];
    Term value = term(syntax.children[1]);
    const bool declares = syntax.kind == Kind::declare;
    if (declares && value.kind == Term::Kind::shape && folded(syntax.text).starts_with("vec"))
        value = out_.vector(value);
    if (declares) hide(syntax);
    define(target.text, declares ? syntax.text : "", value, target.range, into);
    // `bool hit = …;` as the last line is the answer.
    if (&syntax == final_assignment_ && value.kind == Term::Kind::number && is_truth(value.x))
        answer(number(target), target.range, into);
}

Program compile(const FormulaSource& source, Arithmetic arithmetic) {
    return Compiler(source, arithmetic).compile();
}

}  // namespace graze
