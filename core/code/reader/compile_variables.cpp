// Declarations and assignments.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "code/reader/input_types.hpp"
#include "code/reader/number_types.hpp"

namespace graze {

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

Term Compiler::fitted_to(Variable& variable, std::string_view name, Term value, TextRange range) {
    using Sort = Term::Kind;
    const bool wants_list =
        variable.has_value ? variable.kind == Sort::list : value.is_listed && list_names_.contains(name);
    if (wants_list && (value.is_listed || is_polygon(value))) value = as_list(value);
    if (variable.has_value && variable.kind == Sort::vector && value.kind == Sort::shape)
        value = out_.vector(value);
    const bool differs = variable.has_value && (variable.kind != value.kind || value.kind == Sort::shape ||
                                                variable.source.keys != value.keys);
    if (value.kind == Sort::library || differs || (variable.declared.is_list() && value.kind == Sort::number))
        throw FormulaError(range, fmt::format("{} cannot be given this kind of value. Use a new variable.",
                                              in_quotes(name)));
    if (value.kind == Sort::list) {
        value = assigned_list(value, variable.declared);
        if (variable.has_value) join_forms(variable.source.form, value.form, range);
    }
    // What the loop has read of it so far was compiled for the types that it had.
    if (value.kind == Sort::vector && variable.has_value && returned_.loops > 0 && dialect().is_typed()) {
        for (const auto& [node, slot] : {std::pair{&value.x, variable.x}, {&value.y, variable.y}}) {
            const std::optional<ValueType> type = out_.type_in(slot);
            if (type && type < ValueType::f32 && !out_.is_whole(*node) && !variable.type && !out_.is_ideal())
                refuse(range, fmt::format("{} held whole numbers before the loop, and gets others in it.",
                                          in_quotes(name)));
            if (type) *node = out_.conversion(*type, *node);
        }
    }
    return value;
}

void Compiler::define(std::string_view name, Term value, TextRange range, Statements& into, bool shown) {
    Variable& variable =
        scope_.try_emplace(name, Variable{.kind = value.kind, .is_undeclared = true}).first->second;
    check_may_change(variable, name, range);
    value = fitted_to(variable, name, value, range);
    if (!std::exchange(variable.has_value, true)) {
        const bool is_fixed = value.kind == Term::Kind::number && out_.program.nodes[value.x].is_constant;
        if (variable.declared.is_static && !is_fixed)
            refuse(range, fmt::format("{} is static, so it is set only in the first call.", in_quotes(name)));
        variable.kind = value.kind;
        variable.type = type_for(variable.declared, value, range);
        variable.is_outer = false;
        if (value.kind == Term::Kind::shape) {
            variable.x = static_cast<std::uint16_t>(value.x);
        } else if (!variable.has_slots) {
            variable.x = out_.new_variable(range);
            if (value.kind == Term::Kind::vector) variable.y = out_.new_variable(range);
        }
    }
    value.is_shared = value.is_shared || variable.source.is_shared;
    variable.source = value;
    const TextRange label = shown ? range : TextRange{};
    const auto fitted = [&](std::uint32_t node) {
        return variable.type ? out_.conversion(*variable.type, node) : node;
    };
    if (value.kind == Term::Kind::shape) return;
    if (value.kind == Term::Kind::vector) {
        // The new y may be worked out from the old x.
        const std::uint16_t new_x = out_.new_variable(range);
        into.push_back(out_.store(new_x, fitted(value.x), label));
        out_.program.nodes.back().component = "x";
        into.push_back(out_.store(variable.y, fitted(value.y), label));
        out_.program.nodes.back().component = "y";
        into.push_back(out_.store(variable.x, out_.load(new_x)));
    } else {
        into.push_back(out_.store(variable.x, fitted(value.x), label));
        out_.program.nodes.back().is_list = value.kind == Term::Kind::list;
    }
    if (returned_.loops == 0) return;
    const bool keeps_type = variable.type || (value.kind == Term::Kind::vector && dialect().is_typed());
    out_.loosen(variable.x, keeps_type);
    if (value.kind == Term::Kind::vector) out_.loosen(variable.y, keeps_type);
}

void Compiler::assign_half(const Syntax& target, const Syntax& value, Statements& into) {
    const Syntax& owner = target.children[0];
    const std::optional<Part> part = part_named(target.text);
    if (owner.kind == Kind::index && (part == Part::x || part == Part::y))
        return set_item(owner, term(value), into, part == Part::x ? 0 : 1);
    if (owner.kind == Kind::name && owner.text != "this" && !inputs_.by_name.contains(owner.text))
        scope_.try_emplace(owner.text, Variable{Term::Kind::number});
    const auto found = scope_.find(owner.kind == Kind::name ? owner.text : "");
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
        if (!variable.has_slots) {
            variable.x = out_.new_variable(target.range);
            variable.y = out_.new_variable(target.range);
        }
        variable = {Term::Kind::vector,
                    variable.x,
                    variable.y,
                    variable.declared,
                    whole_vector_type(variable.declared.name),
                    true};
    }
    if (!variable.source.keys[0].empty())
        throw FormulaError(target.range, "Only x and y can be set. Use variables for the rest.");
    if (variable.type) computed = out_.conversion(*variable.type, computed);
    // A vector's halves are reals, even when one is given a whole number.
    if (!variable.type && dialect().is_typed() && out_.is_whole(computed))
        computed = out_.conversion(out_.program.input_type, computed);
    const std::uint16_t slot = part == Part::x ? variable.x : variable.y;
    if (const std::optional<ValueType> type = out_.type_in(slot);
        type && returned_.loops > 0 && dialect().is_typed())
        computed = out_.conversion(*type, computed);
    into.push_back(out_.store(slot, computed, target.range));
}

