#include <fmt/format.h>

#include "code/binding/syntax/expression.hpp"

namespace graze::usercode {
namespace {

Parameter parameter_from(const Language& language, const Node& pattern, std::string_view type) {
    Parameter parameter{.type = std::string(type), .pattern = lowered(language, pattern)};
    if (parameter.pattern.kind == Expr::Kind::name || parameter.pattern.kind == Expr::Kind::self) {
        parameter.name = parameter.pattern.text;
    }
    return parameter;
}

void add_parameter(const Language& language, const Node& node, std::vector<Parameter>& parameters) {
    const std::string type = node.text_of("type") == ":=" ? "" : std::string(node.text_of("type"));
    const std::vector<const Node*> children = node.named_children();
    if (node.is("self_parameter")) {
        parameters.push_back({.name = "self", .pattern = {.kind = Expr::Kind::self}});
    } else if (node.is("identifier object_pattern array_pattern tuple_pattern reference_pattern")) {
        parameters.push_back(parameter_from(language, node, ""));
    } else if (node.is("spread_parameter") && children.size() >= 2) {
        const Node* name = children.back()->in_field("name");
        if (!name) return;
        parameters.push_back(parameter_from(language, *name, fmt::format("{}[]", children[0]->text)));
        parameters.back().is_variadic = true;
    } else if (const Node* declarator = node.in_field("declarator")) {
        const Declarator declared = read_declarator(*declarator, type);
        parameters.push_back(declared.name ? parameter_from(language, *declared.name, declared.type)
                                           : Parameter{.type = declared.type});
        parameters.back().optional = node.in_field("default_value") != nullptr;
    } else if (node.is(
                   "parameter_declaration variadic_parameter_declaration optional_parameter_declaration")) {
        const std::string full = node.is("variadic_parameter_declaration") ? "..." + type : type;
        for (const Node* child : children) {
            if (child->field == "name") parameters.push_back(parameter_from(language, *child, full));
        }
        if (!node.in_field("name") && type != "void") parameters.push_back({.type = full});
    } else if (node.type.ends_with("parameter") || node.is("assignment_pattern")) {
        const Node* pattern = node.in_field("name pattern left");
        if (!pattern) pattern = node.of_type("identifier");
        if (!pattern || pattern->is("rest_pattern")) return;
        Parameter parameter =
            parameter_from(language, *pattern, type + std::string(node.text_of("dimensions")));
        parameter.optional = node.of_type("= := ?") != nullptr || node.in_field("value") != nullptr;
        for (const Node* child : children) {
            if (child->is("modifier") && is_among(child->text, "out ref in")) parameter.mode = child->text;
            if (child->text == "this" && child->field != "name") parameter.is_receiver = true;
        }
        parameters.push_back(std::move(parameter));
    }
}

/// For Rust's `impl Into<T>`, or a type parameter with that bound, T itself will do.
std::string converted_type(const Node& function, const std::string& type) {
    constexpr std::string_view bound = R"((?:Into|AsRef|Borrow)<((?:[^<>]|<[^<>]*>)+)>)";
    if (const auto own = groups_of(fmt::format("^impl +{}", bound), type); !own.empty()) return own[0];
    if (!is_found("^\\w+$", type)) return type;
    for (const Node* clause : {function.of_type("type_parameters"), function.of_type("where_clause")}) {
        const auto given = groups_of(fmt::format("\\b{} *: *{}", type, bound), clause ? clause->text : "");
        if (!given.empty()) return given[0];
    }
    return type;
}

}  // namespace

std::vector<Parameter> parameters_of(const Language& language, const Node& function) {
    const Node* list = function.in_field("parameters parameter");
    if (!list) list = function.of_type("parameter_list");
    if (const Node* declarator = function.in_field("declarator"); !list && declarator) {
        list = declarator->in_field("parameters");
    }
    std::vector<Parameter> parameters;
    if (!list) return parameters;
    if (list->children.empty()) return {parameter_from(language, *list, "")};
    std::string_view loose_type;
    for (const Node* child : list->named_children()) {
        // C#'s `params T[] name` has no node of its own.
        if (child->field == "type") {
            loose_type = child->text;
        } else if (!loose_type.empty()) {
            parameters.push_back(parameter_from(language, *child, loose_type));
            parameters.back().is_variadic = true;
        } else {
            add_parameter(language, *child, parameters);
        }
    }
    if (const Node* star = list->of_type("keyword_separator")) {
        for (Parameter& parameter : parameters)
            parameter.is_keyword_only = parameter.pattern.node && parameter.pattern.node->begin > star->begin;
    }
    if (function.is("function_item")) {
        for (Parameter& parameter : parameters) parameter.type = converted_type(function, parameter.type);
    }
    return parameters;
}

Declarator read_declarator(const Node& node, std::string_view base_type) {
    Declarator declared{.type = std::string(base_type)};
    for (const Node* at = &node; at;) {
        if (!at->type.ends_with("declarator") || at->is("structured_binding_declarator")) {
            declared.name = at;
            break;
        }
        const std::vector<const Node*> children = at->named_children();
        if (at->is("variable_declarator")) {
            declared.type += at->text_of("dimensions");
            if (at->in_field("type")) declared.type = at->text_of("type");
            if (at->of_type("=") && children.size() > 1) declared.value = children.back();
            declared.name = children.empty() ? nullptr : children.front();
            break;
        }
        if (at->is("init_declarator")) declared.value = at->in_field("value");
        if (at->is("function_declarator") && !declared.function) declared.function = at;
        if (at->type.ends_with("pointer_declarator")) declared.type += '*';
        if (at->type.ends_with("reference_declarator")) declared.type += '&';
        if (at->type.ends_with("array_declarator"))
            declared.type += fmt::format(" @[{}]", at->text_of("size"));
        const Node* inner = at->in_field("declarator");
        const bool has_bare_child =
            at->is("reference_declarator parenthesized_declarator") && !children.empty();
        at = has_bare_child ? children.back() : inner;
    }
    return declared;
}

}  // namespace graze::usercode
