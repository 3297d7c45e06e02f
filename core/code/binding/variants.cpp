#include "code/binding/variants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "code/binding/fitting.hpp"

namespace graze::usercode {
namespace {

/// With no position among them, a variant's bare numbers are its size.
void guess_hints(const Project& project, Operand operand, std::vector<Variant::Field>& fields) {
    const bool are_numbers = std::ranges::all_of(
        fields, [&](const Variant::Field& field) { return project.number(field.type).has_value(); });
    if (fields.size() == 1 && (are_numbers || is_found("Vec", fields[0].type)) && operand != Operand::point &&
        !is_found("Vec<[A-Z]", fields[0].type))
        fields[0].hint = operand == Operand::circle ? "radius" : "size";
    if (fields.size() == 2 && are_numbers && operand == Operand::rect) {
        fields[0].hint = "width";
        fields[1].hint = "height";
    }
}

}  // namespace

std::optional<Variant> variant_for(const Project& project, const std::string& type, Operand operand) {
    const Declarations declared = project.named(held_type(type).name);
    const Node* list = declared.empty() ? nullptr : declared[0]->node->of_type("enum_variant_list");
    for (const Node* one : list ? list->named_children() : std::vector<const Node*>()) {
        const Node* body = one->in_field("body");
        if (!body || !names_operand(words_of(one->text_of("name")), operand)) continue;
        Variant variant{fmt::format("{}::{}", declared[0]->name, one->text_of("name"))};
        for (const Node* field : body->named_children()) {
            const std::string name(field->text_of("name"));
            if (field->is("field_declaration"))
                variant.fields.push_back({name, name, std::string(field->text_of("type"))});
            if (field->field == "type")
                variant.fields.push_back(
                    {std::to_string(variant.fields.size()), "", std::string(field->text)});
        }
        if (body->is("ordered_field_declaration_list")) guess_hints(project, operand, variant.fields);
        return variant;
    }
    return std::nullopt;
}

}  // namespace graze::usercode
