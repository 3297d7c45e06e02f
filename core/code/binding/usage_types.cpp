#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "code/binding/fitting.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/usage.hpp"
#include "code/binding/vector_methods.hpp"

// Types for the values whose types the code does not give.
namespace graze::usercode {
namespace {

template <class Visit>
void visit_uses(Use& use, const std::string& name, const Visit& visit) {
    visit(use, name);
    for (const auto& [field, part] : use.fields) visit_uses(*part, field, visit);
    for (const auto& [index, part] : use.items) visit_uses(*part, "", visit);
    if (use.element) visit_uses(*use.element, "", visit);
}

template <class Visit>
void visit_inputs(Usage& usage, const Visit& visit) {
    if (usage.self) visit_uses(*usage.self, "", visit);
    for (Use* parameter : usage.parameters) visit_uses(*parameter, parameter->alias, visit);
    for (const auto& [name, use] : usage.globals) visit_uses(*use, name, visit);
    for (const auto& [name, use] : std::map(usage.undeclared)) visit_uses(*use, "", visit);
}

Names members_used(const Use& use) {
    Names used = use.methods;
    for (const auto& [name, field] : use.fields) used.insert(name);
    return used;
}

bool calls_methods(const Use& use) {
    return !use.methods.empty() ||
           std::ranges::any_of(use.fields, [](const auto& field) { return field.second->is_getter; });
}

/// The class that has every member that is used on `use`, if any of them is a method or a property.
std::string users_class_for(const Project& project, const Use& use, const std::string& name,
                            const Usage& usage) {
    const Declaration& function = *usage.reached.at(0);
    const std::optional<Operand> operand = operand_of(project, usage, use);
    const bool is_field = std::ranges::count(usage.parameters, &use) == 0;
    const Names used = members_used(use);
    std::string best;
    int best_score = 0;
    // A method that calls its namesake on a field hands the work to another class.
    const int own_bonus = is_field && use.methods.contains(function.name) ? -1 : 1;
    const std::string& own = function.owner;
    for (const std::string& owner : project.owners()) {
        const Declaration* type = project.type_named(owner);
        if (type && (type->is_static || project.engine_type(read_type(owner)))) continue;
        std::size_t functions = 0;
        std::size_t fields = 0;
        bool lacks_method = false;
        for (const std::string& member : used) {
            const Declarations declared = project.members(owner, member);
            const bool is_function = !declared.empty() && declared[0]->kind == Declaration::Kind::function;
            const bool is_called = use.methods.contains(member) || use.fields.at(member)->is_getter;
            if (is_function && project.is_method(*declared[0]) && (is_called || declared[0]->is_property)) {
                ++functions;
            } else if (is_called || is_function) {
                lacks_method = true;
            } else if (!declared.empty() || first_value_of(project, owner, member)) {
                ++fields;
            }
        }
        const bool has_all = functions + fields == used.size();
        const bool is_named =
            !name.empty() && folded(rewritten(name, {{"_", ""}})).find(folded(owner)) != std::string::npos;
        const bool computes =
            use.in_arithmetic && std::ranges::any_of(project.members(owner), &Declaration::is_operator);
        const bool is_private = owner == own && used.begin()->starts_with('#');
        const bool is_likely =
            is_private || (functions > 0 ? has_all || calls_methods(use)
                                         : has_all && (is_named || computes || !use.items.empty() ||
                                                       (owner == own && name == "other")));
        const int score = 1 + (has_all ? 4 : 0) + (is_named ? 2 : 0) + (owner == own ? own_bonus : 0) +
                          (operand && names_operand(words_of(owner), *operand) ? 3 : 0);
        if (!lacks_method && is_likely && score > best_score) {
            best = owner;
            best_score = score;
        }
    }
    return best;
}

std::string engine_type_for(const Project& project, const Use& use) {
    const Names used = members_used(use);
    constexpr std::string_view fields = "x y z w h width height left right top bottom size center";
    const bool is_plain = std::ranges::all_of(
        used, [&](const std::string& member) { return is_among(member, fields) || member == "length"; });
    // Qt's `image.width()` is a call, where an engine's rect has a field.
    if (std::ranges::any_of(use.fields, [&](const auto& one) {
            return one.second->is_getter && is_among(one.first, fields);
        }))
        return {};
    const bool is_telling = !is_plain || calls_methods(use) || use.in_arithmetic || !use.items.empty();
    if (use.is_keyed || (!is_telling && !project.language().has("engine_types_first"))) return {};
    for (const Engine* engine : project.engines()) {
        for (const EngineType& type : engine->types) {
            const auto has = [&](const std::string& member) { return type.members.contains(member); };
            if (std::ranges::all_of(used, has) && project.engine_type(read_type(type.name)) == &type)
                return type.name;
        }
    }
    return {};
}

/// The project's own vector class, if it has operators, so that a position may be used whole. Otherwise
/// empty.
std::string vector_class_of(const Project& project) {
    for (const std::string& owner : project.owners()) {
        const Declarations members = project.members(owner);
        if (is_found("^vec", folded(owner)) && is_vector_type_name(owner) &&
            std::ranges::any_of(members, &Declaration::is_operator) &&
            members[0]->unit->origin != Unit::Origin::stand_in)
            return owner;
    }
    return {};
}

/// The number type that the function writes most.
std::string usual_number_type(const Project& project, const Usage& usage) {
    if (!project.made_number.empty()) return project.made_number;
    std::map<std::string_view, int> counts;
    for (const Declaration* function : usage.reached) {
        for (const std::string_view word : names_in(function->node->text)) {
            if (is_among(word, project.language().text("number_types"))) ++counts[word];
        }
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return std::string(most == counts.end() ? project.language().text("real") : most->first);
}

/// The classes that an input may be an object of, as the code spells them.
std::vector<std::string> classes_for(const Project& project, const Use& use, const Declaration& function) {
    if (!use.casts.empty() || !use.is_abstract) return use.casts;
    // With no cast to go by, an object meets others of its own class.
    const std::string base = project.held(use.type).name;
    const bool is_implemented =
        std::ranges::count(project.lineage(function.owner), base) > 0 ||
        (function.parent && function.parent->node->is("impl_item") && function.parent->type == base);
    std::vector<std::string> classes;
    if (is_implemented && function.owner != base) classes.push_back(function.owner);
    // Getters can be made up, but a method that does the work needs a class that has it.
    for (const std::string& owner : use.abstract_work.empty() ? Words() : project.owners()) {
        const Declarations methods = project.members(owner, use.abstract_work);
        const bool derives =
            std::ranges::count(project.lineage(owner), base) > 0 || !project.language().has("implicit_this");
        if (owner != base && derives && project.type_named(owner) &&
            std::ranges::any_of(methods, &Declaration::has_body))
            classes.push_back(owner);
    }
    return classes;
}

/// The project's classes for `operand` that `use` could be an object of, the one with most of its members
/// first.
Words named_classes_for(const Project& project, const Use& use, const std::string& name, Operand operand) {
    const std::string base = project.held(use.type).name;
    const Declaration* declared = project.type_named(base);
    const bool is_typed = project.language().has("typed");
    const bool is_open = !is_typed && !declared && !project.number(use.type) &&
                         !project.is_known_type(use.type) && !members_used(use).empty() &&
                         has_any(words_of(name), "shape collider hitbox");
    if (!declared && !is_open) return {};
    const bool takes_any = is_open || (declared->inside && declared->inside->is("interface_type"));
    Words classes = project.owners();
    std::erase_if(classes, [&](const std::string& owner) {
        const Declaration* type = project.type_named(owner);
        return owner == base || !is_class_of(owner, operand) || (is_typed && !type) ||
               (type &&
                (type->unit->origin == Unit::Origin::stand_in || type->node->is("interface_declaration") ||
                 (type->inside && type->inside->is("interface_type")))) ||
               (!takes_any && std::ranges::count(project.lineage(owner), base) == 0);
    });
    const Names used = members_used(use);
    const auto lacked_by = [&](const std::string& owner) {
        return std::ranges::count_if(used, [&](const std::string& member) {
            return project.members(owner, member).empty() && !first_value_of(project, owner, member);
        });
    };
    // With no declared type, only its members tie a value to a class.
    if (is_open)
        std::erase_if(classes,
                      [&](const std::string& owner) { return 2 * lacked_by(owner) >= std::ssize(used); });
    std::ranges::stable_sort(
        classes, {}, [&](const std::string& owner) { return std::pair(lacked_by(owner), owner.size()); });
    return classes;
}

class TypeInventor {
public:
    TypeInventor(const Project& project, Usage& usage)
        : project_(project), usage_(usage), number_(usual_number_type(project, usage)) {}

    void complete(Use& record, const std::string& name) {
        std::string number;
        for (const auto& [field_name, field] : record.fields) {
            const auto format = project_.number(field->type);
            if (format && format->kind != NumberFormat::Kind::flag) number = field->type;
        }
        for (const auto& [field_name, field] : std::map(record.fields)) {
            const bool is_extent = !other_extent(field_name).empty();
            const std::string partner = is_extent ? other_extent(field_name) : other_axis(field_name);
            if (partner.empty() || record.fields.contains(partner) ||
                !project_.members(name, partner).empty())
                continue;
            Use* added = record.fields[partner] = usage_.make(field->type);
            added->is_getter = field->is_getter;
            if (!is_extent) added->first = Use::First::read;
        }
        for (const auto& [field_name, field] : record.fields) give_type(*field, name, field_name, number);
    }

    void give_type(Use& use, const std::string& owner, const std::string& name, const std::string& number) {
        const Language& language = project_.language();
        if (!use.type.empty() || !language.has("typed")) return;
        if (use.is_getter && use.is_unpacked && !language.text("made_getter.tuple").empty()) {
            use.type = fmt::format("({})", fmt::join(Words(use.items.size(), number_), ", "));
        } else if (use.element || !use.items.empty()) {
            Use& element = use.element ? *use.element : *use.items.begin()->second;
            give_type(element, owner, name + "Item", "");
            const bool is_array = use.fields.contains("length") || use.fields.contains("Length");
            use.type = filled(language.text(is_array ? "made_array" : "made_list"), {{"type", element.type}});
            use.fields.clear();
        } else if (!use.fields.empty()) {
            const bool is_vector = std::ranges::all_of(
                use.fields, [](const auto& field) { return is_among(field.first, "x y z X Y Z"); });
            use.type = is_vector ? "MadeVector" : fmt::format("{}_{}", owner, name);
            Use*& shared = usage_.undeclared[use.type];
            if (!shared) shared = usage_.make(use.type);
            shared->fields.insert(use.fields.begin(), use.fields.end());
            shared->methods.insert(use.methods.begin(), use.methods.end());
            complete(*shared, use.type);
            use.fields.clear();
        } else if (const std::string vector = vector_type_for(owner, name); !vector.empty()) {
            use.type = vector;
        } else if (!use.in_arithmetic && flag_value(name)) {
            use.type = language.text("flag_type");
        } else {
            use.type = number.empty() ? number_ : number;
        }
    }

private:
    /// A position that the code only takes as a whole is of the vector type that it knows. Otherwise empty.
    [[nodiscard]] std::string vector_type_for(const std::string& owner, const std::string& name) const {
        const Words words = words_of(name);
        if (words.empty() || !is_among(words.back(), "pos position center centre origin location") ||
            read_name(name, {}).meaning != Meaning::unknown)
            return {};
        if (owner.ends_with("_transform") && project_.is_known_type("Vector3")) return "Vector3";
        for (const char* type : {"Vector2", "Vec2", "Vector2D", "Vector2f", "vec2", "PVector", "Vector"}) {
            if (project_.is_known_type(type)) return type;
        }
        return {};
    }

    const Project& project_;
    Usage& usage_;
    std::string number_;
};

}  // namespace

std::optional<Operand> operand_of(const Project& project, const Usage& usage, const Use& use) {
    Uses roots = usage.parameters;
    if (usage.self && roots.size() == 1) roots.insert(roots.begin(), usage.self);
    if (!project.asked_pair || roots.size() != 2 || std::ranges::count(roots, &use) == 0) return std::nullopt;
    return roots[0] == &use ? project.asked_pair->a : project.asked_pair->b;
}

std::string constructed_type(const Project& project, const Expr& value) {
    if (value.kind == Expr::Kind::create) return held_type(value.type).name;
    if (value.kind != Expr::Kind::call && value.kind != Expr::Kind::member) return {};
    const Expr& callee = value.kind == Expr::Kind::call ? value.parts[0] : value;
    if (callee.text == "get_rect" && project.is_known_type("Rect")) return "Rect";
    if (value.kind == Expr::Kind::call && project.is_known_type(callee.text))
        return project.held(callee.text).name;
    // `Vector2.ZERO` and `Vector.new(...)`
    const bool is_maker = callee.kind == Expr::Kind::member && is_among(folded(callee.text), "new zero one");
    if (is_maker && (project.is_known_type(callee.parts[0].text) ||
                     !project.members(std::string(callee.parts[0].text)).empty())) {
        return std::string(callee.parts[0].text);
    }
    return {};
}

const Expr* first_value_of(const Project& project, const std::string& owner, std::string_view field) {
    const Expr* found = nullptr;
    const auto note = [&](const Expr& target, const Expr& value) {
        const bool is_own = target.kind == Expr::Kind::member && target.parts[0].kind == Expr::Kind::self;
        if (!found && is_own && target.text == field) found = &value;
    };
    for (const std::string& name : project.lineage(owner)) {
        for (const Declaration* constructor : project.constructors(name)) {
            visit_all(constructor->body, [&](const Expr& expr) {
                if (expr.kind != Expr::Kind::assign || expr.parts.size() < 2) return;
                note(expr.parts[0], expr.parts[1]);
                if (expr.parts[0].kind != Expr::Kind::list) return;
                for (const Expr& target : expr.parts[0].parts) note(target, expr.parts[1]);
            });
        }
    }
    return found;
}

bool recognise_types(const Project& project, Usage& usage) {
    bool changed = false;
    visit_inputs(usage, [&](Use& use, const std::string& name) {
        const TypeText type = project.held(use.type);
        const bool is_absent = type.form == TypeText::Form::named && !project.is_known_type(use.type) &&
                               !project.number(use.type) && project.members(type.name).empty();
        // A vector's class may be named, and come from a package.
        const Declaration* declared = project.type_named(type.name);
        const bool is_guessed =
            declared && declared->unit->origin == Unit::Origin::stand_in && !declared->bases.empty();
        if ((is_absent || is_guessed) && is_among(type.name, "Vector Vector2 Vec2") &&
            project.is_known_type("UsualVector")) {
            use.type = "UsualVector";
            use.fields.clear();
            use.methods.clear();
            changed = true;
            return;
        }
        if (is_absent && !use.has_fixed_type) use.type.clear();
        if (use.has_fixed_type || !use.type.empty() || use.element) return;
        if (members_used(use).empty()) {
            if (!use.is_read() || use.has_parts() || !is_among(name, "pos position center centre")) return;
            use.type = vector_class_of(project);
            changed = changed || !use.type.empty();
            return;
        }
        const bool is_engines =
            project.language().has("engine_types_first") && !name.empty() && is_geometric_name(name);
        use.type = is_engines ? engine_type_for(project, use) : "";
        if (use.type.empty() && !use.is_keyed) use.type = users_class_for(project, use, name, usage);
        if (use.type.empty() && use.in_arithmetic && members_used(use) == Names{"x", "y"})
            use.type = vector_class_of(project);
        if (use.type.empty()) use.type = engine_type_for(project, use);
        if (use.type.empty()) return;
        changed = true;
        use.methods.clear();
        if (project.engine_type(read_type(use.type))) {
            use.fields.clear();
            use.items.clear();
        }
    });
    return changed;
}

bool narrow_types(const Project& project, Usage& usage) {
    const Declaration& function = *usage.reached.at(0);
    const auto pair = project.asked_pair;
    Uses roots = usage.parameters;
    if (usage.self) roots.insert(roots.begin(), usage.self);
    bool changed = false;
    bool is_first = true;
    for (Use* root : roots) {
        const bool owner_is_b = pair && usage.self && names_operand(words_of(function.owner), pair->b) &&
                                !names_operand(words_of(function.owner), pair->a);
        std::optional<Operand> operand = owner_is_b ? std::nullopt : operand_of(project, usage, *root);
        // A method of two shapes is neither.
        const bool may_be_named = pair && project.names_classes && (root != usage.self || operand);
        if (pair && !operand) operand = is_first || owner_is_b ? pair->a : pair->b;
        visit_uses(*root, "shape", [&](Use& use, const std::string& name) {
            if (use.is_narrowed) return;
            Words classes = may_be_named ? named_classes_for(project, use, name, *operand) : Words();
            std::ranges::copy(classes_for(project, use, function), std::back_inserter(classes));
            if (classes.empty()) return;
            const auto suitability = [&](const std::string& type) {
                const std::string held = project.held(type).name;
                return operand && is_class_of(held, *operand) ? 2 : held == function.owner ? 1 : 0;
            };
            const std::string chosen = std::ranges::max(classes, {}, suitability);
            // A script may test for one class only to take the rest for another.
            if (!project.language().has("typed") && suitability(chosen) < 2) return;
            // So may a class that can hold a shape by itself.
            const Words chosen_words = words_of(project.held(chosen).name);
            if (pair && !use.is_abstract && suitability(chosen) == 0 && has_any(chosen_words, "circle") &&
                pair->a != Operand::circle && pair->b != Operand::circle)
                return;
            // A pointer or a reference stays one.
            const bool is_held = read_type(use.type).form == TypeText::Form::holder;
            use.has_fixed_type = true;
            use.type =
                is_held && project.language().has("typed")
                    ? rewritten(use.type,
                                {{fmt::format("\\b{}\\b", held_type(use.type).name), held_type(chosen).name}})
                    : chosen;
            // In Go it is often the pointer that has the methods.
            const auto takes_pointer = [](const Declaration* one) {
                return one->node->text_of("receiver").find('*') != std::string_view::npos;
            };
            if (use.casts.empty() && !is_held && std::ranges::any_of(project.members(chosen), takes_pointer))
                use.type.insert(0, "*");
            use.is_narrowed = changed = true;
        });
        is_first = is_first && !root->has_parts() && !root->is_narrowed && root != usage.self;
    }
    return changed;
}

void invent_types(const Project& project, Usage& usage) {
    TypeInventor inventor(project, usage);
    for (const auto& [name, use] : std::map(usage.undeclared)) inventor.complete(*use, name);
    for (const auto& [name, use] : usage.globals) {
        if (use->is_read() || use->is_written()) {
            if (use->is_read()) use->first = Use::First::read;
            inventor.give_type(*use, "Made", name, "");
        }
    }
}

}  // namespace graze::usercode
