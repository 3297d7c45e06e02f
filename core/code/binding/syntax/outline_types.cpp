#include <fmt/format.h>

#include <algorithm>

#include "code/binding/syntax/outliner.hpp"

namespace graze::usercode {
namespace {

void add_bases(const Node& node, std::vector<std::string>& bases) {
    for (const Node* child : node.named_children()) {
        if (child->is("type_list extends_clause implements_clause")) {
            add_bases(*child, bases);
        } else if (!child->is("access_specifier keyword_argument type_arguments argument_list")) {
            bases.emplace_back(child->text);
        }
    }
}

void add_enumerators(const Node& node, std::vector<std::string>& names) {
    for (const Node* child : node.named_children()) {
        if (child->is("enumerator")) {
            const std::vector<std::string_view> words = names_in(child->text);
            if (!words.empty()) names.emplace_back(words[0]);
        }
        add_enumerators(*child, names);
    }
}

}  // namespace

Declaration& Outliner::add_type(const Place& place, std::string_view name, const Node* body) {
    Declaration& type = add(place, Declaration::Kind::type, name);
    type.inside = body;
    for (const Node* child : place.node.named_children()) {
        if (child->field == "superclasses" ||
            child->is("base_class_clause base_list superclass super_interfaces class_heritage "
                      "extends_type_clause extends_statement extends_interfaces")) {
            add_bases(*child, type.bases);
        }
    }
    if (body && body->is("ordered_field_declaration_list")) {
        for (const Node* field : body->named_children()) {
            if (field->field != "type") continue;
            Declaration& item = add({*field, *field, &type}, Declaration::Kind::variable,
                                    std::to_string(type.members.size()));
            item.type = field->text;
            item.is_implicit = true;
        }
    } else if (body) {
        read_members(*body, &type);
    }
    add_implicit_constructor(place, type);
    return type;
}

/// Records, data classes and TypeScript's parameter properties declare their fields and constructor at once.
void Outliner::add_implicit_constructor(const Place& place, Declaration& type) {
    const Place inside{place.node, place.node, &type};
    const auto add_field = [&](const Parameter& parameter) {
        Declaration& field = add(inside, Declaration::Kind::variable, parameter.name);
        field.type = parameter.type;
        field.is_implicit = true;
        field.is_static = false;
    };
    for (const Declaration* member : std::vector(type.members)) {
        const Node* list = member->is_constructor ? member->node->in_field("parameters") : nullptr;
        const std::vector<const Node*> written = list ? list->named_children() : std::vector<const Node*>();
        for (std::size_t i = 0; i < std::min(written.size(), member->parameters.size()); ++i) {
            if (written[i]->of_type("accessibility_modifier readonly")) add_field(member->parameters[i]);
        }
    }
    std::vector<Parameter> parameters;
    if (place.node.is("record_declaration")) {
        parameters = parameters_of(language_, place.node);
        std::ranges::for_each(parameters, add_field);
    } else if (has_modifier(place.outer, "dataclass") ||
               std::ranges::any_of(type.bases,
                                   [](const auto& base) { return base.ends_with("NamedTuple"); })) {
        if (std::ranges::any_of(type.members, &Declaration::is_constructor)) return;
        for (Declaration& field : unit_.declarations) {
            if (field.parent != &type || field.kind != Declaration::Kind::variable || field.type.empty())
                continue;
            field.is_implicit = true;
            parameters.push_back({.name = field.name, .type = field.type, .optional = field.has_body});
        }
    }
    if (parameters.empty()) return;
    Declaration& constructor = add(inside, Declaration::Kind::function, type.name);
    constructor.parameters = std::move(parameters);
    constructor.is_constructor = constructor.is_implicit = true;
}

/// Python's `Node = namedtuple("Node", "x y")`.
Declaration& Outliner::add_named_tuple(const Place& place, std::string_view name, const Node& call) {
    Declaration& type = add(place, Declaration::Kind::type, name);
    type.bases.emplace_back(call.text_of("function"));
    const Place inside{place.node, place.node, &type};
    const Node* list = call.in_field("arguments");
    const std::vector<const Node*> arguments = list ? list->named_children() : std::vector<const Node*>();
    std::vector<Parameter> parameters;
    for (const std::string_view field : names_in(arguments.size() > 1 ? arguments[1]->text : "")) {
        add(inside, Declaration::Kind::variable, field).is_implicit = true;
        parameters.push_back({.name = std::string(field)});
    }
    Declaration& constructor = add(inside, Declaration::Kind::function, name);
    constructor.parameters = std::move(parameters);
    constructor.is_constructor = constructor.is_implicit = true;
    return type;
}

bool Outliner::read_type_declaration(const Place& place) {
    const Node& node = place.node;
    if (node.is("type_declaration")) {
        const std::vector<const Node*> specs = node.named_children();
        for (const Node* spec : specs) read({*spec, specs.size() == 1 ? node : *spec, place.parent});
        return true;
    }
    if (node.is("class_specifier struct_specifier union_specifier class_declaration struct_declaration "
                "record_declaration interface_declaration abstract_class_declaration class_definition "
                "struct_item trait_item class")) {
        const Node* body = node.in_field("body");
        if (!body && node.type.ends_with("specifier")) {
            add(place, Declaration::Kind::alias, node.text_of("name")).type = node.text;
        } else {
            add_type(place, bare_name(node.text_of("name")), body);
        }
        return true;
    }
    const Node* spelled = node.in_field("type value");
    if (!spelled || !node.is("type_spec type_alias_declaration") ||
        !spelled->is("struct_type object_type interface_type")) {
        return false;
    }
    Declaration& type = add_type(
        place, node.text_of("name"),
        spelled->is("object_type interface_type") ? spelled : spelled->of_type("field_declaration_list"));
    for (const Declaration* member : type.members) {
        // Go embeds a struct as a field with no name.
        if (member->name.empty() && member->node->in_field("type"))
            type.bases.emplace_back(member->node->text_of("type"));
        if (member->node->is("type_elem")) type.bases.emplace_back(member->node->text);
    }
    return true;
}

/// `typedef struct Tag { ... } Name, *Pointer;`
void Outliner::add_defined_struct(const Place& place, const Node& definition) {
    std::vector<Declarator> names;
    for (const Node* child : place.node.named_children()) {
        if (child->field != "declarator") continue;
        if (Declarator one = read_declarator(*child, ""); one.name) names.push_back(std::move(one));
    }
    if (names.empty()) return;
    const auto plain = std::ranges::find(names, "", &Declarator::type);
    const std::string name = plain != names.end()
                                 ? std::string(plain->name->text)
                                 : std::string(pointed_prefix) + std::string(names[0].name->text);
    Declaration& type = add_type(place.at(definition), name, definition.in_field("body"));
    const std::string_view tag = definition.text_of("name");
    if (!tag.empty() &&
        std::ranges::none_of(names, [&](const Declarator& one) { return one.name->text == tag; }))
        type.other_names.emplace_back(tag);
    for (const Declarator& one : names) {
        if (one.name->text == name) continue;
        Declaration& alias = add(place, Declaration::Kind::alias, one.name->text);
        alias.type = name + one.type;
        alias.is_implicit = true;
    }
}

bool Outliner::read_alias(const Place& place) {
    const Node& node = place.node;
    if (node.is("enum_specifier enum_declaration enum_item enum_definition")) {
        Declaration& alias = add(place, Declaration::Kind::alias, node.text_of("name"));
        alias.type = "enum";
        add_enumerators(node, alias.other_names);
        return true;
    }
    if (node.is("alias_declaration type_alias_declaration type_item type_spec type_alias")) {
        add(place, Declaration::Kind::alias, node.text_of("name")).type = node.text_of("type value");
        return true;
    }
    if (node.is("class_name_statement")) {
        add(place, Declaration::Kind::alias, node.text_of("name")).type = wrapper_class;
        return true;
    }
    const Node* base = node.in_field("type");
    const Node* first = node.in_field("declarator");
    if (!node.is("type_definition") || !base || !first) return false;
    const Declarator declared = read_declarator(*first, base->text);
    const std::string_view name = declared.name ? declared.name->text : std::string_view();
    if (base->is("struct_specifier union_specifier") && base->in_field("body")) {
        add_defined_struct(place, *base);
        return true;
    }
    Declaration& alias = add(place, Declaration::Kind::alias, name);
    alias.type = base->is("enum_specifier") ? "enum" : declared.type;
    add_enumerators(*base, alias.other_names);
    return true;
}

}  // namespace graze::usercode
