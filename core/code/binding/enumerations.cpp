#include "code/binding/enumerations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace graze::usercode {
namespace {

constexpr std::size_t max_choices = 16;

void add_enumerator_names(const Node& node, Words& names) {
    for (const Node* child : node.named_children()) {
        const bool is_one = child->is("enumerator enum_member_declaration enum_constant enum_variant") ||
                            (node.is("enum_body") && child->is("property_identifier enum_assignment"));
        const Node* name = child->in_field("name left");
        if (is_one) names.emplace_back(name ? name->text : child->text);
        if (!is_one) add_enumerator_names(*child, names);
    }
}

}  // namespace

Words enumerators_of(const Project& project, const std::string& type) {
    const Declarations declared = project.named(held_type(type).name);
    if (declared.empty() || declared[0]->type != "enum") return {};
    const Declaration& enumeration = *declared[0];
    const Declaration* outer = enumeration.enclosing_type();
    const std::string_view form = project.language().text("enumerator");
    const std::string scope =
        outer ? filled(form, {{"type", outer->name}, {"name", enumeration.name}}) : enumeration.name;
    Words all;
    add_enumerator_names(*enumeration.node, all);
    for (std::string& name : all) name = filled(form, {{"type", scope}, {"name", name}});
    return all;
}

bool names_nothing(std::string_view name) {
    const std::vector<std::string_view> parts = names_in(name);
    return !parts.empty() && is_found(
                                 "^(.*_)?(none|nothing|null|miss|missed|outside|separate|separated|disjoint|"
                                 "apart)$|^(no|not)(_|$)",
                                 fmt::format("{}", fmt::join(words_of(parts.back()), "_")));
}

Words choices_of(const Project& project, const Usage& usage, const std::string& type) {
    const auto is_idle = [](const std::string& value) {
        return names_nothing(value) || has_any(words_of(value), "dead off inactive disabled invalid empty");
    };
    const auto is_named = [&](const std::string& value) {
        return std::ranges::any_of(usage.reached, [&](const Declaration* function) {
            return std::ranges::count(names_in(function->node->text), names_in(value).back()) > 0;
        });
    };
    Words values = enumerators_of(project, type);
    if (values.empty()) return {};
    // Rust's may hold data.
    const Node* variants = project.named(held_type(type).name)[0]->node->of_type("enum_variant_list");
    if (variants && is_found(R"(\w *[({])", variants->text)) return {};
    const bool asks_if_idle =
        std::ranges::any_of(values, [&](const std::string& one) { return is_idle(one) && is_named(one); });
    if (asks_if_idle)
        std::ranges::stable_sort(
            values, {}, [&](const std::string& one) { return std::pair(is_idle(one), is_named(one)); });
    // Of those that the code does not name, one does as well as another.
    bool has_other = false;
    if (std::ranges::any_of(values, is_named))
        std::erase_if(
            values, [&](const std::string& one) { return !is_named(one) && std::exchange(has_other, true); });
    values.resize(std::min(values.size(), max_choices));
    return values;
}

}  // namespace graze::usercode
