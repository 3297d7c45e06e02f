#include "code/runner/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graze::usercode {

std::string Spelling::outside_name(const std::string& owner, const std::string& name) const {
    if (!language_.has("mangles_names") || !name.starts_with("__") || name.ends_with("__")) return name;
    std::string writer = plan_.function->owner;
    for (const std::string& base : project_.lineage(owner)) {
        const Declaration* type = project_.type_named(base);
        if (!type || type->node->text.find(name) == std::string_view::npos) continue;
        writer = base;
        break;
    }
    return writer.empty() ? name : '_' + rewritten(writer, {{"^_+", ""}}) + name;
}

const Unit* Spelling::hidden_home_of(const std::string& name) const {
    const Declarations meant = project_.named(name);
    if (meant.empty() || meant[0]->unit == &project_.main() ||
        (meant[0]->unit->origin == Unit::Origin::stand_in && language_.has("shares_globals")) ||
        !is_found(R"(^\w+$)", meant[0]->unit->stem()))
        return nullptr;
    const bool is_local = !language_.has("shares_globals") || meant[0]->node->text.starts_with("local ");
    return is_local ? meant[0]->unit : nullptr;
}

std::string Spelling::written_name(const std::string& owner) const {
    // Only the staged copy has that name.
    if (owner == "exported" && !is_adapter_) return "module.exports";
    if (const Unit* home = is_adapter_ && writer_.has_form("foreign_type") ? hidden_home_of(owner) : nullptr)
        return writer_.form("foreign_type", {{"module", project_.module_name_of(*home)}, {"name", owner}});
    if (const Declaration* type = project_.type_named(owner); type && !type->qualifier.empty())
        return type->qualifier + '.' + owner;
    for (const Declaration* member : owner.empty() ? Declarations() : project_.members(owner)) {
        if (member->owner == owner && !member->qualifier.empty()) return member->qualifier;
    }
    return owner;
}

std::string Spelling::type_of(const Input& input) const {
    if (!language_.has("typed")) return written_name(input.class_name);
    // The adapter declares none of Rust's lifetimes.
    TypeText type = read_type(rewritten(input.type, {{R"('[a-z]\w*)", "'_"}}));
    while (type.form == TypeText::Form::holder) type = read_type(type.parts[0]);
    const bool is_c_list = input.form == Input::Form::list && type.form != TypeText::Form::list &&
                           project_.held(input.type).form != TypeText::Form::list;
    if (is_c_list || type.spelled.empty()) return input.class_name;
    if (project_.resolved(type.spelled).form == TypeText::Form::holder) type = project_.held(type.spelled);
    if (type.name.starts_with(pointed_prefix))
        return fmt::format("__typeof__(*({})0)", type.name.substr(pointed_prefix.size()));
    // Outside its class, a name that is declared inside it means nothing.
    const Declaration* owner = project_.type_named(plan_.function->owner);
    if (owner && input.form == Input::Form::number &&
        std::ranges::count(owner->type_parameters, type.name) > 0)
        return writer_.form("real");
    const Declarations meant = project_.named(type.name);
    const Declaration* outer = meant.empty() ? nullptr : meant[0]->enclosing_type();
    if (outer && meant[0]->kind == Declaration::Kind::alias && meant[0]->type != "enum") {
        type = project_.held(type.spelled);
        if (std::ranges::count(outer->type_parameters, type.name) > 0) return writer_.form("real");
    } else if (outer && outer->unit->origin != Unit::Origin::stand_in && outer->name != wrapper_class &&
               !outer->is_tab() && type.spelled == type.name && outer->type_parameters.empty() &&
               writer_.has_form("enumerator") &&
               !(language_.has("classes_only") && outer == plan_.function->enclosing_type())) {
        return writer_.form("enumerator", {{"type", outer->name}, {"name", type.name}});
    }
    const Declaration* declared = project_.type_named(type.name);
    if (!declared || declared->type_parameters.empty()) return type.spelled;
    const bool is_concrete = !type.parts.empty() && project_.number(type.parts[0]);
    if (is_concrete) return type.spelled;
    const std::string& parameter = declared->type_parameters[0];
    return writer_.form(
        "generic", {{"name", type.spelled.substr(0, type.spelled.find_first_of("<["))},
                    {"type", plan_.usage->is_made_vector(parameter) ? parameter : writer_.form("real")}});
}

}  // namespace graze::usercode
