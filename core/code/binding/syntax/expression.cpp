#include "code/binding/syntax/expression.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"

namespace graze::usercode {
namespace {

using ExprKind = Expr::Kind;

Expr expr_of(ExprKind kind, std::string_view text, Expr first) {
    Expr expr{.kind = kind, .text = text};
    expr.parts.push_back(std::move(first));
    return expr;
}

Expr expr_of(ExprKind kind, std::string_view text, Expr first, Expr second) {
    Expr expr = expr_of(kind, text, std::move(first));
    expr.parts.push_back(std::move(second));
    return expr;
}

/// The grammars share most of their names, so one set of rules serves them all.
class Lowering {
public:
    explicit Lowering(const Language& language) : language_(language) {}

    Expr lower(const Node* at) const {
        if (!at || is_quiet_statement(language_, *at)) return {};
        Expr expr = by_rule(*at);
        expr.node = at;
        return expr;
    }

private:
    [[nodiscard]] Expr by_rule(const Node& node) const {
        for (const auto rule :
             {&Lowering::leaf, &Lowering::narrowing, &Lowering::access, &Lowering::invocation,
              &Lowering::operation, &Lowering::assignment, &Lowering::control, &Lowering::collection}) {
            if (Expr expr = (this->*rule)(node); expr.kind != ExprKind::other || !expr.parts.empty())
                return expr;
        }
        Expr expr = of_children(ExprKind::other, node);
        if (expr.parts.size() == 1) return std::move(expr.parts[0]);
        return expr;
    }

    Expr of_children(ExprKind kind, const Node& node) const {
        Expr expr{.kind = kind};
        add_children(&node, expr);
        return expr;
    }

    void add_children(const Node* node, Expr& expr) const {
        if (!node) return;
        for (const Node* child : node->named_children()) {
            const bool is_label =
                is_among(child->field, "type returns label macro") ||
                child->is("mutable_specifier type_arguments type_argument_list optional_chain");
            if (!is_label) expr.parts.push_back(lower(child));
        }
    }

    [[nodiscard]] Expr leaf(const Node& node) const {
        if (node.is("identifier name this self shorthand_property_identifier implicit_parameter "
                    "shorthand_property_identifier_pattern shorthand_field_identifier")) {
            const bool is_self = node.text == "self" || node.text == "this";
            return {.kind = is_self ? ExprKind::self : ExprKind::name, .text = node.text};
        }
        if (node.is("qualified_identifier scoped_identifier")) {
            const Node* last = &node;
            // Of `game::Maths::clamp`, the class is what tells which is meant.
            std::string_view scope;
            for (; last->in_field("name"); last = last->in_field("name")) {
                if (scope != "std" && last->in_field("scope path")) scope = last->text_of("scope path");
            }
            return {.kind = ExprKind::name, .text = last->text, .type = std::string(scope)};
        }
        if (node.is("template_function generic_name") && !node.children.empty())
            return lower(&node.children[0]);
        if (node.is("true false null nil none null_literal boolean_literal nullptr undefined")) {
            return {.kind = ExprKind::constant, .text = node.text};
        }
        if (node.type.ends_with("string") || node.type.ends_with("string_literal")) {
            const std::size_t size = std::max<std::size_t>(node.text.size(), 2);
            return {.kind = ExprKind::string, .text = node.text.substr(node.text.empty() ? 0 : 1, size - 2)};
        }
        const bool is_number = node.is("number integer float") || node.type.ends_with("_literal");
        if (is_number && node.children.empty()) return {.kind = ExprKind::number, .text = node.text};
        return {};
    }

    /// GDScript keeps `a.b(c).d[e]` as one flat list.
    [[nodiscard]] Expr chain(const std::vector<const Node*>& links) const {
        Expr whole = lower(links[0]);
        // The grammar may take `a * b.c().d` for `(a * b.c()).d`.
        Expr& expr = links[0]->is("binary_operator") && !whole.parts.empty() ? whole.parts.back() : whole;
        for (std::size_t i = 1; i < std::min(links.size(), max_code_depth); ++i) {
            const Node& link = *links[i];
            expr = expr_of(ExprKind::member, link.children.empty() ? link.text : link.children[0].text,
                           std::move(expr));
            if (link.children.empty()) continue;
            expr = expr_of(link.is("attribute_call") ? ExprKind::call : ExprKind::index, "", std::move(expr));
            add_children(link.in_field("arguments"), expr);
        }
        return whole;
    }

