// Statements and variables.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "code/reader/input_types.hpp"
#include "code/reader/number_types.hpp"

namespace graze {

Compiler::Compiler(const FormulaSource& source, const Dialect& dialect, Arithmetic arithmetic)
    : parsed_(parse_formula(source.text, dialect)),
      inputs_(find_inputs(parsed_, source.pair)),
      out_(source, parsed_.dialect, arithmetic) {
    if (!dialect.is_plain() && source.language == FormulaLanguage::automatic) {
        readings().push_back(dialect.others.empty()
                                 ? fmt::format("It is read as {}.", dialect.name())
                                 : fmt::format("It is read as {}, but could be {}.", dialect.name(),
                                               language_list(dialect.others, "or")));
    }
    if (!inputs_.reading.empty()) readings().push_back(inputs_.reading + ".");
    readings().insert(readings().end(), parsed_.readings.begin(), parsed_.readings.end());
    set_number_rules(parsed_, inputs_, arithmetic, out_.program);
}

Program Compiler::compile() {
    Statements body;
    std::vector<Syntax>& statements = parsed_.main.body.children;
    const auto first_own = statements.begin() + static_cast<std::ptrdiff_t>(parsed_.constant_count);
    for (auto each = statements.begin(); each != first_own; ++each) statement(*each, body);
    statements.erase(statements.begin(), first_own);
    constants_ = scope_;
    for (auto& entry : constants_) entry.second.is_outer = true;
    enter(parsed_.main);
    // A parameter may be changed, so each that is a number gets a variable.
    for (const Parameter& parameter : parsed_.main.parameters) {
        const Input input = inputs_.by_name.at(parameter.name);
        const Term value = shape_part(input.shape, input.part, parameter.name, {});
        const bool is_typed = value.kind == Term::Kind::number && names_number_type(parameter.type.name);
        declare(parameter.name, {is_typed ? parameter.type.name : ""});
        define(parameter.name, value, parameter.range, body, false);
    }
    Syntax& last = last_statement(parsed_.main.body);
    if (last.sets()) final_assignment_ = &last;
    statement(parsed_.main.body, body);
    if (!has_answer_)
        throw FormulaError(last.range,
                           "The formula gives no answer. End it with a comparison, or with return.");
    compare_field_reads(field_reads_, out_.blank(0).index() == out_.blank(1).index(), readings());
    leave(std::move(body), {});
    return std::move(out_.program);
}

std::string Compiler::written(TextRange range) const { return in_quotes(range.of(source().text)); }

Syntax& Compiler::last_statement(Syntax& syntax) {
    return syntax.is_block() && !syntax.children.empty() ? last_statement(syntax.children.back()) : syntax;
}

std::optional<ValueType> Compiler::number_type_named(std::string_view word, TextRange range) {
    return number_type(word, dialect(), out_.program.rules.real_type, range, readings());
}

std::optional<ValueType> Compiler::type_for(const DeclaredType& declared, const Term& value,
                                            TextRange range) {
    if (!dialect().is_typed() && !dialect().is_plain()) return std::nullopt;
    const bool is_open = declared.is_inferred || declared.name == "T" ||
                         std::ranges::count(parsed_.open_types, declared.name) > 0;
    if (value.kind == Term::Kind::vector) return whole_vector_type(declared.name);
    if (value.kind != Term::Kind::number) return std::nullopt;
    if (is_open) return out_.type_of(value.x);
    if (const std::optional<ValueType> type = number_type_named(declared.name, range)) return type;
    const bool keeps_it = declared.name.empty() || is_one_of(declared.name, {"auto", "Variant", "void"}) ||
                          out_.type_of(value.x) <= ValueType::boolean ||
                          folded(declared.name).ends_with("bool");
    if (!keeps_it)
        refuse(range, fmt::format("The reader cannot tell what numbers the type {} holds.",
                                  in_quotes(declared.name)));
    return std::nullopt;
}

void Compiler::declare(std::string_view name, const DeclaredType& type) {
    const auto found = scope_.find(name);
    if (type.outlives_block && found != scope_.end() && !found->second.is_outer) return;
    if (!type.outlives_block)
        hidden_.emplace_back(name, found == scope_.end() ? std::nullopt : std::optional(found->second));
    scope_[name] = {.kind = Term::Kind::number, .declared = type};
}

void Compiler::check_may_change(const Variable& variable, std::string_view name, TextRange range) const {
    if (variable.has_value && variable.declared.is_reference)
        refuse(range,
               fmt::format("{} is a reference, so setting it changes another variable.", in_quotes(name)));
    if (variable.has_value && (variable.is_outer || variable.declared.is_static))
        refuse(
            range,
            fmt::format("{} keeps its value from one call to the next, and the reader follows only one call.",
                        in_quotes(name)));
    const auto has_it = [&](const Scope& caller) {
        const auto found = caller.find(name);
        return found != caller.end() && (found->second.is_undeclared || found->second.is_outer);
    };
    const bool is_global =
        variable.is_outer || (variable.is_undeclared && (dialect().is_javascript() || dialect().is_lua()));
    if (is_global && std::ranges::any_of(callers_, has_it))
        refuse(range, fmt::format("{} is a global variable, which this function shares with its caller.",
                                  in_quotes(name)));
}

void Compiler::define(std::string_view name, Term value, TextRange range, Statements& into, bool shown) {
    Variable& variable =
        scope_.try_emplace(name, Variable{.kind = value.kind, .is_undeclared = true}).first->second;
    check_may_change(variable, name, range);
    if (variable.has_value && variable.kind == Term::Kind::vector && value.kind == Term::Kind::shape)
        value = out_.vector(value);
    if (value.kind == Term::Kind::library ||
        (variable.has_value && (variable.kind != value.kind || value.kind == Term::Kind::shape))) {
        throw FormulaError(range, fmt::format("{} cannot be given this kind of value. Use a new variable.",
                                              in_quotes(name)));
    }
    if (!std::exchange(variable.has_value, true)) {
        const bool is_fixed = value.kind == Term::Kind::number && out_.program.nodes[value.x].is_constant;
        if (variable.declared.is_static && !is_fixed)
            refuse(range, fmt::format("{} is static, so it is set only in the first call.", in_quotes(name)));
        variable.kind = value.kind;
        variable.type = type_for(variable.declared, value, range);
        variable.is_outer = false;
        variable.x =
            value.kind == Term::Kind::shape ? static_cast<std::uint16_t>(value.x) : out_.new_variable(range);
        if (value.kind == Term::Kind::vector) variable.y = out_.new_variable(range);
    }
    value.is_shared = value.is_shared || variable.source.is_shared;
    variable.source = value;
    const TextRange label = shown ? range : TextRange{};
    const auto fitted = [&](std::uint32_t node) {
        return variable.type ? out_.conversion(*variable.type, node) : node;
    };
    if (value.kind == Term::Kind::number) into.push_back(out_.store(variable.x, fitted(value.x), label));
    if (value.kind != Term::Kind::vector) return;
    // The new y may be worked out from the old x.
    const std::uint16_t new_x = out_.new_variable(range);
    into.push_back(out_.store(new_x, fitted(value.x), label));
    out_.program.nodes.back().component = "x";
    into.push_back(out_.store(variable.y, fitted(value.y), label));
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
    std::uint32_t computed = number(value);
    Variable& variable = scope_.at(owner.text);
    check_may_change(variable, owner.text, target.range);
    if (variable.source.is_shared && dialect().shares_objects())
        refuse(target.range,
               fmt::format("{} is another name for an object that is held elsewhere, and this changes both.",
                           written(owner.range)));
    if (variable.kind != Term::Kind::vector || !variable.has_value) {
        if (variable.has_value)
            throw FormulaError(
                target.range,
                "Only a vector variable has fields that can be set. Copy the field to a variable.");
        variable = {
            Term::Kind::vector, out_.new_variable(target.range),           out_.new_variable(target.range),
            variable.declared,  whole_vector_type(variable.declared.name), true};
    }
    if (variable.type) computed = out_.conversion(*variable.type, computed);
    // A vector's halves are reals, even when one is given a whole number.
    if (!variable.type && dialect().is_typed() && out_.is_whole(computed))
        computed = out_.conversion(out_.program.input_type, computed);
    into.push_back(out_.store(part == Part::x ? variable.x : variable.y, computed, target.range));
}

void Compiler::unpack(const Syntax& syntax, Statements& into) {
    const std::vector<Syntax>& names = syntax.children[0].children;
    const Syntax& source = syntax.children[1];
    const bool by_field = syntax.children[0].kind == Kind::record;
    const bool side_by_side = source.kind == Kind::tuple && !by_field;
    const auto target = [&](std::size_t index) -> const Syntax& {
        return names[index].kind == Kind::keyed ? names[index].children[0] : names[index];
    };
    if (side_by_side && source.children.size() != names.size())
        throw FormulaError(syntax.range, "There must be as many values as names.");
    // All are worked out before any is set, so that `a, b = b, a` swaps.
    const bool may_swap =
        std::ranges::any_of(names, [this](const Syntax& each) { return scope_.contains(each.text); });
    const auto hold = [&](std::uint32_t& node) {
        const std::uint16_t held = out_.new_variable(syntax.range);
        into.push_back(out_.store(held, node));
        node = out_.load(held);
    };
    std::vector<Term> values;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (target(index).kind != Kind::name)
            throw FormulaError(names[index].range, "Expected a name to set.");
        Term value = term(side_by_side ? source.children[index] : source);
        if (!side_by_side)
            value =
                by_field ? member(value, names[index].text, source.range) : item(value, index, source.range);
        if (may_swap && value.kind <= Term::Kind::vector) hold(value.x);
        if (may_swap && value.kind == Term::Kind::vector) hold(value.y);
        values.push_back(value);
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (syntax.kind == Kind::declare) declare(target(index).text, syntax.type);
        define(target(index).text, values[index], names[index].range, into);
    }
}

