// A whole formula, its statements and its answer.
#include <fmt/core.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "code/reader/input_types.hpp"
#include "code/reader/number_types.hpp"

namespace graze {

Compiler::Compiler(const FormulaSource& source, ParsedFormula parsed, Inputs inputs, Arithmetic arithmetic)
    : parsed_(std::move(parsed)), inputs_(std::move(inputs)), out_(source, parsed_.dialect, arithmetic) {
    const Dialect& dialect = parsed_.dialect;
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
    find_list_uses();
    Statements body;
    std::vector<Syntax>& statements = parsed_.main.body.children;
    const auto first_own = statements.begin() + static_cast<std::ptrdiff_t>(parsed_.constant_count);
    for (auto each = statements.begin(); each != first_own; ++each) statement(*each, body);
    statements.erase(statements.begin(), first_own);
    constants_ = scope_;
    for (auto& entry : constants_) entry.second.is_outer = true;
    for (ListForm& form : forms_)
        form.why_fixed = "keeps its items from one call to the next, and the reader follows only one call";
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
                           is_ray(source().pair)
                               ? "The formula gives no answer. Return the time of the hit, or -1 for a miss."
                               : "The formula gives no answer. End it with a comparison, or with return.");
    compare_field_reads(field_reads_, out_.blank(0).index() == out_.blank(1).index(), readings());
    leave(std::move(body), {});
    return std::move(out_.program);
}

std::string Compiler::written(TextRange range) const { return in_quotes(range.of(source().text)); }

Syntax& Compiler::last_statement(Syntax& syntax) {
    return syntax.is_block() && !syntax.children.empty() ? last_statement(syntax.children.back()) : syntax;
}

void Compiler::answer(std::uint32_t value, TextRange range, Statements& into) {
    has_answer_ = has_answer_ || calls_.empty();
    returned_.types.push_back(out_.type_of(value));
    into.push_back(out_.add({.kind = Instruction::Kind::answer, .operands = {value}, .range = range}));
}

void Compiler::check_answer(std::uint32_t value, TextRange range) const {
    const Instruction& node = out_.program.nodes[value];
    if (is_ray(source().pair)) {
        const bool is_false = node.kind == Instruction::Kind::constant && node.value.whole == 0;
        if (node.type == ValueType::boolean && !is_false)
            throw FormulaError(range,
                               "A ray test gives the time of the hit, from 0 to 1, and not true or false. "
                               "For a miss, give -1.");
        return;
    }
    // A count of crossings is often given as `count % 2`.
    const bool is_parity = (node.op == Operator::remainder || node.op == Operator::floor_remainder) &&
                           !is_classic(source().pair);
    if (node.kind == Instruction::Kind::operate && node.op < Operator::bit_and && !is_parity)
        throw FormulaError(range, "This is a number, not true or false. Compare it with something.");
}

void Compiler::give_back(const Syntax& syntax, Statements& into) {
    const DeclaredType promised =
        returned_.function != nullptr ? returned_.function->returns : DeclaredType();
    const Term value = term_for(syntax.children[0], promised);
    const bool is_vector = !calls_.empty() && value.kind == Term::Kind::vector;
    const bool is_list = !calls_.empty() && value.kind == Term::Kind::list;
    if (std::exchange(returned_.any, true)) {
        if (is_vector != returned_.y.has_value() || is_list != (returned_.sample.kind == Term::Kind::list) ||
            value.keys != returned_.sample.keys)
            throw FormulaError(
                syntax.range,
                "A function must return the same kind of value every time: a number, a vector or a list.");
        if (is_list) join_forms(returned_.sample.form, value.form, syntax.range);
    }
    returned_.sample = value;
    if (is_list) return answer(value.x, syntax.range, into);
    const auto fitted = [&](std::uint32_t node) {
        if (returned_.function == nullptr) return node;
        const std::optional<ValueType> type = type_for(returned_.function->returns, value, syntax.range);
        return type ? out_.conversion(*type, node) : node;
    };
    if (!is_vector) {
        const std::uint32_t given = out_.number(value);
        if (calls_.empty()) check_answer(given, syntax.range);
        return answer(fitted(given), syntax.range, into);
    }
    if (!returned_.y) returned_.y = out_.new_variable(syntax.range);
    const std::uint16_t x = out_.new_variable(syntax.range);
    into.push_back(out_.store(x, fitted(value.x)));
    into.push_back(out_.store(*returned_.y, fitted(value.y)));
    answer(out_.load(x), syntax.range, into);
}

