#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "code/binding/syntax/outliner.hpp"
#include "code/runner/edits.hpp"

namespace graze::usercode {
namespace {

std::string on_one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

class Trimmer {
public:
    Trimmer(const CallPlan& plan, const Slice& slice, const Unit& unit, const RealEngines& real)
        : project_(plan.project), language_(project_.language()), slice_(slice), real_(real) {
        for (std::size_t i = plan.inputs.parameter_count + (plan.inputs.has_self ? 1 : 0);
             i < plan.inputs.roots.size(); ++i)
            fed_globals_.insert(plan.inputs.roots[i].name);
        visit_inputs_in(plan.inputs.roots, [&](const Input& input) {
            const Declaration* type = project_.type_named(input.class_name);
            if (!type || !type->node->is("interface_declaration")) return;
            for (const std::string& name : project_.lineage(type->name)) made_interfaces_.insert(name);
        });
        std::set<std::size_t> kept_starts;
        for (const Declaration& one : unit.declarations) {
            if (slice.has(&one) && !one.is_implicit) kept_starts.insert(one.begin);
        }
        for (const Declaration& one : unit.declarations) {
            if (one.is_implicit) continue;
            if (one.kind == Declaration::Kind::import) {
                trim_import(one);
            } else if (slice.has(&one)) {
                trim_kept(one);
            } else if (!kept_starts.contains(one.begin)) {
                const bool in_type = one.parent && one.parent->kind == Declaration::Kind::type;
                edits.push_back({one.begin, one.end, std::string(in_type ? language_.text("gap") : "")});
            }
        }
        trim_nodes(unit.tree.root);
        // It waits for nothing, so its answer is there at once.
        if (const auto mark = plan.function->async_mark();
            mark && plan.function->unit == &unit && !language_.has("typed"))
            edits.push_back(
                {*mark, unit.text.find_first_not_of(' ', *mark + std::string_view("async").size()), ""});
        // A library in one header keeps its functions behind a macro that its user is meant to define.
        for (const Declaration* at = plan.function; at->unit == &unit && at->parent; at = at->parent) {
            const Node& around = *at->parent->node;
            if (around.text.starts_with("#ifdef") && !at->node->is("preproc_else preproc_elif") &&
                around.in_field("name")) {
                edits.push_back({around.begin, around.in_field("name")->end(), "#if 1"});
            }
        }
    }

    std::vector<TextEdit> edits;

private:
    void remove(const Node& node, std::string_view replacement = {}) {
        edits.push_back({node.begin, node.end(), std::string(replacement)});
    }

    void trim_import(const Declaration& import) {
        const bool is_used = import.other_names.empty() ||
                             std::ranges::any_of(import.other_names, [&](const std::string& name) {
                                 return slice_.mentioned.contains(name);
                             });
        const std::string_view text = import.node->text;
        // C++'s `using glm::vec2;`
        if (const auto brought = groups_of(R"(^using (\w+)::(\w+);)", text);
            !brought.empty() && project_.is_namespace(brought[0]) &&
            std::ranges::any_of(project_.named(brought[1]),
                                [&](const Declaration* one) { return slice_.has(one); }))
            return;
        const Unit* from = project_.unit_of(import);
        const bool is_real =
            std::ranges::any_of(real_, [&](const Engine* engine) { return is_found(engine->imports, text); });
        if (const auto scope = project_.static_scope(import); !scope.empty() && !is_real && !import.parent)
            return remove(*import.node, filled(language_.text("static_import"),
                                               {{"name", fmt::format("{}", fmt::join(scope, "."))}}));
        if (is_used && language_.has("keeps_imports")) {
            const auto is_found_elsewhere = [&](const std::string& name) {
                const Declarations declared = project_.named(name);
                return !slice_.mentioned.contains(name) ||
                       (!declared.empty() && declared[0]->unit->origin == Unit::Origin::neighbour);
            };
            if (!import.other_names.empty() && std::ranges::all_of(import.other_names, is_found_elsewhere))
                return remove(*import.node);
            if (const Node* module = import.node->in_field("module_name"); module && from)
                remove(*module, project_.module_name_of(*from));
            if (const Node* renamed = import.node->of_type("aliased_import");
                renamed && from && import.node->is("import_statement"))
                remove(renamed->children[0], project_.module_name_of(*from));
        } else if (is_used && !import.parent && !language_.text("own_import").empty() &&
                   language_.finds("standard", text)) {
            // Files are joined, and two of them may import the same name.
            const auto index =
                std::ranges::find(project_.units(), import.unit, &std::shared_ptr<const Unit>::get) -
                project_.units().begin();
            remove(*import.node, filled(language_.text("own_import"),
                                        {{"name", fmt::format("{}_{}", index, import.begin)},
                                         {"value", on_one_line(text.substr(text.find("use ")))}}));
        } else if (!is_used || language_.has("strict_imports") ||
                   !(is_real || language_.finds("standard", text))) {
            edits.push_back(
                {import.begin, import.end, is_used && from ? aliases_for(*import.node, *from) : ""});
        }
    }

