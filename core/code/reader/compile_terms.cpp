// Names, fields and lists.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "code/reader/compiler.hpp"
#include "code/reader/number_types.hpp"
#include "scene/shape_fields.hpp"

namespace graze {

bool Compiler::is_truth(std::uint32_t index) const {
    const Instruction& node = out_.program.nodes[index];
    if (node.kind == Instruction::Kind::convert) return node.value.type == ValueType::boolean;
    return node.kind == Instruction::Kind::both || node.kind == Instruction::Kind::either ||
           (node.kind == Instruction::Kind::operate &&
            (is_comparison(node.op) || node.op == Operator::invert));
}

Term Compiler::term(const Syntax& syntax) {
    const std::vector<Syntax>& parts = syntax.children;
    const TextRange range = syntax.range;
    switch (syntax.kind) {
        case Kind::number: return number_term(out_.literal(syntax.text, range), range);
        case Kind::name: return named(syntax);
        case Kind::quoted: refuse(range, "The reader has no text in quotes.");
        case Kind::member: return member(term(parts[0]), syntax.text, range);
        case Kind::index: return indexed(syntax);
        case Kind::call: return call(syntax);
        case Kind::binary: return binary(syntax);
        case Kind::chain: return chain(syntax);
        case Kind::cast: return cast(syntax.type.name, term(parts[0]), range);
        case Kind::choice: return choice(syntax);
        case Kind::unary: return unary(syntax);
        case Kind::slice: return slice(syntax);
        case Kind::sized: return sized_list(syntax);
        case Kind::comprehension:
            if (syntax.text.empty())
                refuse(
                    range,
                    "The reader takes this only in any, all, min, max, sum and list, or in square brackets.");
            return gathered("list", syntax, range);
        default: break;
    }
    if (syntax.type.is_list()) return term_for(syntax, syntax.type);
    // C++ may put a value in braces.
    const bool is_wrapped = syntax.kind == Kind::keyed ||
                            (syntax.kind == Kind::record && parts.size() == 1 && dialect().is_c_or_cpp());
    return is_wrapped ? term(parts[0]) : listed_vector(syntax);
}

Term Compiler::listed_vector(const Syntax& syntax) {
    const std::vector<Syntax>& parts = syntax.children;
    const auto keyed = static_cast<std::size_t>(std::ranges::count(parts, Kind::keyed, &Syntax::kind));
    const auto names = [&](std::size_t index, Part part) {
        return parts.size() == 2 && parts[index].kind == Kind::keyed && part_named(parts[index].text) == part;
    };
    const bool swapped = names(0, Part::y) && names(1, Part::x);
    const bool has_own_keys = keyed > 0 && !swapped && !(names(0, Part::x) && names(1, Part::y));
    if (has_own_keys && (keyed != 2 || parts.size() != 2 || dialect().is_typed()))
        throw FormulaError(
            syntax.range,
            "An object here must have just two numbers, such as x and y. Use variables for the rest.");

    const bool may_be_list =
        keyed == 0 && !dialect().is_c_family() && (syntax.kind == Kind::record) == dialect().is_lua();
    std::vector<Term> items;
    items.reserve(parts.size());
    for (const Syntax& each : parts) items.push_back(item_term(each));
    if (items.size() != 2 || items[0].kind != Term::Kind::number || items[1].kind != Term::Kind::number) {
        if (may_be_list) return list_of(std::move(items), {}, syntax.range);
        throw FormulaError(syntax.range, "This must be a vector of two numbers.");
    }
    Term made{Term::Kind::vector, items[swapped ? 1 : 0].x, items[swapped ? 0 : 1].x, syntax.range};
    made.is_listed = may_be_list;
    if (has_own_keys) made.keys = {parts[0].text, parts[1].text};
    made.is_bare_list = dialect().shares_objects();
    if (dialect().is_c_family()) {
        const std::optional<ValueType> whole = whole_vector_type(syntax.type.name);
        if (whole || out_.program.input_type != ValueType::i32) {
            made.x = out_.conversion(whole.value_or(out_.program.rules.real_type), made.x);
            made.y = out_.conversion(whole.value_or(out_.program.rules.real_type), made.y);
        }
    }
    return made;
}

Compiler::Variable Compiler::held(const Term& value, Statements& into) {
    Variable variable{.kind = value.kind, .has_value = true, .source = value};
    if (value.kind == Term::Kind::library) (void)out_.number(value);
    variable.x = value.kind == Term::Kind::shape ? static_cast<std::uint16_t>(value.x)
                                                 : out_.new_variable(value.range);
    if (value.kind != Term::Kind::shape) into.push_back(out_.store(variable.x, value.x));
    if (value.kind != Term::Kind::vector) return variable;
    variable.y = out_.new_variable(value.range);
    into.push_back(out_.store(variable.y, value.y));
    return variable;
}

Term Compiler::loaded(const Variable& variable, TextRange range) {
    if (variable.kind == Term::Kind::shape)
        return {variable.kind, variable.x, 0, range, variable.source.name};
    const std::uint32_t x = out_.load(variable.x, range);
    if (variable.kind == Term::Kind::number) return number_term(x, range);
    out_.program.nodes[x].is_list = variable.kind == Term::Kind::list;
    Term value = variable.source.with(
        x, variable.kind == Term::Kind::vector ? out_.load(variable.y, range) : 0, range);
    value.kind = variable.kind;
    value.is_shared = true;
    return value;
}

Term Compiler::named(const Syntax& syntax) {
    const TextRange range = syntax.range;
    if (const auto found = scope_.find(syntax.text); found != scope_.end()) {
        const Variable& variable = found->second;
        if (!variable.has_value)
            throw FormulaError(
                range, fmt::format("{} has no value yet. Set it before this.", in_quotes(syntax.text)));
        return loaded(variable, range);
    }
    if (const auto input = inputs_.by_name.find(syntax.text);
        input != inputs_.by_name.end() && calls_.empty())
        return shape_part(input->second.shape, input->second.part, syntax.text, range);
    if (const std::optional<Value> value = constant_named(syntax.text))
        return named_constant(*value, {}, range);
    if (is_namespace(syntax.text)) return {Term::Kind::library, 0, 0, range, syntax.text};

    std::vector<std::string> known{"true", "false", "Math"};
    for (const auto& entry : scope_) known.emplace_back(entry.first);
    for (const auto& entry : inputs_.by_name) known.emplace_back(entry.first);
    const std::string advice = suggestion(syntax.text, known);
    throw FormulaError(
        range, fmt::format("{} is not known.{}", in_quotes(syntax.text),
                           advice.empty() ? " Give it a value first, or use fields of a and b, such as a.x."
                                          : advice));
}

Term Compiler::named_constant(Value value, std::string_view library, TextRange range) {
    // C's NULL is 0.
    if (value.is_nothing() && dialect().is_c_or_cpp()) value = {ValueType::i32};
    std::uint32_t node = out_.constant(value, range);
    if (value.is_real() && dialect().is_c_family() && is_one_of(library, {"Mathf", "MathF", "MathUtils"}))
        node = out_.conversion(ValueType::f32, node);
    return number_term(node, range);
}

Term Compiler::shape_part(std::size_t shape, Part part, std::string_view name, TextRange range) {
    if (part >= Part::points) return points_of_shape(shape, part, range);
    if (part == Part::count) return length_of(points_of_shape(shape, Part::points, {}), count_type(), range);
    const bool is_upright = depends_on_up(name, part);
    if (is_upright) {
        out_.program.uses_top_or_bottom = true;
        note_reading(readings(), source().y_up ? "y runs up: top is the larger y, and bottom the smaller."
                                               : "y runs down: top is the smaller y, and bottom the larger.");
    }
    return out_.part_of(shape, part, range, is_upright);
}

Term Compiler::member(const Term& object, std::string_view field, TextRange range, bool is_called) {
    using enum FormulaLanguage;
    if (object.kind == Term::Kind::library) {
        if (const std::optional<Value> value = constant_named(field))
            return named_constant(*value, object.name, range);
        if (is_namespace(field)) return {Term::Kind::library, 0, 0, range, field};
    }
    const std::optional<Part> own =
        object.kind == Term::Kind::shape ? part_named(field, out_.side(object.x)) : std::nullopt;
    const std::optional<Part> part = own ? own : part_named(field);
    if (part && !is_called && folded(field).starts_with("get") && !dialect().is_plain())
        refuse(range, fmt::format("{} is a function, and is not called here.", field));
    if (const std::optional<Term> found =
            is_called ? std::nullopt : list_member(object, field, nullptr, range))
        return *found;
    // A polygon that was put in a list.
    if (object.kind == Term::Kind::list && form_of(object.form).is_outline) {
        if (part_named(field, PairSide::polygon) == Part::points) return object.with(object.x, 0, range);
        if (part_named(field, PairSide::polygon) == Part::count)
            return length_of(object, count_type(), range);
    }
    if (part && own) {
        field_reads_.push_back({object.x, object.name, field, *part, is_called, range});
        Term read = shape_part(object.x, *part, field, range);
        // Unity keeps every object's position in its transform.
        if (part == Part::whole) read.name = folded(field) == "transform" ? object.name : field;
        return read;
    }
    const bool has_keys = !object.keys[0].empty();
    if (object.kind == Term::Kind::vector &&
        (has_keys ? field == object.keys[0] || field == object.keys[1] : part && *part <= Part::h)) {
        const bool is_first = has_keys ? field == object.keys[0] : part == Part::x || part == Part::w;
        if (object.is_listed && !is_classic(source().pair) && dialect().shares_objects())
            refuse(range, fmt::format("{} is a plain list, which has no field {}.", written(object.range),
                                      in_quotes(field)));
        std::uint32_t half = is_first ? object.x : out_.second_half(object);
        out_.program.nodes[half].range = range;
        out_.program.nodes[half].component = {};
        if (out_.objects_may_be_missing)
            half = out_.add(
                {.kind = Instruction::Kind::present, .operands = {half}, .type = out_.type_of(half)});
        const bool widens = dialect().is_gdscript() && out_.type_of(half) == ValueType::f32;
        return number_term(widens ? out_.conversion(ValueType::f64, half) : half, range);
    }
    const std::optional<Builtin> builtin = builtin_named(field);
    const bool is_length =
        builtin && (builtin->kind == Builtin::Kind::length || builtin->kind == Builtin::Kind::length_squared);
    if (object.kind != Term::Kind::vector || !is_length)
        fail_for_field(object, field, part.has_value(), range);
    if (object.is_bare_list || !dialect().may_be({automatic, csharp}))
        refuse(range, fmt::format("In {}, .{} without brackets is not the size of a vector.",
                                  dialect().name(), field));
    return out_.call(*builtin, field, {object}, range);
}

void Compiler::fail_for_field(const Term& object, std::string_view field, bool is_of_another_type,
                              TextRange range) const {
    const std::string owner = in_quotes(object.range.of(source().text));
    if (object.kind != Term::Kind::shape) {
        throw FormulaError(
            range,
            fmt::format("{} has no field {}.{}", owner, in_quotes(field),
                        object.kind == Term::Kind::list ? " It is a list: add an index, such as [i]."
                        : object.kind == Term::Kind::vector && object.keys[0].empty() ? " It has x and y."
                                                                                      : ""));
    }
    const PairSide shape = out_.side(object.x);
    std::string advice = is_of_another_type && is_classic(source().pair)
                             ? " Is this a test for another pair?"
                             : suggestion(field, part_names(shape));
    if (advice.empty()) {
        for (const std::string& each : part_names(shape))
            advice += (advice.empty() ? " It has " : ", ") + each;
        advice += '.';
    }
    throw FormulaError(
        range, fmt::format("In a {} test {} is a {}, which has no {}.{}", name(source().pair), owner,
                           shape == PairSide::convex ? "polygon" : name(shape), in_quotes(field), advice));
}

Term Compiler::item(const Term& list, std::size_t place, TextRange range) {
    if (list.kind == Term::Kind::list ||
        (list.kind == Term::Kind::shape && is_made_of_points(out_.side(list.x))))
        return read_item(
            as_list(list),
            whole_constant(static_cast<std::int64_t>(place) + out_.program.list_rules.first_index), range);
    Shape blank = list.kind == Term::Kind::shape ? out_.blank(list.x) : Point{};
    const std::vector<Field> fields = fields_of(blank);
    if (place >= fields.size())
        throw FormulaError(range, fmt::format("{} has only {} numbers.",
                                              in_quotes(list.range.of(source().text)), fields.size()));
    if (fields.size() > 2)
        note_reading(readings(), "As a list, a rect is x, y, w, h and a circle is x, y, r.");
    Term by_name = list;
    by_name.is_listed = false;
    Term read = member(by_name, fields[place].key, range);
    if (list.kind == Term::Kind::shape) field_reads_.pop_back();
    return read;
}

Term Compiler::indexed(const Syntax& syntax) {
    const Term object = term(syntax.children[0]);
    const Syntax& index = syntax.children[1];
    const bool is_of_points = object.kind == Term::Kind::shape && is_made_of_points(out_.side(object.x));
    if (index.kind == Kind::number && index.text.size() == 1 && object.kind != Term::Kind::list &&
        !is_of_points)
        return item(object, static_cast<std::size_t>(index.text[0] - (dialect().is_lua() ? '1' : '0')),
                    syntax.range);
    const Term list = as_list(object);
    return read_item(list, index_from(index), syntax.range);
}

}  // namespace graze
