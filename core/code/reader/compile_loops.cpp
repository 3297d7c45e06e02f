// Loops, and the functions that go through a list.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"

namespace graze {

void Compiler::loosen_for(const Syntax& loop, Statements& into) {
    // One of the shapes' own names that a later line sets must be a variable from the first round on.
    const auto take_input = [&](const Syntax& target, const Syntax*) {
        const auto input =
            inputs_.by_name.find(target.kind == Kind::name && calls_.empty() ? target.text : "");
        if (input == inputs_.by_name.end() || scope_.contains(target.text)) return;
        define(target.text, shape_part(input->second.shape, input->second.part, target.text, {}),
               target.range, into, false);
    };
    walk(loop, [&](const Syntax& part, const Syntax*) {
        if (part.kind == Kind::assign || part.kind == Kind::update) walk(part.children[0], take_input);
    });
    const auto loosen = [this](const Syntax& target, const Syntax*) {
        const auto found = scope_.find(target.kind == Kind::name ? target.text : "");
        if (found == scope_.end() || !found->second.has_value || found->second.kind > Term::Kind::vector)
            return;
        const Variable& variable = found->second;
        const bool is_vector = variable.kind == Term::Kind::vector;
        const bool keeps_type = variable.type || (is_vector && dialect().is_typed());
        out_.loosen(variable.x, keeps_type);
        if (is_vector) out_.loosen(variable.y, keeps_type);
    };
    walk(loop, [&](const Syntax& part, const Syntax* parent) {
        if (part.sets() || part.walks()) walk(part.children[0], loosen);
        if (part.kind == Kind::call && part.children[0].text == "swap") walk(part, loosen);
        // A vector that a later line hands on is already held elsewhere in the next round.
        const bool is_handed_on = part.kind == Kind::name && parent != nullptr &&
                                  parent->kind != Kind::member && parent->kind != Kind::binary &&
                                  !(parent->sets() && &part == parent->children.data());
        if (const auto found = scope_.find(is_handed_on ? part.text : ""); found != scope_.end())
            found->second.source.is_shared = true;
    });
}

void Compiler::add_loop(TextRange heading, const std::function<std::uint32_t()>& goes_on, const Emit& start,
                        const Emit& body, const Emit& step, Statements& into) {
    const auto first_own =
        static_cast<std::uint16_t>(std::min(out_.program.variable_count, max_formula_variables - 1));
    ++returned_.loops;
    ++open_loops_;
    Statements parts{goes_on()};
    for (const Emit* part : {&start, &body, &step}) {
        Statements all;
        (*part)(all);
        parts.push_back(out_.add({.kind = Instruction::Kind::block, .operands = std::move(all)}));
    }
    --open_loops_;
    --returned_.loops;
    const std::uint32_t round = out_.add({.kind = Instruction::Kind::round, .operands = std::move(parts)});
    into.push_back(out_.add(
        {.kind = Instruction::Kind::loop, .slot = first_own, .operands = {round}, .range = heading}));
}

void Compiler::plain_loop(const Syntax& syntax, Statements& into) {
    loosen_for(syntax, into);
    add_loop(
        syntax.range, [&] { return out_.truth(term(syntax.children[0])); }, [](Statements&) {},
        [&](Statements& body) { statement(syntax.children[1], body); },
        [&](Statements& step) { statement(syntax.children[2], step); }, into);
}

void Compiler::jump(const Syntax& syntax, Statements& into) {
    if (returned_.loops == 0)
        throw FormulaError(syntax.range, fmt::format("This {} is not within a loop.", syntax.text));
    into.push_back(out_.add(
        {.kind = syntax.text == "break" ? Instruction::Kind::leave_loop : Instruction::Kind::next_round,
         .range = syntax.range}));
}

std::uint16_t Compiler::counter(std::uint32_t first, Statements& into) {
    const std::uint16_t slot = out_.new_variable({});
    into.push_back(out_.store(slot, first));
    out_.loosen(slot, false);
    return slot;
}

Compiler::Cursor Compiler::count(std::uint32_t first, std::optional<std::uint32_t> end, std::uint32_t step,
                                 Statements& into) {
    Cursor cursor{.over = Cursor::Over::count, .place = counter(first, into)};
    if (end) cursor.end = counter(*end, into);
    cursor.step = counter(step, into);
    return cursor;
}

Compiler::Cursor Compiler::range_cursor(std::span<const Syntax> arguments, TextRange range,
                                        Statements& into) {
    if (arguments.empty() || arguments.size() > 3)
        throw FormulaError(range,
                           fmt::format("range takes 1, 2 or 3 arguments, and has {}.", arguments.size()));
    const auto argument = [&](std::size_t index, std::string_view usual) {
        if (index >= arguments.size()) return out_.literal(usual, {});
        const std::uint32_t value = number(arguments[index]);
        if (dialect().is_gdscript()) return out_.conversion(ValueType::i64, value, true);
        return dialect().is_lua() ? value : out_.add({.kind = Instruction::Kind::whole, .operands = {value}});
    };
    const bool has_first = arguments.size() > 1;
    const std::uint32_t first = argument(has_first ? 0 : 3, "0");
    const std::uint32_t end = argument(has_first ? 1 : 0, "0");
    Cursor cursor = count(first, end, argument(2, "1"), into);
    cursor.is_inclusive = dialect().is_lua();
    const std::uint32_t moves =
        out_.operation(Operator::not_equal, {out_.load(cursor.step), whole_constant(0)});
    into.push_back(out_.add({.kind = Instruction::Kind::insist,
                             .operands = {moves},
                             .range = range,
                             .trouble = Trouble::zero_step}));
    return cursor;
}

Compiler::Cursor Compiler::list_cursor(const Syntax& through, bool is_reversed, Statements& into) {
    // C++ goes through a list in braces.
    const bool is_braced = through.kind == Kind::record && dialect().may_be({FormulaLanguage::cpp});
    const Term value =
        term_for(through, {.list = is_braced ? DeclaredType::List::array : DeclaredType::List::none});
    // GDScript counts up to a number.
    if (value.kind == Term::Kind::number && dialect().is_gdscript())
        return count(out_.literal(out_.type_of(value.x) >= ValueType::f32 ? "0.0" : "0", {}), value.x,
                     whole_constant(1), into);
    if (value.kind == Term::Kind::vector && !value.is_listed && !dialect().is_python() &&
        !dialect().is_plain())
        throw FormulaError(through.range, fmt::format("{} is not a list.", written(through.range)));
    Cursor cursor{.list = held(as_list(value), into)};
    cursor.place = counter(
        is_reversed
            ? out_.operation(Operator::subtract,
                             {length_of(loaded(cursor.list, {}), ValueType::i64, {}).x, whole_constant(1)})
            : whole_constant(out_.program.list_rules.first_index),
        into);
    cursor.step = counter(whole_constant(is_reversed ? -1 : 1), into);
    return cursor;
}

Compiler::Cursor Compiler::cursor_for(const Syntax& through, Statements& into) {
    if (through.kind == Kind::span) return range_cursor(through.children, through.range, into);
    const bool is_built_in = through.kind == Kind::call && through.children[0].kind == Kind::name &&
                             helper_for(through) == nullptr;
    const std::string_view word = is_built_in ? through.children[0].text : "";
    const std::span<const Syntax> arguments =
        is_built_in ? std::span(through.children).subspan(1) : std::span<const Syntax>();
    const bool is_python = dialect().is_python() || dialect().is_plain();
    if (word == "range" && (is_python || dialect().is_gdscript()))
        return range_cursor(arguments, through.range, into);
    if (word == "reversed" && is_python && arguments.size() == 1)
        return list_cursor(arguments[0], true, into);

    Cursor pairs{.over = Cursor::Over::pairs};
    if (word == "zip" && is_python && arguments.size() > 1) {
        for (const Syntax& each : arguments) pairs.parts.push_back(cursor_for(each, into));
    } else if (arguments.size() == 1 &&
               (is_python ? word == "enumerate"
                          : dialect().is_lua() && is_one_of(word, {"ipairs", "pairs"}))) {
        const std::uint32_t first = out_.literal(is_python ? "0" : "1", {});
        pairs.parts.push_back(count(first, std::nullopt, whole_constant(1), into));
        pairs.parts.push_back(is_python ? cursor_for(arguments[0], into)
                                        : list_cursor(arguments[0], false, into));
    } else if (dialect().is_lua()) {
        refuse(through.range, "The reader goes through a table only with ipairs.");
    } else {
        return list_cursor(through, false, into);
    }
    return pairs;
}

std::uint32_t Compiler::has_more(const Cursor& cursor) {
    const auto both = [this](std::uint32_t first, std::uint32_t second) {
        return out_.add({.kind = Instruction::Kind::both, .operands = {first, second}});
    };
    const auto place_is = [&](Operator op, std::uint32_t other) {
        return out_.operation(op, {out_.load(cursor.place), other});
    };
    if (cursor.over == Cursor::Over::list) {
        const Operator within = dialect().is_lua() ? Operator::less_equal : Operator::less;
        return both(place_is(Operator::greater_equal, whole_constant(0)),
                    place_is(within, length_of(loaded(cursor.list, {}), ValueType::i64, {}).x));
    }
    if (!cursor.end) {
        std::uint32_t all = out_.constant(Value::of(true));
        for (const Cursor& part : cursor.parts) all = both(all, has_more(part));
        return all;
    }
    return out_.add(
        {.kind = Instruction::Kind::choose,
         .operands = {
             out_.operation(Operator::greater, {out_.load(cursor.step), whole_constant(0)}),
             place_is(cursor.is_inclusive ? Operator::less_equal : Operator::less, out_.load(*cursor.end)),
             place_is(cursor.is_inclusive ? Operator::greater_equal : Operator::greater,
                      out_.load(*cursor.end))}});
}

Term Compiler::item_at(const Cursor& cursor, TextRange range) {
    if (cursor.over == Cursor::Over::count) return number_term(out_.load(cursor.place), range);
    if (cursor.over == Cursor::Over::pairs)
        refuse(range, "Give each of the values that this goes through a name of its own.");
    Term value = read_item(loaded(cursor.list, {}), out_.load(cursor.place), {});
    value.range = range;
    return value;
}

void Compiler::set_names(const Syntax& names, const Cursor& cursor, const DeclaredType* declared,
                         Statements& into) {
    const bool is_side_by_side = cursor.over == Cursor::Over::pairs;
    if (is_side_by_side && dialect().is_lua() && names.kind == Kind::name)
        return set_names(names, cursor.parts[0], declared, into);
    if (!is_side_by_side || names.kind != Kind::tuple || names.children.size() != cursor.parts.size())
        return take_apart(names, item_at(cursor, names.range), declared, into);
    for (std::size_t index = 0; index < cursor.parts.size(); ++index) {
        // `_` is set to all sorts of things, and never read.
        if (names.children[index].text != "_")
            set_names(names.children[index], cursor.parts[index], declared, into);
    }
}

void Compiler::advance(const Cursor& cursor, Statements& into) {
    for (const Cursor& part : cursor.parts) advance(part, into);
    if (cursor.over != Cursor::Over::pairs)
        into.push_back(out_.store(
            cursor.place, out_.operation(Operator::add, {out_.load(cursor.place), out_.load(cursor.step)})));
}

void Compiler::count_walkers(const Cursor& cursor, int change) {
    if (cursor.over == Cursor::Over::list) form_of(cursor.list.source.form).walkers += change;
}

void Compiler::walk_with(const Cursor& cursor, TextRange heading, const Emit& start, const Emit& body,
                         Statements& into) {
    count_walkers(cursor, 1);
    add_loop(
        heading, [&] { return has_more(cursor); }, start, body,
        [&](Statements& step) { advance(cursor, step); }, into);
    count_walkers(cursor, -1);
}

void Compiler::for_each(const Syntax& syntax, const Emit& body, Statements& into) {
    const Syntax& names = syntax.children[0];
    if (syntax.type.is_reference && sets_items_ && syntax.children[1].kind == Kind::name)
        refuse(names.range,
               fmt::format("{} is a reference to an item of a list that may change.", written(names.range)));
    const Cursor cursor = cursor_for(syntax.children[1], into);
    loosen_for(syntax, into);
    const std::size_t outer_hidden = hidden_.size();
    const bool is_loop = syntax.kind == Kind::each;
    const DeclaredType* const declared = !is_loop || syntax.text == "declare" ? &syntax.type : nullptr;
    const TextRange heading =
        is_loop ? syntax.range : TextRange{names.range.begin, syntax.children[1].range.end};
    walk_with(
        cursor, heading, [&](Statements& start) { set_names(names, cursor, declared, start); }, body, into);
    end_declarations(outer_hidden);
}

void Compiler::for_each_item(const Syntax& through, const std::function<void(const Term&, Statements&)>& body,
                             Statements& into) {
    if (through.kind != Kind::comprehension) {
        const Cursor cursor = cursor_for(through, into);
        return walk_with(
            cursor, {}, [](Statements&) {},
            [&](Statements& all) { body(item_at(cursor, through.range), all); }, into);
    }
    const Emit filtered = [&](Statements& all) {
        const Syntax& condition = through.children[2];
        if (!condition.is_block()) {
            const std::uint32_t test = out_.truth(term(condition));
            const std::uint32_t keep = out_.add({.kind = Instruction::Kind::block});
            all.push_back(
                out_.add({.kind = Instruction::Kind::branch,
                          .operands = {test, keep, out_.add({.kind = Instruction::Kind::next_round})},
                          .range = condition.range}));
        }
        body(item_term(through.children[3]), all);
    };
    for_each(through, filtered, into);
}

Term Compiler::gathered(std::string_view word, const Syntax& through, TextRange range) {
    const bool makes_list = word == "list" || word == "tuple";
    const bool tests = word == "any" || word == "all";
    const bool picks = word == "min" || word == "max";
    Statements all;
    const Term first = makes_list
                           ? list_of({}, {}, {})
                           : number_term(word == "sum" ? out_.literal("0", {})
                                                       : out_.constant(picks ? Value{ValueType::null}
                                                                             : Value::of(word == "all")),
                                         {});
    const Variable result = held(first, all);
    out_.loosen(result.x, false);
    const auto is_set = [&] {
        return out_.add({.kind = Instruction::Kind::exists, .operands = {out_.load(result.x)}});
    };
    // All of a list in square brackets is worked out, even after one item has settled `any`.
    const bool is_lazy = through.kind != Kind::comprehension || through.text.empty();
    const auto take = [&](const Term& value, Statements& body) {
        if (makes_list) return append(loaded(result, {}), value, {}, body);
        if (tests) {
            Statements settle{out_.store(result.x, out_.constant(Value::of(word == "any")))};
            if (is_lazy) settle.push_back(out_.add({.kind = Instruction::Kind::leave_loop}));
            Statements arms{out_.add({.kind = Instruction::Kind::block, .operands = std::move(settle)}),
                            out_.add({.kind = Instruction::Kind::block})};
            if (word == "all") std::swap(arms[0], arms[1]);
            return body.push_back(out_.add(
                {.kind = Instruction::Kind::branch, .operands = {out_.truth(value), arms[0], arms[1]}}));
        }
        const Variable next = held(number_term(out_.number(value), value.range), body);
        const Operator op = !picks ? Operator::add : word == "min" ? Operator::min : Operator::max;
        const std::uint32_t both = out_.operation(op, {out_.load(result.x), out_.load(next.x)});
        body.push_back(out_.store(result.x, out_.add({.kind = Instruction::Kind::choose,
                                                      .operands = {is_set(), both, out_.load(next.x)}})));
    };
    for_each_item(through, take, all);
    if (picks)
        all.push_back(out_.add(
            {.kind = Instruction::Kind::insist, .operands = {is_set()}, .trouble = Trouble::wrong_count}));
    const std::uint32_t node = out_.after(std::move(all), out_.load(result.x));
    out_.program.nodes[node].is_list = makes_list;
    if (tests) out_.program.nodes[node].type = ValueType::boolean;
    return out_.shown(first.with(node, 0, range), range);
}

}  // namespace graze
