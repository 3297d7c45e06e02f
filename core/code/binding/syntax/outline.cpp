#include "code/binding/syntax/outline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "code/binding/syntax/outliner.hpp"
#include "code/binding/syntax/type_text.hpp"

namespace graze::usercode {
namespace {

void add_type_parameters(const Node& node, Declaration& declaration) {
    const Node* list = node.of_type("template_parameter_list type_parameters type_parameter_list");
    if (!list) return;
    for (const Node* parameter : list->named_children()) {
        if (parameter->text.starts_with('\'')) continue;
        const Node* name = parameter->of_type("type_identifier identifier");
        declaration.type_parameters.emplace_back(name ? name->text : parameter->text);
    }
}

/// In `fn hits<T: Shape>(a: T)`, a is a Shape.
void spell_out_bounds(const Node& generic, const std::vector<std::string>& type_parameters,
                      Declaration& declaration) {
    const Node* body = generic.in_field("body");
    const std::string_view head = generic.text.substr(0, body ? body->begin - generic.begin : 0);
    for (const std::string& name : type_parameters) {
        const auto bound =
            is_found(R"(^\w+$)", name)
                ? groups_of(fmt::format(R"(\b{}(?: *:| +extends) *([A-Z]\w+)\b(?!<))", name), head)
                : std::vector<std::string>();
        if (bound.empty() ||
            is_found("Float|Num|Real|Int|Scalar|Signed|Ord|^(Copy|Clone|Sized|Default|Debug|Add|Sub|Mul)$",
                     bound[0]))
            continue;
        for (Parameter& parameter : declaration.parameters)
            parameter.type = rewritten(parameter.type, {{fmt::format(R"(\b{}\b)", name), bound[0]}});
    }
}

/// The body of `(function () { ... })()`, or null.
const Node* wrapped_script(const Node& statement) {
    const Node* at = &statement;
    while (at->is(
        "expression_statement call_expression parenthesized_expression unary_expression member_expression")) {
        const std::vector<const Node*> children = at->named_children();
        if (children.empty()) return nullptr;
        // A module that suits several loaders passes its real body as the last argument.
        const Node* arguments = at->in_field("arguments");
        const Node* factory = arguments ? arguments->of_type("function_expression") : nullptr;
        const bool is_module =
            children[0]->is("parenthesized_expression function_expression") || children[0]->text == "define";
        at = factory && is_module ? factory : children[0];
    }
    return at->is("function_expression arrow_function") ? at->in_field("body") : nullptr;
}

void add_imported_names(const Node& node, std::vector<std::string>& names) {
    if (const Node* alias = node.in_field("alias")) {
        names.emplace_back(alias->text);
    } else if (node.is("identifier package_identifier")) {
        names.emplace_back(node.text);
    } else if (node.is("dotted_name") && !node.children.empty()) {
        names.emplace_back(node.children[0].text);
    } else {
        for (const Node* child : node.named_children()) {
            if (!is_among(child->field, "module_name path scope")) add_imported_names(*child, names);
        }
    }
}

/// A script's function that is no method may still be lent to an object, and read `this`.
void add_loose_this(Declaration& function) {
    if (function.kind != Declaration::Kind::function || !function.owner.empty() || function.is_constructor ||
        std::ranges::count(function.parameters, "this", &Parameter::name) > 0)
        return;
    bool reads_this = false;
    visit_all(function.body,
              [&](const Expr& expr) { reads_this |= expr.kind == Expr::Kind::self && expr.text == "this"; });
    if (reads_this)
        function.parameters.insert(function.parameters.begin(),
                                   {.name = "this", .pattern = {.kind = Expr::Kind::name, .text = "this"}});
}

/// Each tab of a sketch is wrapped in a class, and only the audited one's may have the usual name.
std::string with_own_wrapper(std::string text, const std::string& file, Unit::Origin origin) {
    const std::string head = fmt::format("class {} ", wrapper_class);
    const std::size_t at = text.find(head);
    if (origin == Unit::Origin::main || !file.ends_with(".pde") || at == std::string::npos) return text;
    const std::string stem = rewritten(std::filesystem::path(file).stem().string(), {{R"(\W)", "_"}});
    return text.replace(at, head.size(), fmt::format("class {}{} ", tab_prefix, stem));
}

}  // namespace

bool has_modifier(const Node& node, std::string_view word) {
    return std::ranges::any_of(node.children, [&](const Node& child) {
        if (child.is("modifiers")) return has_modifier(child, word);
        if (child.is("decorator")) return std::ranges::count(names_in(child.text), word) > 0;
        return child.text == word && child.field != "name" && !child.type.ends_with("identifier");
    });
}

std::string bare_name(std::string_view type) { return held_type(type).name; }

bool Declaration::accepts(std::size_t argument_count) const {
    if (!parameters.empty() && parameters.back().is_variadic) return argument_count + 1 >= parameters.size();
    const auto required = std::ranges::count(parameters, false, &Parameter::optional);
    return argument_count >= static_cast<std::size_t>(required) && argument_count <= parameters.size();
}

std::optional<std::size_t> Declaration::async_mark() const {
    for (const std::string_view word : names_in(node->text.substr(0, node->text.find_first_of("({")))) {
        if (word == "async") return node->begin + static_cast<std::size_t>(word.data() - node->text.data());
    }
    return std::nullopt;
}

bool Declaration::is_partial() const { return kind == Kind::type && has_modifier(*node, "partial"); }

const Declaration* Declaration::enclosing_type() const {
    const Declaration* at = parent;
    while (at && at->kind != Kind::type) at = at->parent;
    return at;
}

Unit::Unit(const Language& language, std::string file_name, std::string_view source, Origin from)
    : name(std::move(file_name)),
      origin(from),
      text(with_own_wrapper(made_whole(language, source, name), name, from)),
      tree(parse_tree(language, text, name)) {
    Outliner(language, *this).read_file();
    if (language.has("prototypes")) std::ranges::for_each(declarations, add_loose_this);
    for (Declaration& one : declarations) {
        // All the tabs see it.
        if (one.parent && one.parent->is_tab()) one.owner.clear();
        if (one.node->is("preproc_function_def") && origin != Origin::stand_in) read_macro(language, one);
    }
}

void Unit::read_macro(const Language& language, Declaration& macro) {
    constexpr std::size_t longest_macro = 1000;
    std::string value(macro.node->text_of("value"));
    if (value.empty() || value.size() > longest_macro || value.find_first_of(";#") != std::string::npos)
        return;
    std::erase(value, '\\');
    auto& [source, parsed] =
        macros_.emplace_back(fmt::format("int f() {{ return {}\n; }}", value), ParseTree());
    parsed = parse_tree(language, source, name);
    if (parsed.errors > 0) return;
    macro.body = lowered(language, *parsed.root.children.at(0).in_field("body"));
    for (const std::string_view parameter : names_in(macro.node->text_of("parameters")))
        macro.parameters.push_back(
            {.name = std::string(parameter), .pattern = {.kind = Expr::Kind::name, .text = parameter}});
}

std::string Unit::stem() const { return std::filesystem::path(name).stem().string(); }

Declaration& Outliner::add(const Place& place, Declaration::Kind kind, std::string_view name) {
    Declaration& added = unit_.declarations.emplace_back();
    added.kind = kind;
    added.name = name;
    added.unit = &unit_;
    added.parent = place.parent;
    added.node = &place.node;
    added.begin = place.outer.begin;
    added.end = place.outer.end();
    const auto has = [&](std::string_view word) {
        return has_modifier(place.node, word) || has_modifier(place.outer, word);
    };
    added.is_constant = has("const") || has("constexpr") || has("final") || has("readonly");
    added.is_static = has("static") || has("staticmethod") || has("classmethod");
    added.is_private =
        has("private") || has("protected") || (language_.has("private_by_default") && !has("public"));
    add_type_parameters(place.node, added);
    if (&place.outer != &place.node) add_type_parameters(place.outer, added);
    if (place.parent) {
        place.parent->members.push_back(&added);
        added.owner =
            place.parent->kind == Declaration::Kind::type ? place.parent->name : place.parent->owner;
    } else if (language_.has("file_is_class")) {
        added.owner = script_class_;
    }
    return added;
}

void Outliner::read_file() {
    const Node& root = unit_.tree.root;
    if (language_.has("file_is_class") && unit_.origin != Unit::Origin::main) {
        const Node* name = root.of_type("class_name_statement");
        script_class_ =
            name ? std::string(name->text_of("name")) : "Script_" + rewritten(unit_.stem(), {{R"(\W)", "_"}});
        Declaration& type = add({root, root, nullptr}, Declaration::Kind::type, script_class_);
        type.owner.clear();
        type.is_implicit = true;
        // Whatever it extends is left out.
        type.bases = {"Node"};
    }
    read_members(root, nullptr);
}

void Outliner::read_members(const Node& list, Declaration* parent) {
    std::size_t attributes_begin = std::string::npos;
    for (std::size_t i = 0; i < list.children.size(); ++i) {
        const Node& child = list.children[i];
        if (!child.named || child.is("access_specifier") || is_among(child.field, "name condition")) continue;
        if (child.is("attribute_item decorator")) {
            attributes_begin = std::min(attributes_begin, child.begin);
            continue;
        }
        const std::size_t first = unit_.declarations.size();
        read({child, child, parent});
        const bool has_separator = i + 1 < list.children.size() && list.children[i + 1].is(", ;");
        for (std::size_t k = first; k < unit_.declarations.size(); ++k) {
            Declaration& added = unit_.declarations[k];
            if (added.parent != parent || added.begin != child.begin) continue;
            added.begin = std::min(added.begin, attributes_begin);
            if (has_separator) added.end = list.children[i + 1].end();
        }
        attributes_begin = std::string::npos;
    }
}

void Outliner::read(const Place& place) {
    const Node& node = place.node;
    const std::vector<const Node*> children = node.named_children();
    const bool is_wrapper =
        node.is("decorated_definition template_declaration global_statement friend_declaration") ||
        (node.is("export_statement") && node.in_field("declaration value")) ||
        (node.is("expression_statement") && node.of_type("internal_module module"));
    if (is_wrapper && !children.empty()) return read(place.at(*children.back()));
    if (read_import(place) || read_module(place) || read_scope(place) || read_function(place) ||
        read_type_declaration(place) || read_alias(place) || read_declarators(place) ||
        read_variable(place) || read_assignment(place)) {
        return;
    }
    Declaration& statement = add(place, Declaration::Kind::statement, "");
    statement.body = lowered(language_, node);
}

bool Outliner::read_import(const Place& place) {
    const Node& node = place.node;
    if (const Node* list = node.of_type("import_spec_list"); list && node.is("import_declaration")) {
        read_members(*list, place.parent);
        return true;
    }
    if (!node.is("preproc_include using_directive using_declaration import_declaration import_spec "
                 "import_statement import_from_statement use_declaration") &&
        !(node.is("mod_item") && !node.in_field("body")) &&
        !(node.is("export_statement") && node.in_field("source"))) {
        return false;
    }
    Declaration& import = add(place, Declaration::Kind::import, "");
    const auto module = groups_of(language_.text("module"), node.text);
    const auto found = std::ranges::find_if(module, [](const std::string& group) { return !group.empty(); });
    import.type = found != module.end() ? *found : std::string(node.text_of("source"));
    std::erase_if(import.type, [](char c) { return c == '"' || c == '\''; });
    if (node.text.find('*') == std::string_view::npos || node.in_field("source")) {
        if (!node.is("using_directive using_declaration")) add_imported_names(node, import.other_names);
    }
    // Python's `from maths import Vector2 as V` gives a class another name.
    for (const Node* one :
         node.is("import_from_statement") ? node.named_children() : std::vector<const Node*>()) {
        if (!one->is("aliased_import") || !is_found("^[A-Z][a-z]", one->text)) continue;
        Declaration& alias = add(place, Declaration::Kind::alias, one->text_of("alias"));
        alias.type = one->text_of("name");
        alias.is_implicit = true;
    }
    if (node.is("import_spec") || node.of_type("import_spec")) {
        if (import.other_names.empty())
            import.other_names.push_back(import.type.substr(import.type.rfind('/') + 1));
    }
    return true;
}

/// `const Maths = (function () { ...; return {dot}; })()` declares what is in it, and then `Maths`.
bool Outliner::read_module(const Place& place) {
    const Node* assignment = place.node.of_type("variable_declarator assignment_expression");
    const Node* call =
        assignment && language_.has("prototypes") ? assignment->in_field("value right") : nullptr;
    const bool is_call =
        call && call->is("call_expression parenthesized_expression") && call->text.ends_with(')');
    const Node* inside = is_call ? wrapped_script(*call) : nullptr;
    const Node* result = inside ? inside->of_type("return_statement") : nullptr;
    if (!result || result->named_children().empty() || place.node.named_children().size() > 1) return false;

    Declaration& scope = add(place, Declaration::Kind::scope, "");
    scope.inside = inside;
    read_members(*inside, &scope);
    const Node* value = result->named_children()[0];
    if (value->text != assignment->text_of("name left"))
        add_value({*result, *result, &scope}, assignment->text_of("name left"), value, "");
    return true;
}

bool Outliner::read_scope(const Place& place) {
    const Node& node = place.node;
    const Node* inside = node.is("expression_statement") ? wrapped_script(node) : nullptr;
    if (node.is("namespace_definition namespace_declaration mod_item linkage_specification impl_item "
                "do_statement "
                "internal_module module")) {
        inside = node.in_field("body");
    } else if (node.is("preproc_if preproc_ifdef preproc_else preproc_elif enum_body_declarations")) {
        inside = &node;
    } else if (const Node* group = node.of_type("union_specifier struct_specifier");
               group && node.is("field_declaration") && !node.in_field("declarator") &&
               !group->in_field("name")) {
        // The fields of a union or a struct that has no name are those of the type around it.
        inside = group->in_field("body");
    }
    if (!inside || inside->is("function_definition") ||
        (node.is("mod_item") && node.text_of("name") == "tests")) {
        return false;
    }
    Declaration& scope = add(place, Declaration::Kind::scope, inside == &node ? "" : node.text_of("name"));
    scope.inside = inside;
    if (node.is("impl_item")) {
        scope.owner = bare_name(node.text_of("type"));
        scope.type = node.text_of("trait");
    }
    read_members(*inside, &scope);
    return true;
}

Declaration& Outliner::add_function(const Place& place, std::string_view name, const Node& function) {
    Declaration& added = add(place, Declaration::Kind::function, name);
    added.parameters = parameters_of(language_, function);
    spell_out_bounds(function, added.type_parameters, added);
    if (const Declaration* type = added.enclosing_type(); type && language_.has("classes_only"))
        spell_out_bounds(*type->node, type->type_parameters, added);
    added.type = function.text_of("returns return_type result type");
    const Node* body = function.in_field("body");
    added.has_body = body != nullptr || function.is("function_declaration function_definition");
    if (const Node* results = function.in_field("result"); results && results->is("parameter_list")) {
        // Go's named results are local variables.
        std::vector<std::string_view> types;
        for (const Node* result : results->named_children()) {
            const auto count = std::ranges::count(result->children, "name", &Node::field);
            types.insert(types.end(), static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 1)),
                         result->text_of("type"));
            added.type =
                types.size() == 1 ? std::string(types[0]) : fmt::format("({})", fmt::join(types, ", "));
            for (const Node* local : result->named_children()) {
                if (local->field != "name") continue;
                added.body.parts.push_back({.kind = Expr::Kind::assign,
                                            .text = "=",
                                            .declares = true,
                                            .parts = {lowered(language_, *local)}});
            }
        }
    }
    for (const Node* part : {function.of_type("field_initializer_list constructor_initializer"), body}) {
        if (part) added.body.parts.push_back(lowered(language_, *part));
    }
    const bool is_expression =
        body && !body->is("block statement_block compound_statement body constructor_body");
    if (is_expression || (body && language_.has("tail_is_result"))) added.body.kind = Expr::Kind::result;
    added.is_operator = language_.finds("operator", name);
    added.is_constructor = function.is("constructor_declaration compact_constructor_declaration") ||
                           is_among(name, "constructor __init__ _init");
    if (added.is_constructor) added.is_operator = false;
    added.is_property = has_modifier(function, "get") || has_modifier(place.outer, "property") ||
                        has_modifier(place.outer, "cached_property");

    const bool takes_self = !added.parameters.empty() &&
                            added.parameters[0].pattern.kind == Expr::Kind::self &&
                            !language_.has("implicit_this") && !language_.has("headers");
    const bool in_class = place.parent && place.parent->kind == Declaration::Kind::type;
    const bool names_self = language_.has("first_parameter_is_self") && in_class &&
                            !added.parameters.empty() && !has_modifier(place.outer, "staticmethod") &&
                            (takes_self || !is_found(R"([xX]\d?$|\d$)", added.parameters[0].name));
    // A method that was written without its `self` can only be called on its class.
    if (language_.has("first_parameter_is_self") && in_class && !names_self) added.is_static = true;
    if (names_self || (takes_self && !added.owner.empty())) {
        added.receiver = added.parameters[0].name;
        added.parameters.erase(added.parameters.begin());
    } else if (function.is("function_item")) {
        added.is_static = true;
    }
    for (Parameter& parameter : added.parameters) {
        if (parameter.pattern.kind == Expr::Kind::self) parameter.pattern.kind = Expr::Kind::name;
    }
    return added;
}