    /// Files share one scope when they are joined, so an import is needed only where it renames.
    [[nodiscard]] std::string aliases_for(const Node& node, const Unit& from) const {
        if (language_.text("alias").empty()) return {};
        const auto alias = [&](std::string_view name, std::string_view value) {
            return name == value || !slice_.mentioned.contains(name)
                       ? ""
                       : filled(language_.text("alias"), {{"name", name}, {"value", value}});
        };
        if (node.is("import_specifier") && node.in_field("alias"))
            return alias(node.text_of("alias"), staged_name(project_, slice_, from, node.text_of("name")));
        if (node.is("namespace_import"))
            return alias(node.children.back().text, language_.text("module_scope"));
        std::string all;
        for (const Node& child : node.children) all += aliases_for(child, from);
        return all;
    }

    void remove_modifier(const Node& node, std::string_view word) {
        for (const Node& child : node.children) {
            if (child.is("modifiers")) remove_modifier(child, word);
            if (child.text == word && child.field.empty()) remove(child);
        }
    }

    void trim_bases(const Node& clause, const Declaration& type) {
        std::vector<const Node*> bases = clause.named_children();
        if (bases.size() == 1 && bases[0]->is("type_list extends_clause")) bases = bases[0]->named_children();
        std::erase_if(bases, [](const Node* base) {
            return base->is("access_specifier type_arguments argument_list");
        });
        std::vector<std::string_view> known;
        for (const Node* base : bases) {
            if (made_interfaces_.contains(base->text) && !made_interfaces_.contains(type.name)) continue;
            if (project_.is_known_type(base->text) || language_.finds("standard_base", base->text))
                known.push_back(base->text);
        }
        if (known.size() == bases.size()) return;
        if (clause.is("class_heritage")) {
            // `super(...)` needs something to call.
            return remove(clause, known.empty() ? "extends Object" : fmt::format("extends {}", known[0]));
        }
        if (known.empty()) return remove(clause);
        edits.push_back(
            {bases.front()->begin, bases.back()->end(), fmt::format("{}", fmt::join(known, ", "))});
    }

