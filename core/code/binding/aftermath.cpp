#include "code/binding/aftermath.hpp"

#include <algorithm>

namespace graze::usercode {
namespace {

/// Whether control may leave from within it, or enter there.
bool may_jump(const Node& node) {
    const auto is_kind = [&](std::string_view kind) { return node.type.starts_with(kind); };
    // A macro may hide a `return`.
    if (node.is("macro_invocation")
            ? !is_found("^(e?print|dbg|log::|info|debug|warn|vec|format)", node.text)
            : node.is("call_expression") && is_found(R"(^[A-Z][A-Z_0-9]+ *\()", lines_of(node.text)[0]))
        return true;
    return std::ranges::any_of(std::array{"return", "break", "continue", "goto", "throw", "raise", "yield",
                                          "label", "preproc", "global", "nonlocal", "try_expression"},
                               is_kind) ||
           std::ranges::any_of(node.children, may_jump);
}

/// Whether it is a block that ends in `return true` or `return false`, or in 1 or 0.
bool ends_in_plain_answer(const Node& block) {
    if (!block.is("block statement_block compound_statement statement_list body")) return false;
    const std::vector<const Node*> statements = block.named_children();
    return !statements.empty() && statements.back()->text.starts_with("return") &&
           is_found(R"(^return *\(?([tT]rue|[fF]alse|TRUE|FALSE|0|1)\)? *;?$)", statements.back()->text) &&
           statements.back()->text.find('\n') == std::string_view::npos;
}

void add_aftermath(const Node& node, bool in_branch, Statements& found) {
    const std::vector<const Node*> statements = node.named_children();
    if (ends_in_plain_answer(node)) {
        const auto before = statements.rbegin() + 1;
        const auto jump =
            std::find_if(before, statements.rend(), [](const Node* one) { return may_jump(*one); });
        // A function that never branches to another answer is no test, and may be there for what it does.
        if (in_branch || jump != statements.rend()) found.insert(before, jump);
    }
    for (const Node* child : statements) {
        // An inner function has answers of its own, and where errors are caught, an error may be the answer.
        const bool is_apart =
            is_found("function|method|lambda|closure|func_literal|class|^try|^with", child->type);
        if (!is_apart && !found.contains(child))
            add_aftermath(*child, in_branch || node.is("if_statement if_expression"), found);
    }
}

}  // namespace

bool is_past_deciding(const Node& block, const Node& statement) {
    Statements found;
    if (ends_in_plain_answer(block)) add_aftermath(block, true, found);
    return found.contains(&statement);
}

Statements aftermath_of(const Language& language, const Declaration& function) {
    Statements found;
    const Node* body = function.body.parts.empty() ? nullptr : function.body.parts.back().node;
    if (body) add_aftermath(*body, false, found);
    // Go refuses a variable that nothing uses, though not a parameter. C# wants each `out` to be set.
    Names needed = language.has("strict_imports") ? locals_of(function) : Names();
    needed.erase(function.receiver);
    for (const Parameter& parameter : function.parameters) needed.erase(parameter.name);
    const bool has_outputs = std::ranges::count(function.parameters, "out", &Parameter::mode) > 0;
    std::erase_if(found, [&](const Node* statement) {
        const std::vector<std::string_view> names = names_in(statement->text);
        return (has_outputs && (!is_call_statement(*statement) || std::ranges::count(names, "out") > 0)) ||
               std::ranges::any_of(names, [&](std::string_view name) { return needed.contains(name); });
    });
    return found;
}

Names locals_of(const Declaration& declaration) {
    Names locals{declaration.receiver};
    const auto add = [&](const Expr& pattern) {
        for (const std::string_view name : names_bound_by(pattern)) locals.emplace(name);
    };
    for (const Parameter& parameter : declaration.parameters) add(parameter.pattern);
    visit_all(declaration.body, [&](const Expr& expr) {
        if (expr.declares || expr.kind == Expr::Kind::loop) add(expr.parts[0]);
    });
    return locals;
}

}  // namespace graze::usercode
