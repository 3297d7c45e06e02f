#include "code/binding/tags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "code/binding/enumerations.hpp"

namespace graze::usercode {
namespace {

void add_constants(const Project& project, const Node& node, Words& found) {
    const Declarations meant = node.is("identifier") ? project.named(node.text) : Declarations();
    if (!meant.empty() && meant[0]->kind == Declaration::Kind::variable && is_found("^[A-Z]", node.text) &&
        project.members(std::string(node.text)).empty()) {
        found.emplace_back(node.text);
        return;
    }
    const bool is_constant = is_found(R"(^("[\w ]+"|'[\w ]+'|[A-Z]\w*\.[A-Z]\w*|[A-Z][A-Z_]+)$)",
                                      node.text.size() < 60 ? node.text : "");
    if (is_constant) found.emplace_back(node.text);
    for (const Node* child : is_constant ? std::vector<const Node*>() : node.named_children())
        add_constants(project, *child, found);
}

/// Empty if none of them is named for that kind.
std::string tag_for(const CallPlan& plan, const Input& tag, Operand operand) {
    Words values = enumerators_of(plan.project, tag.type);
    for (const Declaration* function : values.empty() ? plan.usage->reached : Declarations())
        add_constants(plan.project, *function->node, values);
    const auto found = std::ranges::find_if(values, [&](const std::string& value) {
        const Words words = words_of(names_in(value).back());
        // A game's rules may differ for those.
        return names_operand(words, operand) && !has_any(words, "paddle brick") &&
               (operand == Operand::obb || !has_any(words, "oriented rotated"));
    });
    return found == values.end() ? "" : *found;
}

void settle_within(Input& input, const CallPlan& plan, Operand operand, const UserEdits& edits) {
    if (input.is_tag && !edits.contains(input.path)) {
        input.constant = tag_for(plan, input, operand);
        if (!input.constant.empty()) input.form = Input::Form::blank;
    }
    for (Input& part : input.parts) settle_within(part, plan, operand, edits);
    if (input.constructor || input.form != Input::Form::record) return;
    const auto is_unset = [](const Input& part) {
        return part.is_tag && part.form == Input::Form::blank && part.constant.empty();
    };
    if (std::erase_if(input.parts, is_unset) > 0) input.hides_state = true;
}

}  // namespace

bool is_tag_name(std::string_view name) {
    const Words words = words_of(name);
    return !words.empty() && is_among(words.back(), "type kind shape tag form tipo");
}

void settle_tags(CallPlan& plan, const Split& split, const UserEdits& edits) {
    // An argument that is only a tag goes with the shape before it.
    Operand operand = split.pair.a;
    std::vector<Operand> kinds;
    kinds.reserve(plan.inputs.roots.size());
    for (std::size_t root = 0; root < plan.inputs.roots.size(); ++root) {
        if (std::ranges::count(split.sides[0], root, &Item::root) > 0) operand = split.pair.a;
        if (std::ranges::count(split.sides[1], root, &Item::root) > 0) operand = split.pair.b;
        kinds.push_back(operand);
    }
    for (std::size_t root = 0; root < kinds.size(); ++root)
        settle_within(plan.inputs.roots[root], plan, kinds[root], edits);
}

}  // namespace graze::usercode