    void trim_kept(const Declaration& one) {
        const Node& node = *one.node;
        if (one.parent && one.parent->is_tab() && !one.is_static && made_static_.insert(&node).second)
            edits.push_back({node.begin, node.begin, "static "});
        // What a module returns is given to its name.
        if (one.parent && one.parent->inside && one.kind != Declaration::Kind::statement &&
            language_.has("prototypes") &&
            std::string_view(one.unit->text).substr(one.begin).starts_with("return") &&
            !is_name_character(one.unit->text[one.begin + 6])) {
            edits.push_back({one.begin, one.begin + 6,
                             one.qualifier.empty() ? fmt::format("var {} =", one.name)
                                                   : fmt::format("{}.{} =", one.qualifier, one.name)});
        }
        if (one.kind == Declaration::Kind::scope && !node.is("impl_item do_statement") &&
            one.inside != &node && !language_.has("headers")) {
            edits.push_back({one.begin, one.inside->begin + 1, ""});
            edits.push_back({one.inside->end() - 1, one.end, ""});
        } else if (node.is("impl_item") && !one.type.empty() &&
                   !language_.finds("operator_traits", one.type) && !project_.is_known_type(one.type)) {
            edits.push_back({node.in_field("trait")->begin, node.in_field("type")->begin, ""});
            for (const Node* member : one.inside->named_children()) {
                if (member->is("type_item")) remove(*member);
            }
        } else if (one.kind == Declaration::Kind::type) {
            for (const Node& child : node.children) {
                if (child.field == "superclasses" ||
                    child.is("base_class_clause base_list superclass super_interfaces extends_interfaces"))
                    trim_bases(child, one);
                if (child.is("class_heritage") && child.text.starts_with("extends")) trim_bases(child, one);
            }
            const bool is_abstract = std::ranges::any_of(one.members, [&](const Declaration* member) {
                return slice_.has(member) && member->kind == Declaration::Kind::function && !member->has_body;
            });
            // A sketch's classes are written as if inside the sketch's own.
            if (!one.enclosing_type() && language_.has("static_imports")) remove_modifier(node, "static");
            if (!is_abstract && language_.has("classes_only")) remove_modifier(node, "abstract");
            if (is_needlessly_inner(one))
                edits.push_back({node.of_type("class")->begin, node.of_type("class")->begin, "static "});
            if (node.is("class_declaration")) trim_primary_constructor(one);
            open_up(one);
        } else if (one.kind == Declaration::Kind::function) {
            const auto is_overridden = [&](const Declaration* other) {
                return other->owner != one.owner && slice_.has(other);
            };
            const auto is_made_up = [&](const Declaration* getter) { return getter->owner == one.owner; };
            if (std::ranges::any_of(project_.made_up(), is_made_up)) remove_modifier(node, "default");
            if (std::ranges::none_of(project_.members(one.owner, one.name), is_overridden))
                remove_modifier(node, "override");
            if (one.is_constructor && one.is_private && language_.has("private_by_default") &&
                !one.is_static && !has_modifier(node, "internal")) {
                for (const char* word : {"private", "protected"}) remove_modifier(node, word);
                edits.push_back({node.in_field("name")->begin, node.in_field("name")->begin, "internal "});
            }
            if (node.is("field_definition public_field_definition")) make_method_of(node);
            if (language_.has("classes_only")) name_created_type(node, one.type);
        } else if (one.kind == Declaration::Kind::variable) {
            trim_variable(one);
        }
    }

    /// Only a constructor would give an object its `hits = (other) => ...`.
    void make_method_of(const Node& field) {
        const Node* arrow = field.of_type("arrow_function");
        const Node* parameters = arrow ? arrow->in_field("parameters parameter") : nullptr;
        const Node* body = arrow ? arrow->in_field("body") : nullptr;
        const Node* name = field.in_field("name property");
        if (!parameters || !body || !name) return;
        const bool is_bare = parameters->children.empty();
        const bool is_block = body->is("statement_block");
        remove_modifier(field, "readonly");
        edits.push_back({name->end(), parameters->begin, is_bare ? "(" : ""});
        // A line end after `return` would end the statement.
        edits.push_back({parameters->end(), body->begin,
                         std::string(is_bare ? ")" : "") + (is_block ? "" : " { return (")});
        if (!is_block) edits.push_back({body->end(), body->end(), "); }"});
    }

    /// Mono does not know C#'s `return new(x, y)`.
    void name_created_type(const Node& node, const std::string& type) {
        for (const Node* child : node.named_children()) {
            if (child->is("implicit_object_creation_expression") &&
                node.is("return_statement arrow_expression_clause"))
                edits.push_back({child->begin, child->begin + 3, "new " + held_type(type).spelled});
            if (!child->is("lambda_expression local_function_statement")) name_created_type(*child, type);
        }
    }

    /// One of Java's inner classes, whose objects need none of the class around it once that is trimmed.
    [[nodiscard]] bool is_needlessly_inner(const Declaration& type) const {
        const Declaration* outer = type.enclosing_type();
        const auto needs_object = [&](const Declaration* one) {
            return slice_.has(one) && !one->is_static &&
                   (one->kind == Declaration::Kind::function || one->kind == Declaration::Kind::variable);
        };
        return language_.has("static_imports") && outer && !outer->is_tab() && !type.is_static &&
               type.node->of_type("class") && std::ranges::none_of(outer->members, needs_object);
    }