    [[nodiscard]] Expr access(const Node& node) const {
        const std::vector<const Node*> children = node.named_children();
        if (children.size() < 2) return {};
        const Node& last = *children.back();
        if (node.is("attribute") && !node.in_field("object")) return chain(children);
        if (node.is("field_expression member_access_expression field_access member_expression attribute "
                    "dot_index_expression method_index_expression selector_expression")) {
            if (last.is("integer_literal"))
                return expr_of(ExprKind::index, "", lower(children[0]), lower(&last));
            return expr_of(ExprKind::member, last.text, lower(children[0]));
        }
        if (node.is("conditional_access_expression")) {
            return expr_of(ExprKind::member, last.text_of("name"), lower(children[0]));
        }
        if (node.is("subscript_expression element_access_expression array_access subscript slice_expression "
                    "bracket_index_expression index_expression")) {
            const bool is_slice = node.is("slice_expression") || last.is("slice range_expression");
            const bool has_two = children.size() == 3 || last.is("tuple") ||
                                 (last.is("bracketed_argument_list") && last.named_children().size() == 2);
            return expr_of(ExprKind::index,
                           is_slice  ? ":"
                           : has_two ? ","
                                     : "",
                           lower(children[0]), lower(&last));
        }
        return {};
    }

    [[nodiscard]] Expr cast_of(const Node* value, std::string_view type) const {
        Expr cast = expr_of(ExprKind::cast, "", lower(value));
        cast.type = type;
        return cast;
    }

    /// Taking a value as one of a more particular class, perhaps under a new name.
    [[nodiscard]] Expr narrowing(const Node& node) const {
        if (node.children.empty()) return {};
        const Node& first = node.children[0];
        const auto named = [&](const Node* name, Expr cast) {
            Expr expr = declared(name, nullptr, "");
            expr.parts.push_back(std::move(cast));
            return expr;
        };
        if (node.is("as_expression")) return cast_of(&first, node.children.back().text);
        if (node.is("type_assertion_expression")) return cast_of(&first, node.text_of("type"));
        if (node.is("instanceof_expression") && node.in_field("name"))
            return named(node.in_field("name"), cast_of(&first, node.text_of("right")));
        if (node.is("instanceof_expression is_expression")) return cast_of(&first, node.text_of("right"));
        if (const Node* pattern = node.of_type("declaration_pattern");
            pattern && node.is("is_pattern_expression"))
            return named(&pattern->children.back(), cast_of(&first, pattern->text_of("type")));
        if (node.is("call_expression") && first.is("template_function")) {
            const auto type = groups_of(R"(^(?:static|dynamic)(?:_pointer)?_cast *<(.*)>$)", first.text);
            if (!type.empty()) return cast_of(node.in_field("arguments"), type[0]);
        }
        Expr cases;
        // C#'s `shape switch { Circle c => ... }`, and the statement of that form.
        if (node.is("switch_expression switch_statement")) {
            const Node* arms = node.in_field("body") ? node.in_field("body") : &node;
            for (const Node* arm : arms->named_children()) {
                if (const Node* pattern = arm->of_type("declaration_pattern"))
                    cases.parts.push_back(named(&pattern->children.back(),
                                                cast_of(node.named_children()[0], pattern->text_of("type"))));
            }
            if (!cases.parts.empty()) add_children(&node, cases);
        }
        for (const Node* one :
             node.is("type_switch_statement") ? node.named_children() : std::vector<const Node*>()) {
            if (!one->is("type_case default_case")) continue;
            cases.parts.push_back(
                named(node.in_field("alias"), cast_of(node.in_field("value"), one->text_of("type"))));
            add_children(one, cases);
        }
        return cases;
    }