void Compiler::answer(std::uint32_t value, TextRange range, Statements& into) {
    has_answer_ = has_answer_ || calls_.empty();
    returned_.types.push_back(out_.type_of(value));
    into.push_back(out_.add({.kind = Instruction::Kind::answer, .operands = {value}, .range = range}));
}

void Compiler::give_back(const Syntax& syntax, Statements& into) {
    const Term value = term(syntax.children[0]);
    const bool is_vector = !calls_.empty() && value.kind == Term::Kind::vector;
    if (std::exchange(returned_.any, true) && is_vector != returned_.y.has_value())
        throw FormulaError(syntax.range, "A function must return a vector every time, or never.");
    const auto fitted = [&](std::uint32_t node) {
        if (returned_.function == nullptr) return node;
        const std::optional<ValueType> type = type_for(returned_.function->returns, value, syntax.range);
        return type ? out_.conversion(*type, node) : node;
    };
    if (!is_vector) {
        const Instruction& node = out_.program.nodes[out_.number(value)];
        if (calls_.empty() && node.kind == Instruction::Kind::operate && node.op < Operator::bit_and)
            throw FormulaError(syntax.range,
                               "This is a number, not true or false. Compare it with something.");
        return answer(fitted(value.x), syntax.range, into);
    }
    if (!returned_.y) returned_.y = out_.new_variable(syntax.range);
    returned_.is_bare_list = value.is_bare_list;
    const std::uint16_t x = out_.new_variable(syntax.range);
    into.push_back(out_.store(x, fitted(value.x)));
    into.push_back(out_.store(*returned_.y, fitted(value.y)));
    answer(out_.load(x), syntax.range, into);
}