void Compiler::fail_for_unused(const Syntax& syntax) {
    if (syntax.children[0].kind == Kind::call)
        refuse(syntax.range,
               "The reader cannot follow a call whose result is never used, as it may change variables.");
    throw FormulaError(syntax.range,
                       "This is worked out and never used. Join it to what follows with and or or.");
}

void Compiler::block(const Syntax& syntax, Statements& into) {
    const std::size_t outer_hidden = hidden_.size();
    const std::vector<Syntax>& parts = syntax.children;
    for (const Syntax& each : parts) {
        if (each.kind == Kind::expression && &each != &parts.back()) {
            if (!call_for_effect(each.children[0], into)) fail_for_unused(each);
            continue;
        }
        // In JavaScript, what stands on the line after `return` is never reached.
        const bool is_unreached =
            each.kind == Kind::expression && &each != parts.data() && (&each)[-1].kind == Kind::empty_return;
        is_unreached ? give_back(each, into) : statement(each, into);
    }
    if (syntax.kind == Kind::scope) end_declarations(outer_hidden);
}

void Compiler::statement(const Syntax& syntax, Statements& into) {
    const std::vector<Syntax>& parts = syntax.children;
    const bool is_in_function = returned_.function != nullptr && returned_.function->range.end > 0;
    if (syntax.kind == Kind::expression && call_for_effect(parts[0], into)) return;
    if (syntax.kind == Kind::expression && returned_.loops > 0) fail_for_unused(syntax);
    if (syntax.is_block()) {
        block(syntax, into);
    } else if (syntax.kind == Kind::loop) {
        plain_loop(syntax, into);
    } else if (syntax.kind == Kind::each) {
        for_each(
            syntax, [&](Statements& body) { statement(parts[2], body); }, into);
    } else if (syntax.kind == Kind::jump) {
        jump(syntax, into);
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
        declare_unset(syntax, into);
    } else if (parts[0].kind == Kind::index) {
        set_item(parts[0], item_term(parts[1]), into);
    } else if (parts[0].kind == Kind::member) {
        assign_half(parts[0], parts[1], into);
    } else if (parts[0].is_list()) {
        unpack(syntax, into);
    } else {
        set_variable(syntax, into);
    }
}

namespace {

/// With the first reading of its parameters that makes sense of it. Else the error is that of the one that
/// got furthest.
Program compile_parsed(const FormulaSource& source, const ParsedFormula& parsed, Arithmetic arithmetic) {
    if (is_classic(source.pair))
        return Compiler(source, parsed, find_inputs(parsed, source.pair), arithmetic).compile();
    std::exception_ptr error;
    std::size_t furthest = 0;
    for (Inputs& inputs : possible_inputs(parsed, source.pair)) {
        Compiler compiler(source, parsed, std::move(inputs), arithmetic);
        try {
            return compiler.compile();
        } catch (const FormulaError&) {
            if (!error || compiler.progress() > furthest) error = std::current_exception();
            furthest = std::max(furthest, compiler.progress());
        }
    }
    std::rethrow_exception(error);
}

}  // namespace

Program compile(const FormulaSource& source, Arithmetic arithmetic) {
    if (source.text.size() > max_formula_bytes)
        throw FormulaError(
            {}, fmt::format("The formula is longer than the limit of {} bytes.", max_formula_bytes));
    const Dialect dialect = dialect_of(source);
    if (dialect.is({FormulaLanguage::rust, FormulaLanguage::go}))
        refuse({}, fmt::format("The reader does not read {}.", dialect.name()));
    try {
        return compile_parsed(source, parse_formula(source.text, dialect), arithmetic);
    } catch (const FormulaError& error) {
        // In a real language, what the reader cannot make out may well be good code.
        if (error.needs_runner || dialect.is_plain() || std::string_view(error.what()).ends_with('?')) throw;
        refuse(error.range, error.what());
    }
}

}  // namespace graze