    [[nodiscard]] Expr invocation(const Node& node) const {
        Expr expr;
        if (node.is("call_expression invocation_expression call function_call") && !node.children.empty()) {
            expr = expr_of(ExprKind::call, "", lower(&node.children[0]));
            const Node* arguments = node.in_field("arguments");
            if (arguments && arguments->is("generator_expression")) {
                expr.parts.push_back(lower(arguments));
            } else {
                add_children(arguments, expr);
            }
        } else if (node.is("method_invocation")) {
            const Node* object = node.in_field("object");
            expr = expr_of(ExprKind::call, "",
                           object ? expr_of(ExprKind::member, node.text_of("name"), lower(object))
                                  : lower(node.in_field("name")));
            add_children(node.in_field("arguments"), expr);
        } else if (node.is("object_creation_expression implicit_object_creation_expression new_expression "
                           "compound_literal_expression "
                           "struct_expression composite_literal")) {
            expr = {.kind = ExprKind::create, .type = std::string(node.text_of("type constructor name"))};
            add_children(node.in_field("arguments value body") ? node.in_field("arguments value body")
                                                               : node.of_type("argument_list"),
                         expr);
            if (const Node* initializer = node.in_field("initializer")) {
                for (const Node* one : initializer->named_children()) {
                    const Node* value = one->in_field("right");
                    expr.parts.push_back(value ? expr_of(ExprKind::pair, one->text_of("left"), lower(value))
                                               : lower(one));
                }
            }
        }
        return expr;
    }

    [[nodiscard]] Expr operation(const Node& node) const {
        ExprKind kind = ExprKind::other;
        if (node.is("binary_expression binary_operator comparison_operator boolean_operator")) {
            kind = ExprKind::binary;
        } else if (node.is("unary_expression unary_operator not_operator pointer_expression "
                           "reference_expression prefix_unary_expression")) {
            kind = ExprKind::unary;
        } else if (node.is("conditional_expression ternary_expression")) {
            kind = ExprKind::choice;
        } else if (node.is("cast_expression type_cast_expression")) {
            kind = ExprKind::cast;
        } else {
            return {};
        }
        Expr expr = of_children(kind, node);
        // Without types, a grammar takes `(a.b) + c` for a cast of `+c`.
        const bool is_sum = kind == ExprKind::cast && !expr.parts.empty() &&
                            expr.parts[0].kind == ExprKind::unary &&
                            is_found(R"(^[a-z_]\w*(\.\w+)+$)", node.text_of("type"));
        if (is_sum) {
            Expr left;
            for (const std::string_view name : names_in(node.text_of("type")))
                left = left.kind == ExprKind::other ? Expr{.kind = ExprKind::name, .text = name}
                                                    : expr_of(ExprKind::member, name, std::move(left));
            return expr_of(ExprKind::binary, expr.parts[0].text, std::move(left), expr.parts[0].parts.at(0));
        }
        const auto sign = std::ranges::find(node.children, false, &Node::named);
        if (sign != node.children.end()) expr.text = sign->text;
        expr.type = node.text_of("type");
        return expr.parts.empty() ? Expr{} : expr;
    }

    Expr declared(const Node* name, const Node* value, std::string_view type) const {
        Expr expr = expr_of(ExprKind::assign, "=", lower(name));
        if (value) expr.parts.push_back(lower(value));
        expr.type = type == ":=" ? "" : type;
        expr.declares = true;
        return expr;
    }

    /// C++'s `Box box(x, y);` parses as a function whose parameters have the types x and y.
    static Expr construction(const Node& declarator, const std::string& type) {
        Expr expr{.kind = ExprKind::create, .type = type};
        const Node* list = declarator.in_field("parameters");
        for (const Node* argument : list ? list->named_children() : std::vector<const Node*>())
            expr.parts.push_back({.kind = ExprKind::name, .text = argument->text_of("type")});
        return expr;
    }

