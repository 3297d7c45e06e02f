#include "code/runner/slice.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace graze::usercode {
namespace {

using DeclarationKind = Declaration::Kind;

bool is_member_name(const Node& node, const Node& parent) {
    if (parent.is("attribute method_reference")) return &node != &parent.children[0];
    return is_among(node.field, "field property method") || parent.is("attribute_call attribute_subscript") ||
           (node.field == "name" &&
            (parent.is("member_access_expression member_binding_expression") || parent.in_field("object")));
}

/// The node within `outer` that has `statement` as a child, or null.
const Node* block_around(const Node& outer, const Node& statement) {
    for (const Node& child : outer.children) {
        if (&child == &statement) return &outer;
        if (const Node* block = block_around(child, statement)) return block;
    }
    return nullptr;
}

class Slicer {
public:
    Slicer(const CallPlan& plan, const Omissions& omissions)
        : plan_(plan), project_(plan.project), language_(project_.language()), left_out_(omissions.whole) {
        slice.without_values = omissions.values;
        slice.aftermath = omissions.side_effects;
        slice.unbuilt = omissions.branches;
        const std::size_t first_global = plan.inputs.parameter_count + (plan.inputs.has_self ? 1 : 0);
        for (std::size_t i = first_global; i < plan.inputs.roots.size() && !language_.has("typed"); ++i) {
            if (!project_.is_module(plan.inputs.roots[i].name))
                fed_globals_.insert(plan.inputs.roots[i].name);
        }
        if (plan.query == QueryKind::overlap) slice.aftermath.merge(aftermath_of(project_, *plan.function));
        for (const Declaration* helper :
             plan.query == QueryKind::overlap ? plan.usage->reached : Declarations()) {
            // A helper's calls may give its caller something, unless they are on an object that is nowhere to
            // be had.
            for (const Node* call : aftermath_of(project_, *helper)) {
                const auto object = groups_of(R"(^(\w+)[.:]\w+\()", call->text);
                if (!object.empty() && plan.usage->globals.contains(object[0]) &&
                    project_.named(object[0]).empty())
                    slice.aftermath.insert(call);
            }
        }
        visit_inputs_in(plan.inputs.roots, [&](const Input& input) { leave_out_set_up(input); });
        keep(*plan.function);
        Declarations namesakes = project_.members(plan.function->owner, plan.function->name);
        if (namesakes.empty()) namesakes = project_.named(plan.function->name);
        for (const Declaration* same : namesakes) {
            if (!same->has_body && (same->owner.empty() || same->owner == plan.function->owner) &&
                has_same_parameters(*same, *plan.function))
                keep(*same);
        }
        for (const Input& root : plan.inputs.roots) mention(root);
        members_.insert(plan.result.field);
        slice.mentioned.insert(project_.missed.begin(), project_.missed.end());
        // The trait that it implements must still declare it.
        if (const Declaration* block = plan.function->parent;
            block && block->node->is("impl_item") && !block->type.empty())
            members_.insert(plan.function->name);
        if (plan.query != QueryKind::overlap) members_.insert({"x", "y", "X", "Y"});
        for (const auto& [type, use] : plan.usage->undeclared) {
            for (const auto& [name, field] : use->fields) mention_type(field->type);
        }
        for (std::size_t before = 0; before != slice.kept.size();) {
            before = slice.kept.size();
            for (const auto& unit : project_.units()) {
                for (const Declaration& one : unit->declarations) {
                    if (!slice.has(&one) && is_needed(one)) keep(one);
                }
            }
        }
    }

    Slice slice;

private:
    [[nodiscard]] bool has_same_parameters(const Declaration& a, const Declaration& b) const {
        const auto type = [&](const Parameter& parameter) { return project_.held(parameter.type).name; };
        return std::ranges::equal(a.parameters, b.parameters, {}, type, type);
    }