void Compiler::block(const Syntax& syntax, Statements& into) {
    const std::size_t outer_hidden = hidden_.size();
    const std::vector<Syntax>& parts = syntax.children;
    for (const Syntax& each : parts) {
        if (each.kind == Kind::expression && &each != &parts.back()) {
            if (each.children[0].kind == Kind::call)
                refuse(each.range,
                       "The reader cannot follow a call whose result is never used, as it may change "
                       "variables.");
            throw FormulaError(each.range,
                               "This is worked out and never used. Join it to what follows with and or or.");
        }
        // In JavaScript, what stands on the line after `return` is never reached.
        const bool is_unreached =
            each.kind == Kind::expression && &each != parts.data() && (&each)[-1].kind == Kind::empty_return;
        is_unreached ? give_back(each, into) : statement(each, into);
    }
    for (; syntax.kind == Kind::scope && hidden_.size() > outer_hidden; hidden_.pop_back()) {
        const auto& [name, before] = hidden_.back();
        scope_.erase(name);
        if (before) scope_.emplace(name, *before);
    }
}

void Compiler::statement(const Syntax& syntax, Statements& into) {
    const std::vector<Syntax>& parts = syntax.children;
    const bool is_in_function = returned_.function != nullptr && returned_.function->range.end > 0;
    if (syntax.is_block()) {
        block(syntax, into);
    } else if (syntax.kind == Kind::expression && is_in_function && !dialect().is_plain()) {
        (void)term(parts[0]);
        throw FormulaError(syntax.range, "This is worked out and never returned. Put return before it.");
    } else if (syntax.kind == Kind::answer || syntax.kind == Kind::expression) {
        give_back(syntax, into);
    } else if (syntax.kind == Kind::empty_return) {
        const Value nothing =
            dialect().is_javascript() ? Value{ValueType::undefined} : Value{ValueType::null};
        returned_.types.emplace_back();
        into.push_back(out_.add({.kind = Instruction::Kind::answer,
                                 .operands = {out_.constant(nothing)},
                                 .range = syntax.range}));
    } else if (syntax.kind == Kind::branch) {
        Statements operands{out_.truth(term(parts[0]))};
        for (std::size_t index = 1; index < parts.size(); ++index) {
            Statements arm;
            statement(parts[index], arm);
            operands.push_back(out_.add({.kind = Instruction::Kind::block, .operands = std::move(arm)}));
        }
        into.push_back(out_.add(
            {.kind = Instruction::Kind::branch, .operands = std::move(operands), .range = parts[0].range}));
    } else if (parts.size() == 1) {
        declare(parts[0].text, syntax.type);
        if (dialect().is_gdscript() && names_number_type(syntax.type.name))
            define(parts[0].text, number_term(out_.literal("0", {}), {}), parts[0].range, into, false);
    } else if (parts[0].kind == Kind::member) {
        assign_half(parts[0], parts[1], into);
    } else if (parts[0].is_list()) {
        unpack(syntax, into);
    } else {
        set_variable(syntax, into);
    }
}