    /// C#'s `class Ball(World world) : Body(world)`, where nothing that is kept reads `world`.
    void trim_primary_constructor(const Declaration& type) {
        const Node* list = type.node->of_type("parameter_list");
        if (!list) return;
        std::vector<std::string> kept;
        for (const Node* parameter : list->named_children()) {
            const auto reads_it = [&](const Declaration* one) {
                return slice_.has(one) &&
                       std::ranges::count(names_in(one->node->text), parameter->text_of("name")) > 0;
            };
            if (std::ranges::any_of(type.members, reads_it)) kept.push_back(on_one_line(parameter->text));
        }
        if (kept.size() == list->named_children().size() && !kept.empty()) return;
        remove(*list, kept.empty() ? "" : fmt::format("({})", fmt::join(kept, ", ")));
        const Node* bases = type.node->of_type("base_list");
        if (const Node* arguments = bases ? bases->of_type("argument_list") : nullptr) remove(*arguments);
    }

    /// Lets the adapter name a class, and make an object of it.
    void open_up(const Declaration& type) {
        const Node& node = *type.node;
        const auto is_made_up = [&](const Declaration* member) {
            return project_.made_up(type.name, member->name) == member;
        };
        const Node* keyword =
            (type.inside && type.inside->is("interface_type") ? *type.inside : node).of_type("interface");
        const bool is_made = language_.has("private_by_default") && made_interfaces_.contains(type.name);
        if (keyword && language_.has("typed") && (is_made || std::ranges::any_of(type.members, is_made_up))) {
            remove(*keyword, language_.has("classes_only") ? "class" : "struct");
            for (const Declaration* member :
                 language_.has("private_by_default") ? type.members : Declarations()) {
                const Node* first = member->node->in_field("type");
                if (first && slice_.has(member) && member->is_private)
                    edits.push_back({first->begin, first->begin, "public "});
            }
        }
        if (language_.has("private_by_default") && type.enclosing_type() && !has_modifier(node, "public") &&
            !has_modifier(node, "internal")) {
            for (const char* word : {"private", "protected"}) remove_modifier(node, word);
            const Node* first = node.of_type("modifier class struct interface record");
            if (first) edits.push_back({first->begin, first->begin, "internal "});
        }
        const auto is_kept_with = [&](bool Declaration::*flag, Declaration::Kind kind) {
            return std::ranges::any_of(type.members, [&](const Declaration* one) {
                return slice_.has(one) && one->kind == kind && one->*flag && !one->is_static;
            });
        };
        // A C# struct whose fields have first values must have a constructor.
        if (node.is("struct_declaration") && type.inside && !node.of_type("parameter_list") &&
            is_kept_with(&Declaration::has_body, Declaration::Kind::variable) &&
            !is_kept_with(&Declaration::is_constructor, Declaration::Kind::function))
            edits.push_back({type.inside->begin + 1, type.inside->begin + 1,
                             fmt::format(" public {}() {{}} ", type.name)});
        const auto derives = [&](const Declaration* other) {
            return other->kind == Declaration::Kind::type && other != &type &&
                   std::ranges::count(project_.lineage(other->name), type.name) > 0;
        };
        // A derived class whose constructors are left out calls the one that takes nothing.
        const bool is_base = language_.has("classes_only") && std::ranges::any_of(slice_.kept, derives);
        if (!(language_.has("headers") || is_base) || !language_.has("overloads") || !type.inside ||
            type.unit->origin == Unit::Origin::stand_in)
            return;
        const auto constructors = [&](bool takes_nothing) {
            return std::ranges::any_of(type.members, [&](const Declaration* one) {
                return one->is_constructor && slice_.has(one) && one->accepts(0) == takes_nothing;
            });
        };
        std::string added = constructors(false) && !constructors(true)
                                ? filled(language_.text("plain_constructor"), {{"name", type.name}})
                                : "";
        if (slice_.mentioned.contains("dynamic_cast") && node.text.find("virtual") != std::string_view::npos)
            added += " virtual void graze_keeps_its_type() {} ";
        edits.push_back({type.inside->end() - 1, type.inside->end() - 1, added});
    }