    /// A JavaScript constructor that makes its own methods has to run. It need not load the object's picture,
    /// or set what the adapter sets.
    void leave_out_set_up(const Input& object) {
        const Declarations constructors =
            object.class_name.empty() ? Declarations() : project_.constructors(object.class_name);
        if (object.constructor || constructors.empty() || constructors[0]->members.empty()) return;
        const auto is_used = [&](const std::string& pattern) {
            return std::ranges::any_of(plan_.usage->reached, [&](const Declaration* one) {
                return is_found(pattern, one->node->text);
            });
        };
        const Node* body = block_around(*constructors[0]->node, *constructors[0]->members[0]->node);
        if (!body || is_used(fmt::format(R"(\bnew +{}\b)", object.class_name))) return;
        for (const Node* statement : body->named_children()) {
            const auto field = groups_of(R"(^this\.(\w+) *=)", lines_of(statement->text)[0]);
            if (field.empty()) {
                if (is_call_statement(*statement) || statement->is("if_statement for_statement"))
                    slice.aftermath.insert(statement);
                continue;
            }
            const bool is_read = is_among(field[0], plan_.function->name + " __proto__") ||
                                 is_used(fmt::format(R"(\.{}\b)", field[0]));
            if (!is_read || std::ranges::count(object.parts, field[0], &Input::name) > 0)
                slice.aftermath.insert(statement);
        }
    }

    void mention_type(std::string_view type) {
        for (const std::string_view name : names_in(type)) slice.mentioned.emplace(name);
    }

    void mention(const Input& input) {
        mention_type(input.type);
        mention_type(input.class_name);
        members_.insert(input.name);
        const std::string constants = fmt::format("{} {}", input.constant, fmt::join(input.choices, " "));
        for (const std::string_view name : names_in(constants)) {
            slice.mentioned.emplace(name);
            members_.emplace(name);
        }
        if (input.constructor && input.class_name != wrapper_class) keep(*input.constructor);
        for (const Input& part : input.parts) mention(part);
    }

    void scan(const Node& node, const Names& locals) {
        for (const Node& child : node.children) {
            if (is_quiet_statement(language_, child) || slice.aftermath.contains(&child) ||
                slice.unbuilt.contains(&child) || child.is(language_.text("dropped_nodes")))
                continue;
            if (child.is("preproc_arg")) {
                mention_type(child.text);
                for (const std::string_view name : names_in(child.text)) members_.emplace(name);
            } else if (!child.children.empty()) {
                scan(child, locals);
            } else if (child.type.find("identifier") != std::string_view::npos ||
                       child.is("name primitive_type true false getter setter")) {
                if (is_member_name(child, node) || child.type.starts_with("shorthand") ||
                    node.is("shorthand_field_initializer") || child.is("field_identifier")) {
                    members_.emplace(child.text);
                }
                if (!is_member_name(child, node) && (!locals.contains(child.text) || child.field == "type" ||
                                                     (child.field == "name" && node.is("method_invocation"))))
                    slice.mentioned.emplace(child.text);
            }
        }
    }

    void note_calls(const Declaration& declaration) {
        visit_all(declaration.body, [&](const Expr& expr) {
            const bool is_call = expr.kind == Expr::Kind::call;
            if (expr.node && expr.node->is("method_reference")) {
                arities_[std::string(expr.node->children.back().text)].insert({0, 2});
            } else if (is_call) {
                const Expr& callee = expr.parts[0];
                const bool is_new = callee.kind == Expr::Kind::member && callee.text == "new";
                arities_[std::string(is_new ? callee.parts[0].text : callee.text)].insert(expr.parts.size() -
                                                                                          1);
            } else if (expr.kind == Expr::Kind::create) {
                arities_[project_.held(expr.type).name].insert(static_cast<std::size_t>(std::ranges::count_if(
                    expr.parts, [](const Expr& part) { return part.kind != Expr::Kind::pair; })));
            } else if (expr.declares && language_.has("headers") && expr.parts.size() > 1) {
                arities_[project_.resolved(expr.type).name].insert(expr.parts[1].parts.size());
            }
        });
    }

