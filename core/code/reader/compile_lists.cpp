// Lists: making them, reading them and changing them.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "code/reader/number_types.hpp"

namespace graze {
namespace {

constexpr std::string_view belongs_to_shape = "belongs to a shape, and a test cannot change the shapes";

/// Whether `word` is how a list of `dialect` is given one more item.
bool appends_in(std::string_view word, const Dialect& dialect) {
    using enum FormulaLanguage;
    if (word == "append") return dialect.may_be({python, gdscript});
    if (word == "push") return dialect.may_be({javascript, typescript});
    if (word == "push_back" || word == "emplace_back") return dialect.may_be({cpp, gdscript});
    return (word == "add" && dialect.may_be({java})) || (word == "Add" && dialect.may_be({csharp}));
}

bool gives_length_in(std::string_view word, bool is_called, const Dialect& dialect) {
    using enum FormulaLanguage;
    if (word == "size") return is_called && dialect.may_be({cpp, java, gdscript});
    if (word == "length") return !is_called && dialect.may_be({javascript, typescript, java});
    return (word == "Count" || (word == "Length" && !is_called)) && dialect.may_be({csharp});
}

}  // namespace

void Compiler::find_list_uses() {
    bool may_lack = false;
    std::multimap<std::string_view, std::string_view> given_from;
    const auto note = [&](const Syntax& part, const Syntax*) {
        const auto is_list = [&](const Syntax& list) {
            if (list.kind == Kind::name) list_names_.insert(list.text);
        };
        may_lack = may_lack || part.kind == Kind::index || part.kind == Kind::loop || part.kind == Kind::each;
        if (part.sets()) {
            if (part.children.back().kind == Kind::name)
                given_from.emplace(part.children[0].text, part.children.back().text);
            walk(part.children[0], [&](const Syntax& target, const Syntax*) {
                sets_items_ = sets_items_ || target.kind == Kind::index;
                if (target.kind == Kind::index) is_list(target.children[0]);
            });
        }
        if (part.kind == Kind::call && part.children[0].kind == Kind::member && part.children.size() > 1) {
            if (part.children[0].text == "insert") is_list(part.children[1]);
            if (part.children[0].text != "add" && appends_in(part.children[0].text, dialect()))
                is_list(part.children[0].children[0]);
        }
        // There `len` of two numbers is the size of a vector, unless they are used as a list.
        if (dialect().is_plain() && part.walks()) is_list(part.children[1]);
        if (dialect().is_plain() && part.kind == Kind::index && part.children[1].kind != Kind::number)
            is_list(part.children[0]);
    };
    walk(parsed_.main.body, note);
    for (const Function& helper : parsed_.helpers) walk(helper.body, note);
    // After `w = v`, what is done to w is done to v.
    for (std::vector pending(list_names_.begin(), list_names_.end()); !pending.empty();) {
        const auto [first, last] = given_from.equal_range(pending.back());
        pending.pop_back();
        for (auto each = first; each != last; ++each) {
            if (list_names_.insert(each->second).second) pending.push_back(each->second);
        }
    }
    out_.objects_may_be_missing = may_lack && out_.program.list_rules.is_open_ended;
}

std::size_t Compiler::new_form(ListForm form) {
    forms_.push_back(form);
    return forms_.size() - 1;
}

Compiler::ListForm& Compiler::form_of(std::size_t form) {
    while (const std::optional<std::size_t> next = forms_[form].same_as) form = *next;
    return forms_[form];
}

void Compiler::join_forms(std::size_t first, std::size_t second, TextRange range) {
    ListForm& kept = form_of(first);
    ListForm& other = form_of(second);
    if (&kept == &other) return;
    const ListForm before = other;
    other.same_as = first;
    if (kept.why_fixed.empty()) kept.why_fixed = before.why_fixed;
    kept.is_outline = kept.is_outline && before.is_outline;
    kept.is_copied = kept.is_copied || before.is_copied;
    kept.walkers += before.walkers;
    if (!before.item) return;
    if (!kept.item) {
        kept.item = before.item;
        kept.types = before.types;
        return;
    }
    if (kept.item->kind != before.item->kind || kept.item->keys != before.item->keys ||
        (kept.types != before.types && !out_.is_ideal()))
        refuse(range, "The reader needs these two lists to hold the same kind of item.");
    if (kept.item->kind == Term::Kind::list) join_forms(kept.item->form, before.item->form, range);
}

Term Compiler::list_term(Instruction node, std::size_t form) {
    node.is_list = true;
    const TextRange range = node.range;
    return {.kind = Term::Kind::list, .x = out_.add(std::move(node)), .range = range, .form = form};
}

bool Compiler::is_polygon(const Term& value) const {
    return value.kind == Term::Kind::shape && out_.side(value.x) >= PairSide::triangle;
}

bool Compiler::can_be_list(const Term& value) const {
    return value.kind == Term::Kind::list || is_polygon(value) || (value.is_listed && !dialect().is_plain());
}

Term Compiler::as_list(const Term& value) {
    if (value.kind == Term::Kind::list) return value;
    const bool is_shape = value.kind == Term::Kind::shape;
    if (is_shape && is_made_of_points(out_.side(value.x))) {
        if (!is_polygon(value))
            note_reading(readings(), "As a list, a segment or a capsule is its two ends.");
        return points_of_shape(value.x, Part::points, value.range);
    }
    if (is_shape ? out_.side(value.x) > PairSide::point
                 : value.kind != Term::Kind::vector || !value.keys[0].empty())
        throw FormulaError(value.range, fmt::format("{} is not a list.", written(value.range)));
    const Term halves = out_.vector(value);
    Term list = list_of({number_term(halves.x, {}), number_term(halves.y, {})}, {}, {});
    list.range = value.range;
    if (value.is_shared || !value.is_listed)
        form_of(list.form).why_fixed = "is a vector that is held elsewhere too";
    return list;
}

Term Compiler::points_of_shape(std::size_t shape, Part part, TextRange range) {
    out_.program.reads_points.at(shape) = true;
    ListForm form{.item = Term{Term::Kind::vector}, .why_fixed = belongs_to_shape, .is_outline = true};
    const auto& types = out_.program.used_types;
    if (dialect().is_typed())
        form.types = {types.at(slots_per_shape * shape), types.at(slots_per_shape * shape + 1)};
    const Value which{ValueType::i32, static_cast<std::int64_t>(shape)};
    Term points =
        list_term({.kind = Instruction::Kind::constant, .value = which, .range = range}, new_form(form));
    points.is_shared = true;
    if (part == Part::points) return points;

    // A list of just the x, or the y, of each.
    Statements all;
    const Variable halves = held(list_of({}, {}, {}), all);
    const Cursor cursor{.place = counter(whole_constant(out_.program.list_rules.first_index), all),
                        .step = counter(whole_constant(1), all),
                        .list = held(points, all)};
    const Emit copy = [&](Statements& body) {
        const Term point = item_at(cursor, {});
        append(loaded(halves, {}), number_term(part == Part::xs ? point.x : out_.second_half(point), {}), {},
               body);
    };
    walk_with(
        cursor, {}, [](Statements&) {}, copy, all);
    form_of(halves.source.form).why_fixed = belongs_to_shape;
    return halves.source.with(out_.after(std::move(all), loaded(halves, {}).x), 0, range);
}

Term Compiler::term_for(const Syntax& syntax, const DeclaredType& declared) {
    const DeclaredType& type = syntax.type.is_list() ? syntax.type : declared;
    if (!syntax.is_list() || !type.is_list()) return term(syntax);
    std::vector<Term> items;
    items.reserve(syntax.children.size());
    for (const Syntax& each : syntax.children) items.push_back(item_term(each));
    return list_of(std::move(items), type, syntax.range);
}

Term Compiler::item_term(const Syntax& syntax) {
    if (const auto found = scope_.find(syntax.kind == Kind::name ? syntax.text : ""); found != scope_.end())
        found->second.source.is_shared = true;
    return term(syntax);
}

Term Compiler::list_of(std::vector<Term> items, const DeclaredType& declared, TextRange range) {
    ListForm form{.is_copied = declared.list == DeclaredType::List::container && dialect().is_c_or_cpp()};
    std::optional<ValueType> type = number_type_named(declared.name, range);
    const bool are_numbers =
        !items.empty() && std::ranges::count(items, Term::Kind::number, &Term::kind) == std::ssize(items);
    if (!type && are_numbers && dialect().is_c_family()) {
        type = type_for(declared, items[0], range);
        for (const Term& each : items) type = std::max(type, out_.type_of(each.x));
    }
    if (const std::optional<ValueType> halves = type ? type : whole_vector_type(declared.name)) {
        form.item = Term{type ? Term::Kind::number : Term::Kind::vector};
        form.types = {halves, type ? std::nullopt : halves};
    }
    const std::size_t made = new_form(form);
    const bool has_lists = std::ranges::count(items, Term::Kind::list, &Term::kind) > 0;
    Instruction node{.kind = Instruction::Kind::new_list, .slot = 1, .range = range};
    for (const Term& each : items) {
        const Term item = fitted_item(made, has_lists && each.is_listed ? as_list(each) : each);
        node.operands.push_back(item.x);
        if (item.kind != Term::Kind::vector) continue;
        node.operands.push_back(item.y);
        node.slot = 2;
    }
    return list_term(std::move(node), made);
}

Term Compiler::sized_list(const Syntax& syntax) {
    const Term first = term_for(syntax.children[0], syntax.type);
    if (first.kind != Term::Kind::list || !syntax.children[0].is_list()) {
        if (syntax.type.list == DeclaredType::List::container && can_be_list(first)) return as_list(first);
        refuse(syntax.range, "Give this array its items in braces.");
    }
    // C leaves them unset, unless it has braces. Java's objects start as null.
    const bool are_zero = dialect().is_c_or_cpp() ? !syntax.text.empty()
                                                  : dialect().is({FormulaLanguage::csharp}) ||
                                                        names_number_type(syntax.type.name);
    return list_term({.kind = Instruction::Kind::padded,
                      .value = {are_zero ? ValueType::i32 : ValueType::undefined},
                      .operands = {first.x, index_from(syntax.children[1])},
                      .range = syntax.range},
                     first.form);
}

Term Compiler::sliced(const Term& list, std::uint32_t from, std::uint32_t to, TextRange range) {
    const ListForm& form = form_of(list.form);
    const std::size_t copy =
        form.item ? new_form({.item = form.item, .types = form.types, .is_copied = form.is_copied})
                  : list.form;
    return list_term({.kind = Instruction::Kind::slice, .operands = {list.x, from, to}, .range = range},
                     copy);
}

Term Compiler::slice(const Syntax& syntax) {
    const Term list = as_list(term(syntax.children[0]));
    const auto end = [&](const Syntax& part) {
        return part.is_block() ? out_.constant({ValueType::null}) : number(part);
    };
    const std::uint32_t from = end(syntax.children[1]);
    return sliced(list, from, end(syntax.children[2]), syntax.range);
}

Term Compiler::joined(const Term& first, const Term& second, TextRange range) {
    const std::size_t both = new_form({});
    Instruction node{.kind = Instruction::Kind::joined, .range = range};
    for (const Term* each : {&first, &second}) {
        if (!can_be_list(*each) && !each->is_listed)
            throw FormulaError(range, "Only a list can be added to a list.");
        const Term list = as_list(*each);
        const ListForm& form = form_of(list.form);
        join_forms(both, form.item ? new_form({.item = form.item, .types = form.types}) : list.form, range);
        node.operands.push_back(list.x);
    }
    return list_term(std::move(node), both);
}

Term Compiler::assigned_list(const Term& list, const DeclaredType& declared) {
    if (!dialect().is_c_family()) return list;
    const std::optional<ValueType> type = number_type_named(declared.name, list.range);
    const ListForm& form = form_of(list.form);
    if (type && form.item &&
        (form.item->kind != Term::Kind::number || (form.types[0] != type && !out_.is_ideal())))
        refuse(list.range, fmt::format("{} is not a list of {}.", written(list.range), declared.name));
    const bool is_container = declared.list == DeclaredType::List::container && dialect().is_c_or_cpp();
    if (declared.is_reference || !list.is_shared || (!form.is_copied && !is_container)) return list;
    const std::uint32_t from = out_.constant({ValueType::null});
    Term copy = sliced(list, from, out_.constant({ValueType::null}), {});
    copy.range = list.range;
    form_of(copy.form).is_copied = true;
    return copy;
}

Term Compiler::fitted_item(std::size_t form, Term value) {
    const TextRange range = value.range;
    const std::optional<Term> first = form_of(form).item;
    if (is_polygon(value) || (value.is_listed && first && first->kind == Term::Kind::list))
        value = as_list(value);
    if (value.kind == Term::Kind::shape && out_.side(value.x) <= PairSide::point) value = out_.vector(value);
    if (value.kind > Term::Kind::list)
        refuse(range, "A list can hold numbers, vectors, polygons and lists, and not this.");
    if (value.kind == Term::Kind::list) value = assigned_list(value, {});
    if (value.kind == Term::Kind::vector && dialect().is_gdscript() && !value.is_listed)
        value = out_.engine_vector(value);
    ListForm& own = form_of(form);
    if (!first) {
        own.item = value;
        if (value.kind == Term::Kind::number && dialect().is_c_family()) own.types = {out_.type_of(value.x)};
        if (value.kind == Term::Kind::vector && dialect().is_typed() && !value.is_listed)
            own.types = {out_.type_of(value.x), out_.type_of(value.y)};
        return value;
    }
    if (first->kind != value.kind || first->keys != value.keys)
        refuse(range,
               "The reader needs all the items of a list to be of one kind: numbers, vectors or lists.");
    if (const std::optional<ValueType> type = own.types[0]) value.x = out_.conversion(*type, value.x);
    if (const std::optional<ValueType> type = own.types[1]) value.y = out_.conversion(*type, value.y);
    if (value.kind == Term::Kind::list) join_forms(first->form, value.form, range);
    return value;
}

std::uint32_t Compiler::whole_constant(std::int64_t number) {
    return out_.constant({ValueType::i64, number, static_cast<double>(number)});
}

std::uint32_t Compiler::index_from(const Syntax& syntax) {
    const std::uint32_t index = number(syntax);
    if (dialect().is_c_family() && out_.type_of(index) >= ValueType::f32 && !out_.is_ideal())
        throw FormulaError(
            syntax.range,
            fmt::format("In {}, an index or a size must be of a whole type, such as int.", dialect().name()));
    if (dialect().is_plain())
        note_reading(readings(), "Lists count from 0, and index -1 is the last item, as in Python.");
    return index;
}

Term Compiler::read_item(const Term& list, std::uint32_t index, TextRange range) {
    ListForm& form = form_of(list.form);
    const Term sample = form.item.value_or(Term());
    form.item = sample;
    const Value nothing = sample.kind != Term::Kind::number ? missing_item : Value{out_.program.rules.unset};
    const auto half = [&](std::uint32_t from, std::uint32_t at, std::uint16_t slot) {
        return out_.add({.kind = Instruction::Kind::item,
                         .slot = slot,
                         .value = nothing,
                         .operands = {from, at},
                         .type = form.types.at(slot),
                         .is_list = sample.kind == Term::Kind::list});
    };
    Term read = sample;
    read.is_shared = true;
    if (sample.kind != Term::Kind::vector)
        return out_.shown(read.with(half(list.x, index, 0), 0, range), range);
    const auto [from, from_again] = out_.twice(list.x);
    const auto [at, at_again] = out_.twice(index);
    const std::uint32_t x = half(from, at, 0);
    return out_.shown(read.with(x, half(from_again, at_again, 1), range), range);
}

Term Compiler::length_of(const Term& list, ValueType type, TextRange range) {
    return number_term(out_.add({.kind = Instruction::Kind::length,
                                 .value = {type},
                                 .operands = {list.x},
                                 .range = range,
                                 .type = type}),
                       range);
}

ValueType Compiler::count_type() const {
    if (dialect().is_plain()) return out_.program.input_type;
    return dialect().is_c_family()     ? ValueType::i32
           : dialect().is_javascript() ? ValueType::f64
                                       : ValueType::i64;
}

std::optional<Term> Compiler::list_member(const Term& object, std::string_view field, const Syntax* call,
                                          TextRange range) {
    using enum FormulaLanguage;
    if (!can_be_list(object)) return std::nullopt;
    const std::size_t arguments = call == nullptr ? 0 : call->children.size() - 1;
    if (arguments == 0 && gives_length_in(field, call != nullptr, dialect()))
        return length_of(as_list(object),
                         dialect().is_c_or_cpp() && field == "size" ? ValueType::u64 : count_type(), range);
    if (call == nullptr) return std::nullopt;
    const bool is_cpp = dialect().may_be({cpp});
    if (arguments == 1 && ((field == "at" && is_cpp) || (field == "get" && dialect().may_be({java})))) {
        const Term list = as_list(object);
        return read_item(list, index_from(call->children[1]), range);
    }
    if (arguments > 0 || !dialect().may_be({cpp, gdscript})) return std::nullopt;
    if (field == "front") return read_item(as_list(object), whole_constant(0), range);
    if (field == "empty" || field == "is_empty")
        return number_term(
            out_.operation(Operator::equal,
                           {length_of(as_list(object), ValueType::i64, {}).x, whole_constant(0)}, range),
            range);
    if (field != "back") return std::nullopt;
    const Term list = as_list(object);
    const auto [from, again] = out_.twice(list.x);
    const std::uint32_t last = out_.operation(
        Operator::subtract, {length_of(list.with(again, 0, {}), ValueType::i64, {}).x, whole_constant(1)});
    return read_item(list.with(from, 0, list.range), last, range);
}

Term Compiler::changeable_list(const Syntax& syntax) {
    Term list = as_list(term(syntax));
    if (const std::string_view why = form_of(list.form).why_fixed; !why.empty())
        refuse(syntax.range, fmt::format("{} {}.", written(syntax.range), why));
    return list;
}

void Compiler::set_item(const Syntax& target, const Term& value, Statements& into,
                        std::optional<std::uint16_t> half) {
    const Term list = changeable_list(target.children[0]);
    Instruction node{.kind = Instruction::Kind::set_item,
                     .slot = half.value_or(0),
                     .operands = {list.x, index_from(target.children[1])},
                     .range = target.range};
    if (half) {
        if (dialect().shares_objects())
            refuse(target.range,
                   fmt::format("{} may be an object that is held elsewhere, and this changes both.",
                               written(target.range)));
        ListForm& form = form_of(list.form);
        const ValueType usual =
            out_.program.input_type == ValueType::i32 ? ValueType::i32 : out_.program.rules.real_type;
        if (!form.item && dialect().is_c_family()) form.types = {usual, usual};
        if (form.item.value_or(Term{Term::Kind::vector}).kind != Term::Kind::vector)
            throw FormulaError(target.range, fmt::format("{} is not a vector.", written(target.range)));
        if (!form.item) form.item = Term{Term::Kind::vector};
        const std::optional<ValueType> type = form.types.at(*half);
        node.operands.push_back(type ? out_.conversion(*type, out_.number(value)) : out_.number(value));
    } else {
        const Term item = fitted_item(list.form, value);
        node.operands.push_back(item.x);
        if (item.kind == Term::Kind::vector) node.operands.push_back(item.y);
    }
    into.push_back(out_.add(std::move(node)));
}

void Compiler::append(const Term& list, const Term& value, TextRange range, Statements& into) {
    if (form_of(list.form).walkers > 0 && dialect().is_c_family())
        refuse(range,
               fmt::format("In {}, a list must not grow while a loop goes through it.", dialect().name()));
    const Term item = fitted_item(list.form, value);
    Instruction node{.kind = Instruction::Kind::append, .operands = {list.x, item.x}, .range = range};
    if (item.kind == Term::Kind::vector) node.operands.push_back(item.y);
    into.push_back(out_.add(std::move(node)));
}

bool Compiler::call_for_effect(const Syntax& syntax, Statements& into) {
    if (syntax.kind != Kind::call) return false;
    const std::vector<Syntax>& parts = syntax.children;
    const Syntax& callee = parts[0];
    const std::string_view owner = callee.kind == Kind::member ? callee.children[0].text : "";
    if (callee.text == "swap" && parts.size() == 3 && dialect().may_be({FormulaLanguage::cpp}) &&
        (owner == "std" || (callee.kind == Kind::name && helper_for(syntax) == nullptr))) {
        unpack({Kind::assign,
                {},
                syntax.range,
                {{Kind::tuple, {}, syntax.range, {parts[1], parts[2]}},
                 {Kind::tuple, {}, syntax.range, {parts[2], parts[1]}}}},
               into);
        return true;
    }
    const bool is_luas =
        dialect().is_lua() && owner == "table" && callee.text == "insert" && parts.size() == 3;
    if (!is_luas && (callee.kind != Kind::member || parts.size() != 2 || !appends_in(callee.text, dialect())))
        return false;
    const Syntax& list = is_luas ? parts[1] : callee.children[0];
    // A vector's `add` is a sum.
    if (folded(callee.text) == "add" && term(list).kind != Term::Kind::list) return false;
    const Term target = changeable_list(list);
    append(target, item_term(parts.back()), syntax.range, into);
    return true;
}

}  // namespace graze