    [[nodiscard]] Expr assignment(const Node& node) const {
        if (const Node* inner = node.of_type("assignment_statement variable_list");
            inner && node.is("variable_declaration")) {
            Expr expr = inner->is("variable_list") ? declared(inner, nullptr, "") : lower(inner);
            expr.declares = true;
            return expr;
        }
        if (node.is("declaration local_variable_declaration variable_declaration lexical_declaration")) {
            Expr all;
            for (const Node* child : node.named_children()) {
                if (child->field != "declarator" && !child->is("variable_declarator")) continue;
                const Declarator one = read_declarator(*child, node.text_of("type"));
                all.parts.push_back(
                    declared(one.name, one.value ? one.value : node.in_field("value"), one.type));
                if (one.function) all.parts.back().parts.push_back(construction(*one.function, one.type));
            }
            return all;
        }
        if (node.is("let_declaration let_condition variable_statement const_statement var_spec const_spec "
                    "const_item named_expression declaration_expression")) {
            Expr all;
            for (const Node* name : node.named_children()) {
                if (!is_among(name->field, "name pattern")) continue;
                all.parts.push_back(declared(name, node.in_field("value"), node.text_of("type")));
            }
            return all;
        }
        if (!node.is("assignment_expression assignment assignment_statement short_var_declaration "
                     "augmented_assignment augmented_assignment_expression compound_assignment_expr") ||
            node.children.size() < 3) {
            return {};
        }
        const Node* value = node.in_field("right");
        if (!value) value = node.of_type("expression_list");
        Expr expr = declared(&node.children[0], value, node.text_of("type"));
        if (!node.in_field("type")) expr.text = node.children[1].text;
        expr.declares = expr.text == ":=" || language_.has("assignment_declares");
        if (expr.text == ":=") expr.text = "=";
        return expr;
    }

    [[nodiscard]] Expr loop(const Node& node) const {
        const Node* target = node.in_field("left declarator pattern name");
        if (node.is("for_generic_clause") && node.children.size() == 3) {
            return expr_of(ExprKind::loop, "", lower(&node.children[0]), lower(&node.children[2]));
        }
        if (!target) return {};
        if (node.is("for_numeric_clause")) {
            return expr_of(ExprKind::other, "", declared(target, nullptr, ""),
                           of_children(ExprKind::other, node));
        }
        Expr source = lower(node.in_field("right value"));
        const Declarator variable = read_declarator(*target, node.text_of("type"));
        Expr pattern = lower(variable.name);
        const bool gives_keys =
            node.is("range_clause") || (node.is("for_in_statement") && node.of_type("in"));
        if (gives_keys) {
            source =
                expr_of(ExprKind::call, "", {.kind = ExprKind::name, .text = "enumerate"}, std::move(source));
            if (pattern.kind != ExprKind::list) pattern = expr_of(ExprKind::list, "", std::move(pattern));
        }
        Expr expr = expr_of(ExprKind::loop, "", std::move(pattern), std::move(source));
        expr.type = variable.type;
        expr.parts.push_back(lower(node.in_field("body")));
        return expr;
    }

    [[nodiscard]] Expr control(const Node& node) const {
        if (node.is("for_range_loop foreach_statement enhanced_for_statement for_in_statement for_statement "
                    "for_in_clause for_expression range_clause for_generic_clause for_numeric_clause")) {
            return loop(node);
        }
        if (node.is("return_statement return_expression")) return of_children(ExprKind::result, node);
        if (node.is("method_reference") && node.children.size() == 3) {
            // Java's `a::f` is `it -> a.f(it)`.
            const Expr it{.kind = ExprKind::name, .text = "it"};
            Expr callee = expr_of(ExprKind::member, node.children[2].text, lower(&node.children[0]));
            return expr_of(ExprKind::lambda, "", expr_of(ExprKind::assign, "=", it),
                           expr_of(ExprKind::call, "", std::move(callee), it));
        }
        if (node.is("yield yield_expression") || (node.is("yield_statement") && node.of_type("return"))) {
            Expr each = of_children(node.of_type("* from") ? ExprKind::other : ExprKind::list, node);
            each.text = "*";
            return expr_of(ExprKind::result, "", std::move(each));
        }
        if (!node.is("generator_function generator_function_declaration arrow_function function_expression "
                     "function_definition lambda lambda_expression "
                     "closure_expression func_literal function_declaration local_function_statement "
                     "function_item method_definition")) {
            return {};
        }
        Expr lambda{.kind = ExprKind::lambda};
        for (Parameter& parameter : parameters_of(language_, node)) {
            lambda.parts.push_back(expr_of(ExprKind::assign, "=", std::move(parameter.pattern)));
            lambda.parts.back().type = parameter.type;
            lambda.parts.back().declares = true;
        }
        lambda.parts.push_back(lower(node.in_field("body")));
        const Node* name = node.in_field("name");
        if (!name || node.is("function_expression")) return lambda;
        Expr expr = declared(name, nullptr, "");
        expr.parts.push_back(std::move(lambda));
        return expr;
    }