    void keep(const Declaration& declaration) {
        if (!slice.kept.insert(&declaration).second) return;
        if (used_units_.insert(declaration.unit).second) {
            for (const Declaration& import : declaration.unit->declarations) {
                for (const std::string& name : project_.static_scope(import)) slice.mentioned.insert(name);
            }
        }
        if (declaration.parent) keep(*declaration.parent);
        // There is no scene to take a node from.
        if (declaration.kind == DeclarationKind::variable && language_.has("file_is_class") &&
            is_found(R"(= *([$%]|get_node|get_parent|get_tree))", declaration.node->text))
            slice.without_values.insert(&declaration);
        slice.mentioned.insert(declaration.owner);
        mention_type(declaration.qualifier);
        prototypes_.insert(declaration.kind == DeclarationKind::type
                               ? declaration.qualifier + '.' + declaration.name
                               : declaration.qualifier);
        // Python's decorators
        if (language_.has("indented") && declaration.begin < declaration.node->begin)
            mention_type(std::string_view(declaration.unit->text)
                             .substr(declaration.begin, declaration.node->begin - declaration.begin));
        if (declaration.kind == DeclarationKind::type) {
            slice.mentioned.insert(declaration.name);
            mention_type(declaration.node->text_of("type_parameters"));
            for (const std::string& base : declaration.bases) mention_type(base);
        } else if (declaration.is_implicit || declaration.kind == DeclarationKind::scope) {
            mention_type(declaration.type);
            if (declaration.node->type.starts_with("preproc"))
                mention_type(declaration.node->text_of("name condition"));
        } else {
            // Its own name is no mention, or every overload would come with it.
            Names locals = locals_of(declaration);
            const bool was_member = members_.contains(declaration.name);
            const bool was_mentioned = slice.mentioned.contains(declaration.name);
            scan(*declaration.node, locals);
            if (declaration.node->children.empty()) slice.mentioned.insert(declaration.name);
            note_calls(declaration);
            if (declaration.kind == DeclarationKind::function && !arities_.contains(declaration.name) &&
                !declaration.is_constructor) {
                if (!was_member) members_.erase(declaration.name);
                if (!was_mentioned) slice.mentioned.erase(declaration.name);
            }
        }
    }

    /// Whether a call that was seen could be one of this function. Scripts do not count arguments.
    [[nodiscard]] bool may_be_called(const Declaration& function, const std::string& name) const {
        const auto seen = arities_.find(name);
        if (seen == arities_.end() || function.is_property) return !function.is_constructor;
        if (!language_.has("typed") || (!function.is_constructor && !language_.has("overloads"))) return true;
        // An extension method has one more parameter, and a C++ definition does not repeat the defaults.
        return std::ranges::any_of(
                   seen->second,
                   [&](std::size_t count) {
                       return function.accepts(count) ||
                              (!function.is_constructor && function.is_static && function.accepts(count + 1));
                   }) &&
               has_known_types(function);
    }

    /// False for an overload that takes a class which is nowhere to be had.
    [[nodiscard]] bool has_known_types(const Declaration& function) const {
        const auto is_known = [&](const std::string& written) {
            const TypeText type = project_.held(written);
            return type.form != TypeText::Form::named || project_.number(written) ||
                   project_.is_known_type(written) || plan_.usage->undeclared.contains(type.name) ||
                   slice.mentioned.contains(type.name) || type.name.size() == 1 ||
                   is_among(type.name, "void enum Self") || language_.finds("known", type.name);
        };
        return is_known(function.type) &&
               std::ranges::all_of(function.parameters, is_known, &Parameter::type);
    }

    [[nodiscard]] bool is_needed_constructor(const Declaration& constructor) const {
        if (constructor.owner == wrapper_class) return false;
        // C#'s `new(x, y)` does not name its class.
        if (constructor.is_implicit || may_be_called(constructor, constructor.owner) ||
            may_be_called(constructor, ""))
            return true;
        const auto leads_to_it = [&](const Declaration* other) {
            // In a script, a class with no constructor has its base's.
            if (other->kind == DeclarationKind::type && !language_.has("typed"))
                return arities_.contains(other->name) &&
                       std::ranges::count(project_.lineage(other->name), constructor.owner) > 0;
            if (!other->is_constructor) return false;
            if (other->owner == constructor.owner) {
                return has_same_parameters(*other, constructor) ||
                       is_found(fmt::format(R"(\bthis *\(|(^|[^:]): *{} *[({{])", constructor.owner),
                                other->node->text);
            }
            return std::ranges::count(project_.lineage(other->owner), constructor.owner) > 0;
        };
        if (std::ranges::any_of(slice.kept, leads_to_it)) return true;
        // C++ calls constructors without naming them.
        const bool is_value = language_.has("headers") && is_plain_data(project_, constructor.owner);
        return is_value && constructor.has_body && has_known_types(constructor) &&
               fields_set_by(constructor).is_plain;
    }