    void trim_variable(const Declaration& variable) {
        if (language_.has("headers") && variable.enclosing_type() && !variable.is_static &&
            !variable.has_body) {
            // A constant or a reference could be set only by a constructor.
            const Node* reference = variable.node->of_type("reference_declarator");
            if (reference && project_.held(variable.type).name != variable.owner)
                remove(reference->children[0], " ");
            if (!variable.type.ends_with('*')) remove_modifier(*variable.node, "const");
        }
        if (!variable.has_body && !variable.is_static) remove_modifier(*variable.node, "final");
        if (fed_globals_.contains(variable.name)) {
            for (const char* word : {"const", "constexpr", "final", "readonly"})
                remove_modifier(*variable.node, word);
        }
        // A static field may be defined in a source that is not built.
        if (language_.has("headers") && variable.is_static && variable.enclosing_type() &&
            !variable.has_body && !has_modifier(*variable.node, "inline") &&
            project_.members(variable.owner, variable.name).size() == 1 &&
            (fed_globals_.contains(variable.name) ||
             fed_globals_.contains(variable.owner + "::" + variable.name)))
            edits.push_back({variable.node->begin, variable.node->begin, "inline "});
        // A setter in Godot acts on the rest of the game.
        if (const Node* setter = variable.node->of_type("setget")) remove(*setter);
        if (slice_.without_values.contains(&variable)) {
            const std::string_view text = variable.node->text;
            const std::size_t sign = std::min({text.find('='), text.find(":="), text.size()});
            edits.push_back(
                {variable.node->begin + sign, variable.node->end(), text.ends_with(';') ? ";" : ""});
            return;
        }
        const Expr& value = variable.body;
        if (value.kind != Expr::Kind::call || language_.text("empty_class").empty()) return;
        if (variable.unit->origin == Unit::Origin::stand_in) return;
        const Unit* from = project_.unit_of(variable);
        if (from && !language_.text("module_scope").empty()) {
            const bool is_same_name =
                !variable.other_names.empty() || project_.named(variable.name).size() > 1;
            edits.push_back({variable.begin, variable.end,
                             is_same_name ? ""
                                          : filled(language_.text("alias"),
                                                   {{"name", variable.name},
                                                    {"value", language_.text("module_scope")}})});
        } else if (!project_.members(variable.name).empty() && value.parts[0].text != "setmetatable" &&
                   !from) {
            // It is made by a class library, which the call does not need.
            const bool is_remade =
                std::ranges::any_of(variable.unit->declarations, [&](const Declaration& other) {
                    return other.name == variable.name && other.owner == variable.owner &&
                           other.begin < variable.begin && other.has_body;
                });
            edits.push_back({variable.begin, variable.end,
                             is_remade
                                 ? ""
                                 : filled(language_.text("empty_class"),
                                          {{"name", variable.name},
                                           {"base", variable.bases.empty() ? "" : variable.bases[0]}})});
        }
    }

    /// Go refuses a variable whose only use was left out.
    void add_uses(const Node& declaration) {
        std::string uses;
        for (const std::string_view name : names_in(declaration.text_of("left"))) {
            if (name != "_") uses += "; " + filled(language_.text("use"), {{"name", name}});
        }
        edits.push_back({declaration.end(), declaration.end(), uses});
    }

    void trim_nodes(const Node& node) {
        if (is_quiet_statement(language_, node) || slice_.aftermath.contains(&node))
            return remove(node, language_.text("nothing"));
        if (const auto branch = slice_.unbuilt.find(&node); branch != slice_.unbuilt.end())
            return remove(node, filled(language_.text("trap"),
                                       {{"mark", fmt::format("{}{}", trap_mark, branch->second.line)}}));
        if (node.is(language_.text("dropped_nodes"))) return remove(node);
        if (node.is("short_var_declaration") && node.field.empty()) add_uses(node);
        if (node.is("attribute_item")) {
            std::vector<std::string_view> traits = names_in(node.text);
            std::erase_if(traits, [](std::string_view name) {
                return !is_among(name, "Clone Copy Debug Default PartialEq PartialOrd Eq Ord Hash");
            });
            if (node.text != "#[default]")
                remove(node, node.text.starts_with("#[derive")
                                 ? fmt::format("#[derive({})]", fmt::join(traits, ", "))
                                 : "");
            return;
        }
        for (const Node& child : node.children) trim_nodes(child);
    }

    const Project& project_;
    const Language& language_;
    const Slice& slice_;
    const RealEngines& real_;
    Names fed_globals_;
    /// The adapter makes objects of these, so they become classes.
    Names made_interfaces_;
    /// Several fields may share one.
    std::set<const Node*> made_static_;
};

}  // namespace

std::vector<TextEdit> trimming_edits(const CallPlan& plan, const Slice& slice, const Unit& unit,
                                     const RealEngines& real) {
    return std::move(Trimmer(plan, slice, unit, real).edits);
}

}  // namespace graze::usercode
