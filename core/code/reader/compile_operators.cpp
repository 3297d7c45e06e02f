#include <fmt/core.h>

#include "code/reader/compiler.hpp"

namespace graze {

Term Compiler::unary(const Syntax& syntax) {
    Term operand = term(syntax.children[0]);
    const TextRange range = syntax.range;
    if (syntax.text == "#") {
        if (!can_be_list(operand))
            throw FormulaError(range, fmt::format("{} is not a list.", written(operand.range)));
        return length_of(as_list(operand), count_type(), range);
    }
    if (syntax.text == "!")
        return number_term(out_.operation(Operator::invert, {out_.truth(operand)}, range), range);
    if (operand.kind != Term::Kind::number) {
        check_vector_operand(operand, operand, range);
    } else {
        check_number_operand(operand.x, range);
        const std::optional<ValueType> type = out_.type_of(operand.x);
        if (dialect().is_javascript()) operand.x = out_.conversion(ValueType::f64, operand.x);
        if (dialect().is({FormulaLanguage::csharp}) && type == ValueType::u32 && syntax.text == "-")
            operand.x = out_.conversion(ValueType::i64, operand.x);
    }
    return syntax.text == "+" ? operand
                              : out_.call({Builtin::Kind::plain, Operator::negate}, "-", {operand}, range);
}

Term Compiler::logic(const Syntax& syntax, const Term& left, const Term& right) {
    // The usual way round a polygon: `points[i + 1] or points[1]`.
    if (out_.objects_may_be_missing && syntax.text == "||" && left.kind == Term::Kind::vector &&
        right.kind == left.kind) {
        const auto [tested, again] = out_.twice(left.x);
        return chosen_object(out_.truth(left.with(tested, 0, {})), left.with(again, left.y, left.range),
                             right, syntax.range);
    }
    const std::uint32_t both =
        out_.add({.kind = syntax.text == "&&" ? Instruction::Kind::both : Instruction::Kind::either,
                  .operands = {out_.truth(left), out_.truth(right)},
                  .range = syntax.range});
    // The other languages give the operand that decided.
    return number_term(dialect().is_typed() ? out_.conversion(ValueType::boolean, both) : both, syntax.range);
}

Term Compiler::chosen_object(std::uint32_t condition, Term first, Term second, TextRange range) {
    const auto choose = [&](std::uint32_t test, std::uint32_t yes, std::uint32_t no) {
        return out_.add({.kind = Instruction::Kind::choose, .operands = {test, yes, no}});
    };
    const auto is_list = [this](const Term& each) {
        return each.kind == Term::Kind::list || is_polygon(each);
    };
    if (is_list(first) || is_list(second)) {
        first = as_list(first);
        second = as_list(second);
        join_forms(first.form, second.form, range);
        return list_term(
            {.kind = Instruction::Kind::choose, .operands = {condition, first.x, second.x}, .range = range},
            first.form);
    }
    for (const Term* each : {&first, &second}) {
        const bool is_point = each->kind == Term::Kind::shape && out_.side(each->x) <= PairSide::point;
        if ((each->kind != Term::Kind::vector && !is_point) || first.keys != second.keys)
            throw FormulaError(range, "Both choices must be numbers, or vectors, or lists.");
    }
    first = out_.vector(first);
    second = out_.vector(second);
    first.is_shared = first.is_shared || second.is_shared;
    const auto [test, test_again] = out_.twice(condition);
    const std::uint32_t x = choose(test, first.x, second.x);
    return out_.shown(first.with(x, choose(test_again, first.y, second.y), range), range);
}

Term Compiler::choice(const Syntax& syntax) {
    const std::uint32_t condition = out_.truth(term(syntax.children[0]));
    const Term if_true = term(syntax.children[1]);
    const Term if_false = term(syntax.children[2]);
    if (if_true.kind != Term::Kind::number && if_false.kind != Term::Kind::number)
        return chosen_object(condition, if_true, if_false, syntax.range);
    std::uint32_t first = out_.number(if_true);
    std::uint32_t second = out_.number(if_false);
    if (dialect().is_c_family() && out_.type_of(first) && out_.type_of(second)) {
        balance(first, second);
        if (const std::optional<ValueType> common = std::max(out_.type_of(first), out_.type_of(second));
            common > ValueType::boolean) {
            const ValueType type = std::max(common.value_or(ValueType::i32), ValueType::i32);
            first = out_.conversion(type, first);
            second = out_.conversion(type, second);
        }
    }
    return number_term(out_.add({.kind = Instruction::Kind::choose,
                                 .operands = {condition, first, second},
                                 .range = syntax.range}),
                       syntax.range);
}

void Compiler::check_vector_operand(const Term& operand, const Term& other, TextRange range) const {
    using enum FormulaLanguage;
    if (operand.kind != Term::Kind::vector && operand.kind != Term::Kind::shape) return;
    if (dialect().must_be({javascript, typescript}))
        refuse(range,
               fmt::format("{} is an object, and in JavaScript an operator on objects gives NaN or text.",
                           written(operand.range)));
    if (dialect().must_be({javascript, typescript, java, c}))
        refuse(range, fmt::format("{} is not a number, and {} has no operators on vectors.",
                                  written(operand.range), dialect().name()));
    if (operand.is_bare_list && (other.is_bare_list || other.kind == Term::Kind::number))
        refuse(range, fmt::format("{} is a plain list, and in {} its operators are not a vector's.",
                                  written(operand.range), dialect().name()));
}

void Compiler::check_number_operand(std::uint32_t operand, TextRange range) const {
    using enum FormulaLanguage;
    if (out_.type_of(operand) == ValueType::boolean && dialect().must_be({csharp, java, lua, gdscript}))
        throw FormulaError(range, fmt::format("In {}, true and false are not numbers.", dialect().name()));
}

/// C# widens a uint and an int to a long, where C makes both unsigned.
void Compiler::balance(std::uint32_t& left, std::uint32_t& right) {
    const auto is_signed = [this](std::uint32_t node) {
        const std::optional<ValueType> type = out_.type_of(node);
        const Instruction& operand = out_.program.nodes[node];
        const bool is_literal = operand.kind == Instruction::Kind::constant && operand.value.whole >= 0;
        return !is_literal && (type == ValueType::i8 || type == ValueType::i16 || type == ValueType::i32);
    };
    const bool mixes = (out_.type_of(left) == ValueType::u32 && is_signed(right)) ||
                       (out_.type_of(right) == ValueType::u32 && is_signed(left));
    if (!mixes) return;
    if (dialect().is({FormulaLanguage::csharp})) {
        left = out_.conversion(ValueType::i64, left);
        right = out_.conversion(ValueType::i64, right);
    } else {
        note_reading(readings(), "Beside an unsigned number, a negative one wraps to a very large one.");
    }
}

std::uint32_t Compiler::dividend_for(std::uint32_t left, std::uint32_t right, const Syntax& syntax) {
    const bool are_whole = out_.is_whole(left) && out_.is_whole(right);
    const auto is_whole_literal = [](const Syntax& part) {
        return part.kind == Kind::number &&
               part.text.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (dialect().is_plain()) {
        if (are_whole) {
            note_reading(readings(),
                         "/ of two whole numbers drops the fraction, as in C, C#, Java and GDScript. In "
                         "JavaScript, Python and Lua it keeps it.");
        } else if (std::ranges::all_of(syntax.children, is_whole_literal)) {
            note_reading(readings(),
                         "/ of two whole numbers keeps the fraction, as in JavaScript, Python and Lua. In C, "
                         "C#, Java and GDScript it drops it.");
        }
        return left;
    }
    if (dialect().is_typed() && are_whole)
        note_reading(readings(),
                     fmt::format("/ of two whole numbers drops the fraction, as in {}.", dialect().name()));
    const bool could_be_whole = are_whole || source().numbers == Numbers::i32 ||
                                std::ranges::all_of(syntax.children, is_whole_literal);
    if (could_be_whole)
        dialect().settle("/ of two whole numbers", readings(),
                         [](const Dialect& each) { return each.is_typed(); });
    return dialect().is_typed() ? left : out_.conversion(ValueType::f64, left);
}

Term Compiler::on_numbers(Operator op, std::uint32_t left, std::uint32_t right, const Syntax& syntax) {
    const TextRange range = syntax.range;
    const bool takes_truths = (op >= Operator::equal && op <= Operator::not_same) ||
                              (op >= Operator::bit_and && op <= Operator::bit_xor && dialect().is_c_family());
    if (!takes_truths) {
        check_number_operand(left, range);
        check_number_operand(right, range);
    }
    if (op == Operator::floor_divide || op == Operator::exact_floor_divide)
        note_reading(readings(), "// divides and rounds down, as in Python and Lua. It is not a comment.");
    if (syntax.text == "%")
        dialect().settle("% of a negative number", readings(),
                         [](const Dialect& each) { return each.is_python() || each.is_lua(); });
    if (op == Operator::divide) left = dividend_for(left, right, syntax);
    if (is_on_bits(op) && dialect().is_lua() && op >= Operator::shift_left)
        refuse(range, "The reader does not have Lua's shifts.");
    if (is_on_bits(op) && !dialect().is_javascript() &&
        std::max(out_.type_of(left), out_.type_of(right)) >= ValueType::f32)
        note_reading(readings(), fmt::format("{} takes only whole numbers, so its operands are cut. If your "
                                             "numbers are whole, choose int32.",
                                             syntax.text));
    if (op != Operator::shift_left && op != Operator::shift_right) balance(left, right);
    if (op == Operator::power && dialect().is_lua()) left = out_.conversion(ValueType::f64, left);

    const bool is_whole_power =
        op == Operator::power && dialect().is_gdscript() && out_.is_whole(left) && out_.is_whole(right);
    std::uint32_t result = out_.operation(op, {left, right}, range);
    if (is_whole_power) result = out_.conversion(ValueType::i64, result, true);
    if (dialect().is_javascript() && !is_comparison(op)) result = out_.conversion(ValueType::f64, result);
    return number_term(result, range);
}

Term Compiler::binary(const Syntax& syntax) {
    const TextRange range = syntax.range;
    const Term left = term(syntax.children[0]);
    const Term right = term(syntax.children[1]);
    if (syntax.text == "&&" || syntax.text == "||") return logic(syntax, left, right);

    Operator op = operator_for(syntax.text, dialect());
    if (left.kind == Term::Kind::number && right.kind == Term::Kind::number) {
        if (op == Operator::power && dialect().is_plain() && is_truth(left.x) && is_truth(right.x)) {
            op = Operator::bit_xor;
            note_reading(readings(), "Between two comparisons, ^ is exclusive or.");
        }
        return on_numbers(op, left.x, right.x, syntax);
    }
    const auto is_null = [&](std::size_t side) {
        const std::optional<Value> value = syntax.children[side].kind == Kind::name
                                               ? constant_named(syntax.children[side].text)
                                               : std::nullopt;
        return value && value->is_nothing();
    };
    if (op >= Operator::equal && op <= Operator::not_same && (is_null(0) || is_null(1))) {
        const bool differs = op == Operator::not_equal || op == Operator::not_same;
        const Term& object = is_null(0) ? right : left;
        if (!out_.objects_may_be_missing || object.kind >= Term::Kind::shape)
            return number_term(out_.constant(Value::of(differs), range), range);
        // What is missing from a list is undefined, which is not strictly null.
        if (op >= Operator::same && syntax.children[is_null(0) ? 0 : 1].text == "null")
            return number_term(out_.constant(Value::of(differs), range), range);
        return number_term(
            out_.operation(Operator::equal,
                           {out_.truth(object.with(object.x, 0, {})), out_.constant(Value::of(differs))},
                           range),
            range);
    }
    if (op == Operator::add && (left.kind == Term::Kind::list || right.kind == Term::Kind::list) &&
        (dialect().has_indents() || dialect().is_plain()))
        return joined(left, right, range);
    if (!is_comparison(op)) {
        check_vector_operand(left, right, range);
        check_vector_operand(right, left, range);
    }
    return out_.arithmetic(op, left, right, range);
}

Term Compiler::chain(const Syntax& syntax) {
    std::uint32_t shared = number(syntax.children[0].children[0]);
    std::optional<std::uint32_t> all;
    for (const Syntax& link : syntax.children) {
        const std::uint16_t slot = out_.new_variable(link.range);
        const std::uint32_t compared =
            out_.operation(operator_for(link.text, dialect()),
                           {shared, out_.store(slot, number(link.children[1]))}, link.range);
        all =
            all ? out_.add(
                      {.kind = Instruction::Kind::both, .operands = {*all, compared}, .range = syntax.range})
                : compared;
        shared = out_.load(slot);
    }
    return number_term(all.value_or(shared), syntax.range);
}

}  // namespace graze
