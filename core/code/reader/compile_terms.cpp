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
        default: break;
    }
    // C++ may put a value in braces.
    const bool is_wrapped = syntax.kind == Kind::keyed ||
                            (syntax.kind == Kind::record && parts.size() == 1 && dialect().is_c_or_cpp());
    return is_wrapped ? term(parts[0]) : listed_vector(syntax);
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
    Term made{Term::Kind::vector, number(parts[swapped ? 1 : 0]), number(parts[swapped ? 0 : 1]),
              syntax.range};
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

Term Compiler::named(const Syntax& syntax) {
    const TextRange range = syntax.range;
    if (const auto found = scope_.find(syntax.text); found != scope_.end()) {
        const Variable& variable = found->second;
        if (!variable.has_value)
            throw FormulaError(
                range, fmt::format("{} has no value yet. Set it before this.", in_quotes(syntax.text)));
        if (variable.kind == Term::Kind::shape)
            return {variable.kind, variable.x, 0, range, variable.source.name};
        const std::uint32_t x = out_.load(variable.x, range);
        if (variable.kind == Term::Kind::number) return number_term(x, range);
        return {
            variable.kind, x, out_.load(variable.y, range), range, {}, true, variable.source.is_bare_list};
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
    const std::optional<Part> part = part_named(field);
    if (part && !is_called && folded(field).starts_with("get") && !dialect().is_plain())
        refuse(range, fmt::format("{} is a function, and is not called here.", field));
    if (object.kind == Term::Kind::shape && part && has_part(out_.blank(object.x), *part)) {
        field_reads_.push_back({object.x, object.name, field, *part, is_called, range});
        Term read = shape_part(object.x, *part, field, range);
        // Unity keeps every object's position in its transform.
        if (part == Part::whole) read.name = folded(field) == "transform" ? object.name : field;
        return read;
    }
    if (object.kind == Term::Kind::vector && part && *part <= Part::h) {
        const std::uint32_t half = part == Part::x || part == Part::w ? object.x : out_.second_half(object);
        out_.program.nodes[half].range = range;
        out_.program.nodes[half].component = {};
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
    Term read = member(list, fields[place].key, range);
    if (list.kind == Term::Kind::shape) field_reads_.pop_back();
    return read;
}

Term Compiler::indexed(const Syntax& syntax) {
    const std::string_view place =
        syntax.children.size() == 2 && syntax.children[1].kind == Kind::number ? syntax.children[1].text : "";
    if (place.size() != 1) throw FormulaError(syntax.range, "An index must be a plain number, such as [0].");
    return item(term(syntax.children[0]),
                static_cast<std::size_t>(place[0] - (dialect().is_lua() ? '1' : '0')), syntax.range);
}

}  // namespace graze
