#include <algorithm>

#include "base/text.hpp"
#include "code/runner/slice.hpp"

// What can be left out of code that did not build, without changing an answer.
namespace graze::usercode {
namespace {

bool is_fed(const std::vector<Input>& inputs, const std::string& name) {
    return std::ranges::any_of(
        inputs, [&](const Input& input) { return input.name == name || is_fed(input.parts, name); });
}

bool spans_line(const Node& node, std::size_t line) {
    return line >= node.line &&
           line <= node.line + static_cast<std::size_t>(std::ranges::count(trimmed(node.text), '\n'));
}

/// From `function` down to the smallest node that is alone on `line`.
std::vector<const Node*> nodes_around(const Node& function, std::size_t line) {
    std::vector<const Node*> path{&function};
    for (;;) {
        std::vector<const Node*> children = path.back()->named_children();
        std::erase_if(children, [&](const Node* child) { return !spans_line(*child, line); });
        // In `if (hit) play();` it is the call that may be absent.
        if (children.size() == 2 && children[0]->field == "condition") children.erase(children.begin());
        if (children.size() != 1) return path;
        path.push_back(children[0]);
    }
}

/// A call or an assignment in a branch which cannot bear on the answer: the branch ends in a plain true or
/// false, or the statement names nothing of the function's.
const Node* side_effect_on(const Project& project, const std::vector<const Node*>& path,
                           const Declaration& function, bool is_helper) {
    const auto statement = std::ranges::find_if(path, [](const Node* node) {
        return node->is("expression_statement assignment_statement inc_statement");
    });
    const auto is_branch = [](const Node* node) { return node->is("if_statement"); };
    if (statement == path.end() || std::none_of(path.begin(), statement, is_branch)) return nullptr;
    // A helper's assignment may be for its caller.
    if (is_past_deciding(project, **(statement - 1), **statement) &&
        (!is_helper || is_call_statement(**statement)))
        return *statement;
    const Names locals = locals_of(function);
    const auto names = names_in((*statement)->text);
    const bool is_own = std::ranges::any_of(
        names, [&](std::string_view name) { return locals.contains(name) || is_among(name, "this self"); });
    return is_own || !is_call_statement(**statement) ? nullptr : *statement;
}

/// An object that the call makes and has no other use for, such as a timer or a box that is kept for drawing.
const Node* dead_store_on(const std::vector<const Node*>& path, const Usage& usage) {
    const auto statement = std::ranges::find_if(path, [](const Node* node) {
        return node->is(
            "expression_statement declaration local_variable_declaration local_declaration_statement");
    });
    const auto target = statement == path.end() ? std::vector<std::string>()
                        : (*statement)->is("expression_statement")
                            ? groups_of(R"(^(?:this(?:\.|->))?(\w+) *= *new )", (*statement)->text)
                            : groups_of(R"(^[\w:.<>]+ +(\w+) *(?:;|= *new |\("))", (*statement)->text);
    if (target.empty()) return nullptr;
    std::ptrdiff_t mentions = 0;
    for (const Declaration* function : usage.reached)
        mentions += std::ranges::count(names_in(function->node->text), target[0]);
    return mentions <= 1 ? *statement : nullptr;
}

/// A statement of a constructor that the adapter calls only to get an object, whose fields it then sets.
const Node* set_up_on(const Declaration& constructor, const CallPlan& plan, std::size_t line) {
    if (!constructor.is_constructor || !constructor.parameters.empty()) return nullptr;
    bool is_passed_shapes = false;
    visit_inputs_in(plan.inputs.roots, [&](const Input& input) {
        is_passed_shapes =
            is_passed_shapes || (input.constructor && !fields_set_by(*input.constructor).is_plain);
    });
    if (is_passed_shapes) return nullptr;
    const std::vector<const Node*> path = nodes_around(*constructor.node, line);
    const auto statement =
        std::ranges::find_if(path, [](const Node* node) { return node->is("expression_statement"); });
    return statement == path.end() ? nullptr : *statement;
}

/// The innermost that a case may never enter. The body of a helper is one.
const Node* branch_on(const std::vector<const Node*>& path, bool is_helper) {
    for (std::size_t i = path.size(); i-- > 1;) {
        const Node& node = *path[i];
        const Node& around = *path[i - 1];
        const bool is_block = node.is("block compound_statement constructor_body");
        const bool is_arm = is_among(node.field, "consequence alternative") ||
                            around.is(
                                "else_clause case_statement switch_section switch_block_statement_group "
                                "expression_case type_case default_case match_arm");
        if (is_arm && (is_block || node.is("return_statement"))) return &node;
        if (is_helper && i == 1 && is_block) return &node;
    }
    return nullptr;
}

}  // namespace