void Compiler::take_apart(const Syntax& pattern, const Term& value, const DeclaredType* declared,
                          Statements& into) {
    if (pattern.kind == Kind::index && declared == nullptr) return set_item(pattern, value, into);
    if (pattern.kind == Kind::name) {
        if (declared != nullptr) declare(pattern.text, *declared);
        return define(pattern.text, value, pattern.range, into);
    }
    if (!pattern.is_list()) throw FormulaError(pattern.range, "Expected a name to set.");
    const std::vector<Syntax>& names = pattern.children;
    const bool by_field = pattern.kind == Kind::record;
    const bool is_shape = value.kind == Term::Kind::shape;
    const PairSide side = is_shape ? out_.side(value.x) : PairSide::point;
    const bool by_coordinate =
        (side == PairSide::segment && names.size() == 4) || (side == PairSide::triangle && names.size() == 6);
    const Variable whole =
        held(by_field || by_coordinate || !is_made_of_points(side) ? value : as_list(value), into);
    if (whole.kind == Term::Kind::list && !by_field && !dialect().is_javascript()) {
        const std::uint32_t fits = out_.operation(
            Operator::equal,
            {length_of(loaded(whole, {}), ValueType::i64, {}).x, whole_constant(std::ssize(names))});
        into.push_back(out_.add({.kind = Instruction::Kind::insist,
                                 .operands = {fits},
                                 .range = pattern.range,
                                 .trouble = Trouble::wrong_count}));
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Term all = loaded(whole, value.range);
        const Term part =
            by_field ? member(all, names[index].text, value.range)
            : by_coordinate
                ? out_.part_of(all.x, static_cast<Part>(static_cast<std::size_t>(Part::x1) + index),
                               value.range)
                : item(all, index, value.range);
        take_apart(names[index].kind == Kind::keyed ? names[index].children[0] : names[index], part, declared,
                   into);
    }
}

void Compiler::unpack(const Syntax& syntax, Statements& into) {
    const std::vector<Syntax>& names = syntax.children[0].children;
    const Syntax& source = syntax.children[1];
    const DeclaredType* const declared = syntax.kind == Kind::declare ? &syntax.type : nullptr;
    if (source.kind != Kind::tuple || syntax.children[0].kind == Kind::record) {
        const Term value = term(source);
        if (dialect().is_lua() && value.kind == Term::Kind::list)
            refuse(source.range, "In Lua a list is one value, and only the first name would get it.");
        return take_apart(syntax.children[0], value, declared, into);
    }
    if (source.children.size() != names.size())
        throw FormulaError(syntax.range, "There must be as many values as names.");
    // All are worked out before any is set, so that `a, b = b, a` swaps.
    const bool may_swap = std::ranges::any_of(
        names, [this](const Syntax& each) { return each.kind != Kind::name || scope_.contains(each.text); });
    std::vector<Term> values;
    values.reserve(names.size());
    for (const Syntax& each : source.children) {
        const Term value = term(each);
        values.push_back(may_swap ? loaded(held(value, into), each.range) : value);
    }
    for (std::size_t index = 0; index < names.size(); ++index)
        take_apart(names[index], values[index], declared, into);
}

void Compiler::end_declarations(std::size_t outer_hidden) {
    for (; hidden_.size() > outer_hidden; hidden_.pop_back()) {
        const auto& [name, before] = hidden_.back();
        scope_.erase(name);
        if (before) scope_.emplace(name, *before);
    }
}

void Compiler::declare_unset(const Syntax& syntax, Statements& into) {
    const Syntax& target = syntax.children[0];
    declare(target.text, syntax.type);
    if (dialect().is_gdscript() && names_number_type(syntax.type.name))
        return define(target.text, number_term(out_.literal("0", {}), {}), target.range, into, false);
    if (returned_.loops == 0 || syntax.type.outlives_block) return;
    // It must not keep its value from the round before.
    Variable& variable = scope_.at(target.text);
    variable.has_slots = true;
    variable.x = out_.new_variable(target.range);
    variable.y = out_.new_variable(target.range);
    into.push_back(
        out_.add({.kind = Instruction::Kind::forget, .slot = variable.x, .value = {ValueType::i32, 2}}));
}

void Compiler::set_variable(const Syntax& syntax, Statements& into) {
    const Syntax& target = syntax.children[0];
    const Syntax& given = syntax.children[1];
    const auto known = scope_.find(target.text);
    Term value = term_for(
        given, syntax.kind == Kind::declare || known == scope_.end() ? syntax.type : known->second.declared);
    if (syntax.kind == Kind::update && value.kind == Term::Kind::list)
        refuse(syntax.range, "The reader does not change a list in this way. Use append.");
    if (syntax.kind == Kind::declare) {
        const bool is_vector_type = folded(syntax.type.name).find("vec") != std::string::npos;
        if (value.kind == Term::Kind::shape && is_vector_type && !is_polygon(value))
            value = out_.vector(value);
        const bool may_change = given.kind == Kind::name || (given.kind == Kind::index && sets_items_);
        if (syntax.type.is_reference && value.kind <= Term::Kind::vector && may_change)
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
    if (&syntax == final_assignment_ && value.kind == Term::Kind::number && is_truth(value.x) &&
        !is_ray(source().pair)) {
        if (parsed_.main.range.end > 0)
            note_reading(readings(), fmt::format("The answer is the variable {}.", written(target.range)));
        answer(number(target), target.range, into);
    }
}

}  // namespace graze