    [[nodiscard]] bool is_needed_member(const Declaration& member) const {
        const Declaration* home = member.enclosing_type();
        if (home ? !slice.has(home) : !slice.mentioned.contains(member.owner)) return false;
        if (!home && member.unit->origin == Unit::Origin::stand_in) {
            const Declaration* type = project_.type_named(member.owner);
            return type && type->unit == member.unit;
        }
        if (member.unit->origin == Unit::Origin::stand_in || member.is_implicit) return true;
        if (member.is_constructor) return is_needed_constructor(member);
        if (member.node->is("shorthand_property_identifier") && fed_globals_.contains(member.name))
            return false;
        if (is_among(member.name, language_.text("initialisers")) && arities_.contains(member.owner))
            return true;
        // Lua's `Vec.__index = Vec`
        if (member.name == "__index" || member.node->is("associated_type")) return true;
        if (member.is_operator) return !language_.has("typed") || has_known_types(member);
        if (const Declaration* block = member.parent;
            block && block->node->is("impl_item") && !block->type.empty()) {
            if (language_.finds("operator_traits", block->type)) return true;
        }
        if (member.kind == DeclarationKind::statement)
            return project_.is_known_type(member.node->is("type_elem") ? member.node->text
                                                                       : member.node->text_of("type")) ||
                   member.node->of_type("union_specifier struct_specifier") ||
                   member.node->text.find('|') != std::string_view::npos;
        const bool is_named = members_.contains(member.name) || slice.mentioned.contains(member.name) ||
                              std::ranges::any_of(member.other_names, [&](const std::string& name) {
                                  return slice.mentioned.contains(name);
                              });
        if (member.kind == DeclarationKind::function)
            return is_named && (may_be_called(member, member.name) || has_kept_twin(member));
        if (is_named) return true;
        // Values that are listed in order need every field to be there.
        if (!language_.has("positional_fields") || member.is_static) return false;
        bool stands_alone = true;
        visit_all(member.body, [&](const Expr& expr) {
            if (expr.kind == Expr::Kind::name && !language_.finds("known", expr.text)) stands_alone = false;
        });
        return stands_alone && is_plain_data(project_, member.type);
    }

    [[nodiscard]] bool has_kept_twin(const Declaration& function) const {
        return std::ranges::any_of(slice.kept, [&](const Declaration* other) {
            // A function of a namespace may be defined under its full name.
            const bool is_loose =
                !project_.is_method(function) && (other->owner.empty() || function.owner.empty());
            return other->name == function.name &&
                   (other->owner == function.owner || (is_loose && language_.has("headers"))) &&
                   has_same_parameters(*other, function);
        });
    }

    /// Calls on a number are not followed, so those go by name.
    [[nodiscard]] bool is_needed_extension(const Declaration& method) const {
        const std::string& extended = method.parameters[0].type;
        const bool suits_number =
            project_.number(extended) || std::ranges::count(method.type_parameters, extended) > 0;
        return std::ranges::count(plan_.usage->reached, &method) > 0 ||
               (suits_number && members_.contains(method.name) && may_be_called(method, method.name));
    }

    /// One of Rust's own macros may write a vector's operators.
    [[nodiscard]] bool implements_kept_type(const Declaration& statement) const {
        const auto called = groups_of(R"(^(\w+)!)", statement.node->text);
        const Declarations macro = called.empty() ? Declarations() : project_.named(called[0]);
        if (macro.empty() || macro[0]->node->text.find("impl") == std::string_view::npos) return false;
        const std::string text = fmt::format("{} {}", statement.node->text, macro[0]->node->text);
        return std::ranges::any_of(
            names_in(text), [&](std::string_view name) { return slice.has(project_.type_named(name)); });
    }

    [[nodiscard]] bool declares_missed(const Declaration& one) const {
        return std::ranges::any_of(project_.missed, [&](const std::string& name) {
            if (one.name == name)
                return one.enclosing_type() ? slice.has(one.enclosing_type())
                                            : std::ranges::count(project_.named(name), &one) > 0;
            // A script may set several names at once, or in a branch.
            return (one.kind == DeclarationKind::statement || one.kind == DeclarationKind::variable) &&
                   !one.parent && !language_.has("typed") &&
                   !is_found(R"(\b(while|repeat)\b)", one.node->text) &&
                   is_found(fmt::format(R"(^[\w,= \t]*\b{}\b[\w, ]*=[^=])", name), one.node->text);
        });
    }

