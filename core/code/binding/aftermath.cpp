#include "code/binding/aftermath.hpp"

#include <algorithm>

namespace graze::usercode {
namespace {

/// "true" for `return (true);`. Empty for any other statement, and for a value that is more than one word.
std::string returned_word(const Node& statement) {
    if (!statement.text.starts_with("return") || statement.text.find('\n') != std::string_view::npos)
        return {};
    const auto word = groups_of(R"(^return\b *\(?(\w+)\)? *;?$)", statement.text);
    return word.empty() ? "" : word[0];
}

bool is_plain_answer(std::string_view word) { return is_among(word, "true True TRUE false False FALSE 0 1"); }

bool is_inner_function(const Node& node) {
    return is_found("function_(def|decl|expr|item)|_function|lambda|closure|func_literal|method_de|class",
                    node.type);
}

/// Whether a name in `parent` is only tested or returned.
bool only_tests(const Node& parent) {
    if (parent.is("expression_list")) return parent.children.size() == 1 && parent.field != "left";
    if (parent.type.find("unary") != std::string_view::npos) return is_found(R"(^(!|not\b))", parent.text);
    return parent.is(
        "return_statement return_expression parenthesized_expression condition_clause if_statement "
        "elif_clause elseif_statement not_operator binary_expression binary_operator boolean_operator "
        "comparison_operator");
}

bool assigns_to(const Node& parent, const Node& name) {
    return parent.is("variable_list") || (parent.is("expression_list") && parent.field == "left") ||
           (&name == &parent.children[0] && parent.type.find("assignment") != std::string_view::npos) ||
           (is_among(name.field, "name declarator pattern") && is_found("decl|var", parent.type));
}

/// Whether anything but an assignment in plain sight could change `variable`: a closure, a pointer, a call.
bool may_change_unseen(const Node& node, std::string_view variable) {
    return std::ranges::any_of(node.children, [&](const Node& child) {
        if (is_inner_function(child)) return std::ranges::count(names_in(child.text), variable) > 0;
        if (!child.children.empty()) return may_change_unseen(child, variable);
        return child.text == variable && !only_tests(node) && !assigns_to(node, child);
    });
}

/// A macro may hide a `return` or an assignment.
bool is_macro_call(const Project& project, const Node& node) {
    if (node.is("macro_invocation"))
        return !is_found("^(e?print|dbg|log::|info|debug|warn|vec|format)", node.text);
    if (!node.is("call_expression")) return false;
    const std::string_view callee = node.children.at(0).text;
    const Declarations meant = project.named(callee);
    return (!meant.empty() && meant[0]->node->is("preproc_function_def")) ||
           is_found("^[A-Z][A-Z_0-9]+$", lines_of(callee).at(0));
}

/// What a `break` or a `continue` may stay within.
struct Enclosure {
    bool is_loop = false;
    bool is_switch = false;
};

/// Whether running it may lead to any end but going on, or returning `answer` as it is now.
bool may_change_answer(const Project& project, const Node& node, std::string_view answer,
                       Enclosure around = {}) {
    if (node.type.starts_with("return")) return returned_word(node) != answer;
    if (node.is("break_statement continue_statement") && node.named_children().empty())
        return !around.is_loop && !(around.is_switch && node.is("break_statement"));
    if (is_macro_call(project, node)) return true;
    const auto is_kind = [&](std::string_view kind) { return node.type.starts_with(kind); };
    if (std::ranges::any_of(std::array{"break", "continue", "goto", "throw", "raise", "yield", "label",
                                       "preproc", "global", "nonlocal", "try_expression"},
                            is_kind))
        return true;
    const Enclosure inside{around.is_loop || is_kind("for") || is_kind("while") || is_kind("enhanced_for"),
                           around.is_switch || is_kind("switch")};
    return std::ranges::any_of(node.children, [&](const Node& child) {
        if (child.text == answer && child.children.empty() && !is_plain_answer(answer))
            return !only_tests(node);
        // The `else` of one of Python's loops lies outside it.
        return may_change_answer(project, child, answer, child.is("else_clause") ? around : inside);
    });
}

/// `variables` may hold the answer, as a plain true or false may.
void add_aftermath(const Project& project, const Node& node, const Names& variables, bool in_branch,
                   Statements& found) {
    const std::vector<const Node*> statements = node.named_children();
    const bool is_block = node.is("block statement_block compound_statement statement_list body");
    const std::string answer = is_block && !statements.empty() ? returned_word(*statements.back()) : "";
    if (is_plain_answer(answer) || variables.contains(answer)) {
        const auto before = statements.rbegin() + 1;
        const auto deciding = std::find_if(before, statements.rend(), [&](const Node* one) {
            return may_change_answer(project, *one, answer);
        });
        // A function that never branches to another answer is no test, and may be there for what it does.
        if (in_branch || deciding != statements.rend()) found.insert(before, deciding);
    }
    for (const Node* child : statements) {
        // An inner function has answers of its own, and where errors are caught, an error may be the answer.
        if (!is_inner_function(*child) && !is_found("^try|^with", child->type) && !found.contains(child))
            add_aftermath(project, *child, variables, in_branch || node.is("if_statement if_expression"),
                          found);
    }
}

/// The names that the head of an `if`, a `for` or a `switch` declares.
void add_clause_names(const Node& node, Names& names) {
    for (const Node& child : node.children) {
        if (!child.is("range_clause") && !is_among(child.field, "initializer alias")) {
            add_clause_names(child, names);
            continue;
        }
        for (const std::string_view name : names_in(child.text.substr(0, child.text.find('='))))
            names.emplace(name);
    }
}

}  // namespace

bool is_past_deciding(const Project& project, const Node& block, const Node& statement) {
    Statements found;
    add_aftermath(project, block, {}, true, found);
    return found.contains(&statement);
}

Statements aftermath_of(const Project& project, const Declaration& function) {
    const Node* body = function.body.parts.empty() ? nullptr : function.body.parts.back().node;
    if (!body) return {};
    Names returned;
    // Such a variable may be another name for a list that a later call fills.
    Names aliases;
    visit_all(function.body, [&](const Expr& expr) {
        if (expr.kind == Expr::Kind::result && expr.parts.size() == 1) returned.emplace(expr.parts[0].text);
        const Expr::Kind value = expr.kind == Expr::Kind::assign && expr.parts.size() == 2
                                     ? expr.parts[1].kind
                                     : Expr::Kind::other;
        if (value == Expr::Kind::name || value == Expr::Kind::member || value == Expr::Kind::index ||
            (value != Expr::Kind::other && expr.type.ends_with('&')))
            aliases.emplace(expr.parts[0].text);
    });
    Names variables = locals_of(function);
    for (const Parameter& parameter : function.parameters) variables.erase(parameter.name);
    std::erase_if(variables, [&](const std::string& name) {
        return name.empty() || !returned.contains(name) || aliases.contains(name) ||
               may_change_unseen(*body, name);
    });
    Statements found;
    add_aftermath(project, *body, variables, false, found);
    // Go refuses a variable that nothing uses, and one of a clause cannot be given a use. C# wants each `out`
    // to be set.
    Names needed;
    if (project.language().has("strict_imports")) add_clause_names(*body, needed);
    for (const Parameter& parameter : function.parameters) {
        if (parameter.mode == "out") needed.insert(parameter.name);
    }
    const auto is_needed = [&](const Node* statement) {
        return std::ranges::any_of(names_in(statement->text),
                                   [&](std::string_view name) { return needed.contains(name); });
    };
    // What stays may need any of the rest, unless that is a call.
    if (std::ranges::any_of(found, is_needed))
        std::erase_if(found, [&](const Node* one) { return is_needed(one) || !is_call_statement(*one); });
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
