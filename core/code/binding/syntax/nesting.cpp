#include "code/binding/syntax/nesting.hpp"

#include <algorithm>

#include "code/languages/patterns.hpp"

namespace graze::usercode {
namespace {

constexpr std::string_view function_nodes =
    "function_declaration function_definition function_expression arrow_function method_definition";

void add_inner_functions(const Node& node, InnerFunction around, std::vector<InnerFunction>& found) {
    const Node* value =
        node.is("variable_declarator assignment_expression") ? node.in_field("value right") : &node;
    std::vector<std::string_view> path = names_in(node.text_of("name left"));
    if (const Node* values = node.of_type("expression_list");
        values && node.is("assignment_statement") && !values->children.empty()) {
        value = &values->children[0];
        path = names_in(node.children[0].text);
    }
    const bool is_in_object =
        node.is("method_definition") && std::ranges::count(found, &node, &InnerFunction::node) > 0;
    if (around.block && value && value->is(function_nodes) && !is_in_object && !path.empty())
        found.push_back({std::string(path.back()), &node, around.block, around.statement});
    for (const Node* entry :
         node.is("object table_constructor") ? node.named_children() : std::vector<const Node*>()) {
        const Node* method = entry->is("method_definition") ? entry : entry->in_field("value");
        if (method && method->is(function_nodes) && is_found(R"(^\w+$)", entry->text_of("name key")))
            found.push_back({std::string(entry->text_of("name key")), entry, &node, around.statement});
    }
    const Node* body = node.in_field("body");
    if (!around.block && node.is(function_nodes) && body && body->is("block statement_block"))
        around.block = body;
    for (const Node& child : node.children) add_inner_functions(child, around, found);
}

std::string line_ends_of(std::string_view text) {
    std::string ends(static_cast<std::size_t>(std::ranges::count(text, '\n')), '\n');
    return ends;
}

}  // namespace

std::vector<InnerFunction> inner_functions(const Language& language, const Unit& unit) {
    std::vector<InnerFunction> found;
    for (const Node& statement : unit.tree.root.children) {
        if (!language.has("typed")) add_inner_functions(statement, {.statement = &statement}, found);
    }
    return found;
}

std::string unwrapped_text(const Language& language, const Unit& unit, const InnerFunction& inner) {
    const std::string_view text = unit.text;
    const std::size_t braces = inner.block->is("statement_block") && inner.block->text.size() > 1 ? 1 : 0;
    const std::size_t begin = inner.block->begin + braces;
    const std::size_t end = inner.block->end() - braces;
    std::string body(text.substr(begin, end - begin));
    if (language.has("indented")) {
        const std::size_t indent = begin - (text.rfind('\n', begin) + 1);
        body = rewritten(body, {{"^[ \\t]{" + std::to_string(indent) + '}', ""}});
    }
    if (inner.block->is("object table_constructor"))
        body = filled(language.text("named_object"), {{"value", body}});
    const Node& statement = *inner.statement;
    std::string result(text.substr(0, statement.begin));
    result += line_ends_of(text.substr(statement.begin, begin - statement.begin));
    result += body;
    result += line_ends_of(text.substr(end, statement.end() - end));
    return result += text.substr(statement.end());
}

}  // namespace graze::usercode