    [[nodiscard]] Expr keyed(const Node& node) const {
        const std::vector<const Node*> children = node.named_children();
        if (children.empty()) return {};
        const std::vector<std::string_view> key = names_in(children[0]->text);
        const Node* value = node.is("object_assignment_pattern") ? children.front() : children.back();
        return expr_of(ExprKind::pair, key.empty() ? "" : key[0], lower(value));
    }

    [[nodiscard]] Expr collection(const Node& node) const {
        if (node.is("pair pair_pattern keyword_argument field_initializer field_pattern keyed_element "
                    "initializer_pair shorthand_field_initializer object_assignment_pattern") ||
            (node.is("field") && node.in_field("name"))) {
            return keyed(node);
        }
        if (node.is("list_comprehension generator_expression set_comprehension")) {
            Expr expr = of_children(ExprKind::list, node);
            if (!expr.parts.empty())
                std::rotate(expr.parts.begin(), expr.parts.begin() + 1, expr.parts.end());
            expr.text = "*";
            return expr;
        }
        if (node.is("object object_pattern dictionary struct_pattern")) {
            Expr expr = of_children(ExprKind::object, node);
            for (Expr& part : expr.parts) {
                if (part.kind == ExprKind::name) part = expr_of(ExprKind::pair, part.text, part);
            }
            return expr;
        }
        const bool is_bare_list =
            node.is("expression_list variable_list") && node.named_children().size() > 1;
        if (!is_bare_list &&
            !node.is(
                "tuple list array pattern_list tuple_pattern list_pattern array_pattern tuple_expression "
                "array_expression structured_binding_declarator initializer_list slice_pattern "
                "table_constructor array_initializer initializer_expression tuple_struct_pattern")) {
            return {};
        }
        Expr expr = of_children(ExprKind::list, node);
        if (!expr.parts.empty() && expr.parts[0].kind == ExprKind::pair) expr.kind = ExprKind::object;
        return expr;
    }

    const Language& language_;
};

}  // namespace

Expr lowered(const Language& language, const Node& node) { return Lowering(language).lower(&node); }

bool is_call_statement(const Node& node) {
    const bool is_bare_call = node.field == "statement";
    if (!is_bare_call && (!node.is("expression_statement") || node.children.empty())) return false;
    const Node& call = is_bare_call ? node : node.children[0];
    return call.text.ends_with(')') && call.is(
                                           "call_expression invocation_expression call function_call "
                                           "method_invocation attribute macro_invocation");
}

bool is_quiet_statement(const Language& language, const Node& node) {
    return is_call_statement(node) &&
           language.finds("quiet", trimmed(node.text.substr(0, node.text.find('('))));
}

std::vector<std::string_view> names_bound_by(const Expr& pattern) {
    if (pattern.kind == ExprKind::name) return {pattern.text};
    std::vector<std::string_view> names;
    if (pattern.kind == ExprKind::member || pattern.kind == ExprKind::index) return names;
    for (const Expr& part : pattern.parts) std::ranges::copy(names_bound_by(part), std::back_inserter(names));
    return names;
}

}  // namespace graze::usercode
