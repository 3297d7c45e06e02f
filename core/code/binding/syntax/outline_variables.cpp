#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>

#include "code/binding/syntax/outliner.hpp"

namespace graze::usercode {
namespace {

bool is_function_value(const Node& value) {
    return value.is(
        "function_expression arrow_function function_definition function_declaration lambda "
        "generator_function");
}

bool holds_functions(const Node& value) {
    return value.is("object table_constructor") && std::ranges::any_of(value.children, [](const Node& entry) {
               const Node* held = entry.in_field("value");
               return entry.is("method_definition") || (held && is_function_value(*held));
           });
}

}  // namespace

/// C, C++, C# and Java: a type, and then one declarator or more.
bool Outliner::read_declarators(const Place& place) {
    if (!place.node.is("declaration field_declaration function_definition local_variable_declaration "
                       "local_declaration_statement constant_declaration")) {
        return false;
    }
    const Node& node =
        place.node.of_type("variable_declaration") ? *place.node.of_type("variable_declaration") : place.node;
    const Node* base = node.in_field("type");
    std::string base_type(node.text_of("type"));
    bool found = false;
    if (base && base->is("struct_specifier class_specifier union_specifier enum_specifier") &&
        base->in_field("body")) {
        base_type = base->in_field("name") ? std::string(base->text_of("name"))
                                           : fmt::format("unnamed{}", base->begin);
        found = read_alias(place.at(*base));
        if (!found) add_type(place.at(*base), base_type, base->in_field("body"));
        found = true;
    }
    for (const Node* child : node.named_children()) {
        if (child->field != "declarator" && !child->is("variable_declarator")) continue;
        Declarator declared = read_declarator(*child, base_type);
        if (!declared.name) continue;
        found = true;
        const Node* name = declared.name;
        std::string scope;
        for (; name->is("qualified_identifier") && name->in_field("name"); name = name->in_field("name")) {
            scope = bare_name(name->text_of("scope"));
        }
        Declaration* added = nullptr;
        if (declared.function) {
            added = &add_function(place, name->text, node);
            added->parameters = parameters_of(language_, *declared.function);
            if (const Node* result = declared.function->of_type("trailing_return_type"))
                declared.type = result->children.back().text;
        } else {
            added = &add(place, Declaration::Kind::variable, name->text);
            const Node* value = declared.value ? declared.value : node.in_field("default_value");
            added->has_body = value != nullptr;
            if (value) added->body = lowered(language_, *value);
            if (language_.has("constants_are_static") && has_modifier(place.node, "const"))
                added->is_static = true;
        }
        added->type = declared.type;
        if (!scope.empty()) added->owner = scope;
        if (!scope.empty() && !declared.function) added->is_static = true;
        added->is_constructor = declared.function && added->name == added->owner && !base;
    }
    return found;
}

/// A keyword or a place that declares names: `let`, `var`, `const`, a macro, or a field with its type after
/// it.
bool Outliner::read_variable(const Place& place) {
    const Node& node = place.node;
    if (node.is("const_declaration var_declaration")) {
        const Node& list = node.of_type("var_spec_list") ? *node.of_type("var_spec_list") : node;
        // Constants may count up from the first of their group.
        const bool are_apart = node.is("var_declaration") && list.named_children().size() > 1;
        for (const Node* spec : list.named_children())
            read_variable(are_apart ? Place{*spec, *spec, place.parent} : place.at(*spec));
        return true;
    }
    if (node.is("lexical_declaration variable_declaration") && node.of_type("variable_declarator")) {
        const std::vector<const Node*> all = node.named_children();
        for (const Node* one : all) {
            add_value(place, one->text_of("name"), one->in_field("value"), one->text_of("type"));
        }
        return true;
    }
    if (!node.is(
            "preproc_def preproc_function_def macro_definition const_item static_item const_spec var_spec "
            "field_declaration property_declaration property_signature field_definition pair field "
            "public_field_definition variable_statement const_statement export_variable_statement "
            "onready_variable_statement shorthand_property_identifier")) {
        return false;
    }
    const std::size_t first = unit_.declarations.size();
    if (node.is("shorthand_property_identifier")) add_value(place, node.text, &node, "");
    for (const Node* name : node.named_children()) {
        if (!is_among(name->field, "name property key")) continue;
        add_value(place, name->text, node.in_field("value"),
                  node.text_of("type") == ":=" ? "" : node.text_of("type"));
    }
    if (first == unit_.declarations.size()) return false;
    if (node.is("preproc_def preproc_function_def const_item const_spec const_statement")) {
        unit_.declarations[first].is_constant = unit_.declarations[first].is_static = true;
    }
    return true;
}

/// In scripts, an assignment is what declares a thing.
bool Outliner::read_assignment(const Place& place) {
    const Node* node = &place.node;
    if (node->is("expression_statement variable_declaration") && !node->named_children().empty()) {
        node = node->named_children()[0];
    }
    if (node->is("variable_list")) {
        for (const Node* name : node->named_children()) add_value(place, name->text, nullptr, "");
        return true;
    }
    if (!node->is("assignment assignment_expression assignment_statement") || node->children.empty())
        return false;
    const Node& left = node->children[0];
    const Node* right =
        node->is("assignment_statement") ? node->of_type("expression_list") : node->in_field("right");
    if (!left.is("variable_list pattern_list tuple_pattern")) {
        add_value(place, left.text, right, node->text_of("type"));
        return true;
    }
    const std::vector<const Node*> names = left.named_children();
    const std::vector<const Node*> values = right ? right->named_children() : std::vector<const Node*>();
    for (std::size_t i = 0; i < names.size(); ++i) {
        add_value(place, names[i]->text, names.size() == values.size() ? values[i] : right, "");
    }
    return true;
}

/// `target` may be a path, such as `Ball.prototype.hits` or `Ball:hits`, or a pattern of several names.
void Outliner::add_value(const Place& place, std::string_view target, const Node* value,
                         std::string_view type) {
    if (target == "module.exports" && value && (is_function_value(*value) || value->is("class"))) {
        target = value->in_field("name") ? value->text_of("name") : "exported";
    }
    if (target == "module.exports" && value && holds_functions(*value)) target = "exported";
    std::vector<std::string_view> path = names_in(target);
    if (path.empty()) return;
    const bool is_pattern = target.front() == '{' || target.front() == '[';
    // After `var p = Ball.prototype`, `p.hits` is a method of Ball.
    for (const Declaration& earlier : unit_.declarations) {
        const Expr& held = earlier.body;
        if (path.size() == 2 && earlier.parent == place.parent && earlier.name == path[0] &&
            held.kind == Expr::Kind::member && held.text == "prototype")
            path = {held.parts[0].text, held.text, path[1]};
    }
    const bool on_prototype = std::erase(path, "prototype") > 0;
    const bool names_prototype = target.ends_with(".prototype");
    const bool is_exported = path.size() > 1 && is_among(path[path.size() - 2], "exports window globalThis");
    if (path.empty()) return;
    const std::string_view name = target.starts_with('#') ? target : path.back();

    Declaration* added = nullptr;
    if (value && is_function_value(*value)) {
        added = &add_function(place, name, *value);
        const bool takes_self = !added->parameters.empty() && added->parameters[0].name == "self";
        if (takes_self && path.size() > 1) added->parameters.erase(added->parameters.begin());
        const bool is_method = on_prototype || takes_self || target.find(':') != std::string_view::npos;
        if (path.size() > 1) added->is_static = !is_method;
        if (language_.has("prototypes") && !on_prototype && !place.parent) add_closures(*added, *value);
    } else if (value && (holds_functions(*value) || value->is("class"))) {
        added = &add_type(place.at(*value), name, value->is("class") ? value->in_field("body") : value);
        added->is_static = !names_prototype && !value->is("class");
    } else if (value && is_found(R"(^(collections\.)?namedtuple\()", lines_of(value->text).at(0))) {
        added = &add_named_tuple(place, name, *value);
    } else {
        added = &add(place, Declaration::Kind::variable, name);
        added->type = type;
        added->has_body = value != nullptr;
        if (value) added->body = lowered(language_, *value);
        if (path.size() > 1) added->is_static = true;
        for (const std::string& base :
             value ? groups_of(language_.text("library_base"), value->text) : std::vector<std::string>()) {
            if (!base.empty()) added->bases.push_back(base);
        }
    }
    if (is_pattern) {
        added->other_names.assign(path.begin(), path.end());
    } else if (path.size() > 1 && !is_exported) {
        added->owner = path[path.size() - 2];
        added->qualifier = fmt::format("{}", fmt::join(path.begin(), path.end() - 1, "."));
    }
}

/// A JavaScript function that sets fields of `this` is a constructor, and the functions among them are
/// methods.
void Outliner::add_closures(Declaration& constructor, const Node& function) {
    const Node* body = function.in_field("body");
    if (!body) return;
    for (const Node& statement : body->children) {
        const Node* assignment = statement.of_type("assignment_expression");
        if (!assignment || !assignment->text.starts_with("this.")) continue;
        constructor.is_constructor = true;
        const Node* value = assignment->in_field("right");
        if (!value || !is_function_value(*value)) continue;
        const std::string_view name = assignment->text_of("left").substr(std::string_view("this.").size());
        add_function({statement, statement, &constructor}, name, *value).owner = constructor.name;
    }
}

}  // namespace graze::usercode