bool Outliner::read_function(const Place& place) {
    const Node& node = place.node;
    if (node.is("operator_declaration conversion_operator_declaration indexer_declaration")) {
        add_function(place, "operator", node).is_operator = true;
        return true;
    }
    if (const Node* accessors = node.of_type("setget"); accessors && accessors->of_type("getter get_body")) {
        const Node& getter = *accessors->of_type("getter get_body");
        Declaration& property = add(place, Declaration::Kind::function, node.text_of("name"));
        property.body = {.kind = Expr::Kind::result};
        property.body.parts.push_back(
            getter.is("getter")
                ? Expr{.kind = Expr::Kind::call, .parts = {{.kind = Expr::Kind::name, .text = getter.text}}}
                : lowered(language_, getter));
        property.is_property = property.has_body = true;
        return true;
    }
    if (node.is("property_declaration")) {
        const Node* accessors = node.in_field("accessors");
        const bool is_computed =
            !accessors || std::ranges::any_of(accessors->children, [](const Node& accessor) {
                return accessor.in_field("body") != nullptr;
            });
        if (!is_computed) return false;
        Declaration& property = add_function(place, node.text_of("name"), node);
        const Node* getter = accessors ? accessors->of_type("accessor_declaration") : node.in_field("value");
        if (getter) property.body = {.kind = Expr::Kind::result, .parts = {lowered(language_, *getter)}};
        property.is_property = property.has_body = true;
        return true;
    }
    const Node* name = node.in_field("name");
    if (!name || !node.is("function_definition function_declaration method_declaration method_definition "
                          "constructor_declaration function_item function_signature_item method_signature "
                          "abstract_method_signature local_function_statement function_expression "
                          "method_elem method_spec generator_function_declaration")) {
        return false;
    }
    if (name->is("dot_index_expression method_index_expression")) {
        add_value(place, name->text, &node, "");
        return true;
    }
    Declaration& function = add_function(place, name->text, node);
    if (const Node* receiver = node.in_field("receiver"); receiver && !receiver->named_children().empty()) {
        function.owner = bare_name(receiver->named_children()[0]->text_of("type"));
        function.receiver = receiver->named_children()[0]->text_of("name");
    }
    if (node.is("function_declaration") && language_.has("prototypes")) add_closures(function, node);
    return true;
}

}  // namespace graze::usercode