    [[nodiscard]] bool is_needed(const Declaration& one) const {
        const bool is_main = one.unit == &project_.main();
        if (one.kind == DeclarationKind::import || left_out_.contains(&one) ||
            std::ranges::count(project_.made_up(), &one) > 0)
            return false;
        if (one.is_extension() && is_needed_extension(one)) return true;
        if (declares_missed(one)) return true;
        if (!one.qualifier.empty() && prototypes_.contains(one.qualifier + '.' + one.name)) return true;
        // Another file's function of the same name may hide it.
        if (one.owner.empty() && (language_.has("names_clash") || language_.has("prototypes")) &&
            one.kind == DeclarationKind::function && one.has_body &&
            std::ranges::count(plan_.usage->reached, &one) > 0)
            return true;
        // A stand-in that is a module has names of its own, such as `math`, which the code does not mean.
        const bool is_in_module = one.unit->origin == Unit::Origin::stand_in && language_.has("modules");
        if (is_in_module && one.kind == DeclarationKind::variable) return false;
        if (one.parent && one.parent->kind == DeclarationKind::function)
            return slice.has(one.parent) && !slice.aftermath.contains(one.node);
        if (one.kind == DeclarationKind::scope)
            return one.node->type.starts_with("preproc") && used_units_.contains(one.unit) &&
                   (!one.parent || slice.has(one.parent));
        if (one.kind == DeclarationKind::statement && !one.enclosing_type()) {
            if (one.node->is("return_statement")) return !is_main && language_.has("counts_from_one");
            // What a Lua file requires may set the globals that it uses.
            if (language_.has("shares_globals") && language_.has("modules") &&
                one.node->text.starts_with("require"))
                return used_units_.contains(one.unit) && project_.unit_of(one);
            const auto names = names_in(one.node->text);
            if (implements_kept_type(one)) return true;
            return language_.finds("kept_statement", lines_of(one.node->text)[0]) &&
                   std::ranges::any_of(names,
                                       [&](std::string_view name) { return slice.mentioned.contains(name); });
        }
        if (one.is_operator && one.owner.empty()) {
            return has_known_types(one) &&
                   std::ranges::any_of(one.parameters, [&](const Parameter& parameter) {
                       const Declaration* type = project_.type_named(project_.held(parameter.type).name);
                       return type && slice.has(type) &&
                              (one.unit->origin != Unit::Origin::stand_in || type->unit == one.unit);
                   });
        }
        const auto is_meant = [&](const std::string& name) {
            // Another file's functions are also reached as members of its module.
            const bool is_in_namespace = one.parent && one.parent->node->is("internal_module module");
            const bool is_named =
                slice.mentioned.contains(name) || (one.node->is("preproc_def") && members_.contains(name)) ||
                ((!is_main || is_in_namespace) && members_.contains(name) && !language_.has("headers"));
            return is_named && !fed_globals_.contains(name) &&
                   std::ranges::count(project_.named(name), &one) > 0;
        };
        if (is_meant(one.name) || std::ranges::any_of(one.other_names, is_meant)) {
            return one.kind != DeclarationKind::function || one.is_constructor ||
                   may_be_called(one, one.name) || has_kept_twin(one);
        }
        const bool is_other_script = language_.has("file_is_class") && !is_main;
        return !one.owner.empty() && !is_other_script && is_needed_member(one);
    }

    const CallPlan& plan_;
    const Project& project_;
    const Language& language_;
    const std::set<const Declaration*>& left_out_;
    Names members_;
    Names fed_globals_;
    /// Such as "game.Box", which `game.Box.prototype` needs to be there.
    Names prototypes_;
    std::set<const Unit*> used_units_;
    std::map<std::string, std::set<std::size_t>> arities_;
};

}  // namespace

Slice slice_for(const CallPlan& plan, const Omissions& omissions) {
    return std::move(Slicer(plan, omissions).slice);
}

}  // namespace graze::usercode