void Compiler::set_variable(const Syntax& syntax, Statements& into) {
    const Syntax& target = syntax.children[0];
    const Syntax& given = syntax.children[1];
    Term value = term(given);
    if (syntax.kind == Kind::declare) {
        const bool is_vector_type = folded(syntax.type.name).find("vec") != std::string::npos;
        if (value.kind == Term::Kind::shape && is_vector_type) value = out_.vector(value);
        if (syntax.type.is_reference && value.kind != Term::Kind::shape && given.kind == Kind::name)
            refuse(syntax.range,
                   fmt::format("{} is a reference to another variable.", written(target.range)));
        declare(target.text, syntax.type);
    }
    const auto before = scope_.find(target.text);
    if (syntax.kind == Kind::update && dialect().is_python() && before != scope_.end() &&
        before->second.kind == Term::Kind::vector && before->second.source.is_shared)
        refuse(syntax.range,
               fmt::format("This changes the object that {} stands for, which is held elsewhere too.",
                           written(target.range)));
    if (const auto from = scope_.find(given.kind == Kind::name ? given.text : ""); from != scope_.end())
        from->second.source.is_shared = true;
    define(target.text, value, target.range, into);
    // `bool hit = …;` as the last line is the answer.
    if (&syntax == final_assignment_ && value.kind == Term::Kind::number && is_truth(value.x)) {
        if (parsed_.main.range.end > 0)
            note_reading(readings(), fmt::format("The answer is the variable {}.", written(target.range)));
        answer(number(target), target.range, into);
    }
}

Program compile(const FormulaSource& source, Arithmetic arithmetic) {
    if (source.text.size() > max_formula_bytes)
        throw FormulaError(
            {}, fmt::format("The formula is longer than the limit of {} bytes.", max_formula_bytes));
    const Dialect dialect = dialect_of(source);
    if (dialect.is({FormulaLanguage::rust, FormulaLanguage::go}))
        refuse({}, fmt::format("The reader does not read {}.", dialect.name()));
    try {
        return Compiler(source, dialect, arithmetic).compile();
    } catch (const FormulaError& error) {
        // In a real language, what the reader cannot make out may well be good code.
        if (error.needs_runner || dialect.is_plain() || std::string_view(error.what()).ends_with('?')) throw;
        refuse(error.range, error.what());
    }
}

}  // namespace graze