bool Omissions::add_cause_of(const CallPlan& plan, const Diagnostic& error) {
    const Slice slice = slice_for(plan, *this);
    const Declaration* cause = nullptr;
    for (const Declaration* one : slice.kept) {
        if (one->unit->name != error.file || one->is_implicit || !spans_line(*one->node, error.line))
            continue;
        if (!cause || one->node->text.size() < cause->node->text.size()) cause = one;
    }
    // Rust's conversions and operators are kept unseen, and may be for an engine's types.
    if (cause && cause->node->is("impl_item") && !cause->type.empty() && cause != plan.function->parent) {
        const std::size_t before = whole.size();
        whole.insert(cause->members.begin(), cause->members.end());
        return whole.size() > before;
    }
    if (!cause || cause->kind == Declaration::Kind::type || cause->kind == Declaration::Kind::scope)
        return false;
    const auto is_reached = [&](const Declaration* one) {
        return one->name == cause->name && one->owner == cause->owner &&
               one->parameters.size() == cause->parameters.size();
    };
    const bool is_run = std::ranges::any_of(plan.usage->reached, is_reached);
    if (const Node* statement = is_run ? nullptr : set_up_on(*cause, plan, error.line))
        return side_effects.insert(statement).second;
    if (is_run || cause->is_constructor) return add_part_of(*cause, plan, error);
    // One of Go's types is only what its methods make it.
    if (plan.project.language().has("folder_is_package") && !cause->owner.empty() &&
        add_part_of(*cause, plan, error))
        return true;
    if (plan.usage->globals.contains(cause->name)) return add_uses_of(cause->name, plan, error);
    // Operators may be called without being seen to be.
    if (cause->is_operator && !plan.project.language().has("typed")) return false;
    const bool is_field =
        cause->kind == Declaration::Kind::variable && !cause->owner.empty() && !cause->is_static;
    if (is_field && cause->has_body && is_fed(plan.inputs.roots, cause->name))
        return values.insert(cause).second;
    return whole.insert(cause).second;
}

bool Omissions::add_uses_of(const std::string& name, const CallPlan& plan, Diagnostic error) {
    bool has_added = false;
    for (const Declaration* function : plan.usage->reached) {
        error.line = function->node->line;
        for (const std::string_view line : lines_of(function->node->text)) {
            if (std::ranges::count(names_in(line), name) > 0)
                has_added = add_part_of(*function, plan, error) || has_added;
            ++error.line;
        }
    }
    return has_added;
}

bool Omissions::add_part_of(const Declaration& function, const CallPlan& plan, const Diagnostic& error) {
    // A slip of syntax is the user's to mend.
    if (plan.query != QueryKind::overlap || plan.project.language().text("trap").empty() ||
        is_found("expected|[sS]yntax|[uU]nexpected", error.cause))
        return false;
    const std::vector<const Node*> path = nodes_around(*function.node, error.line);
    if (const Node* statement = side_effect_on(plan.project, path, function, &function != plan.function))
        return side_effects.insert(statement).second;
    if (const Node* store = dead_store_on(path, *plan.usage)) return side_effects.insert(store).second;
    const Node* branch = branch_on(path, &function != plan.function);
    return branch && branches.emplace(branch, error).second;
}

}  // namespace graze::usercode
