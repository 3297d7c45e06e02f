#include <algorithm>
#include <map>
#include <memory>

#include <utility>

#include "code/binding/aftermath.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/definitions.hpp"
#include "code/binding/naming.hpp"

// Finds the engine that a snippet leans on without importing it.
namespace graze::usercode {
namespace {

struct Coverage {
    int score = 0;
    /// Its types that the code uses, but with members that they lack.
    Names unfit;
};

void add_type_names(const Declaration& function, Names& names) {
    const auto add = [&](const std::string& type) {
        for (const std::string_view word : names_in(type)) names.emplace(word);
    };
    add(function.type);
    for (const Parameter& parameter : function.parameters) add(parameter.type);
    visit_all(function.body, [&](const Expr& expr) { add(expr.type); });
}

void add_members_used(const Use& use, std::map<std::string, Names>& by_type) {
    const TypeText type = held_type(use.type);
    Names& members = by_type[type.form == TypeText::Form::list ? held_type(type.parts[0]).name : type.name];
    members.insert(use.methods.begin(), use.methods.end());
    for (const auto& [name, is_called] : use.vector_methods) members.insert(name);
    for (const auto& [name, field] : use.fields) {
        if (type.form != TypeText::Form::list && (!use.type.empty() || field->is_getter))
            members.insert(name);
        add_members_used(*field, by_type);
    }
    for (const auto& [index, item] : use.items) add_members_used(*item, by_type);
    if (use.element) add_members_used(*use.element, by_type);
}

/// False if there is no getter that is called and has no body anywhere.
bool make_up_getters(Project& project, const Usage& usage) {
    bool has_any_made = false;
    for (const Declaration* getter : usage.reached) {
        const Declarations same = project.members(getter->owner, getter->name);
        if (same.empty() || std::ranges::any_of(same, &Declaration::has_body) ||
            !getter->parameters.empty() || !project.is_method(*getter) || is_among(getter->type, "void") ||
            getter->unit->origin == Unit::Origin::stand_in)
            continue;
        project.make_up(*getter);
        has_any_made = true;
    }
    return has_any_made;
}

/// Whether it gives a part of its object's shape. A vector's `length` does not.
bool is_shape_getter(const Project& project, const Declaration& one) {
    if (!one.parameters.empty() || one.is_constructor || !project.is_method(one) || one.type == "void" ||
        one.unit->origin == Unit::Origin::stand_in || is_found("^(Vec|vec|Point|V2)", one.owner))
        return false;
    return is_geometric_name(one.name) || is_size_name(one.name) || is_points_name(one.name) ||
           has_any(words_of(one.name), "rect rectangle box aabb circle collider location");
}

/// False if the code calls none.
bool skip_getters(Project& project, const Usage& usage) {
    bool has_skipped = false;
    for (const Declaration* getter : usage.reached) {
        if (getter == usage.reached[0] || !is_shape_getter(project, *getter)) continue;
        for (const Declaration* same : project.members(getter->owner, getter->name)) {
            if (same->parameters.empty() && same->kind == Declaration::Kind::function) project.make_up(*same);
        }
        has_skipped = true;
    }
    return has_skipped;
}

Coverage coverage_of(const Project& project, const Engine& engine, const Usage& usage) {
    Names wanted = usage.unknown_calls;
    for (const Declaration* function : usage.reached) {
        if (function->unit->origin == Unit::Origin::stand_in) continue;
        add_type_names(*function, wanted);
        for (const Declaration* member : project.members(function->owner))
            wanted.emplace(held_type(member->type).name);
    }
    std::map<std::string, Names> used;
    for (const Use* parameter : usage.parameters) add_members_used(*parameter, used);
    if (usage.self) add_members_used(*usage.self, used);
    for (const auto& [name, use] : usage.undeclared) add_members_used(*use, used);
    for (const auto& [name, use] : usage.globals) wanted.insert(name);
    for (const auto& [name, members] : used) wanted.insert(name);

    const Language& language = project.language();
    const bool has_maths = language.finds("static_maths", project.main().text);
    std::erase_if(wanted, [&](const std::string& name) {
        return (has_maths && language.finds("maths", name)) ||
               (language.has("modules") && language.finds("known", name));
    });

    Project with = project;
    with.add_engine(engine, {});
    Coverage coverage;
    for (const std::string& name : wanted) {
        if (name.empty() || !project.named(name).empty() || project.is_known_type(name)) continue;
        const EngineType* type = with.engine_type(read_type(name));
        // Go's are named with their package.
        if (!type && usage.undeclared.contains(name))
            type = with.engine_type(held_type(usage.undeclared.at(name)->type));
        if (!type && with.named(name).empty()) continue;
        const std::string owner = with.held(name).name;
        const bool has_all = std::ranges::all_of(used[name], [&](const std::string& member) {
            return !with.members(owner, member).empty() || (type && type->members.contains(member));
        });
        if (!has_all) coverage.unfit.insert(name);
        coverage.score += has_all ? 2 + static_cast<int>(used[name].size()) : -1;
    }
    // A value of no declared type, or of an absent vector type, is known by its methods.
    for (const char* vector : {"Vector", "Vector2", "Vec2"}) {
        if (!project.is_known_type(vector) && engine.imports.empty()) used[""].merge(used[vector]);
    }
    for (const std::string& method : used[""]) {
        const auto has_it = [&](const EngineType& type) { return type.members.contains(method); };
        if (!project.language().has("typed") && std::ranges::any_of(engine.types, has_it)) ++coverage.score;
    }
    return coverage;
}

}  // namespace

Analysis analyse(Project project, const Declaration& function, bool skips_getters) {
    std::shared_ptr<const Analysis> as_test;
    if (!project.asks_overlap && !aftermath_of(project, function).empty()) {
        Project plain = project;
        plain.asks_overlap = true;
        as_test = std::make_shared<Analysis>(analyse(std::move(plain), function, skips_getters));
    }
    for (;;) {
        std::shared_ptr<const Usage> usage = usage_of(project, function);
        if (add_missing_definitions(project, *usage) || make_up_getters(project, *usage)) continue;
        if (std::exchange(skips_getters, false) && skip_getters(project, *usage)) continue;
        const Engine* best = nullptr;
        Coverage most;
        for (const Engine& engine : project.language().engines) {
            if (std::ranges::count(project.engines(), &engine) > 0) continue;
            Coverage coverage = coverage_of(project, engine, *usage);
            if (coverage.score <= most.score) continue;
            best = &engine;
            most = std::move(coverage);
        }
        if (!best) return {std::move(project), std::move(usage), std::move(as_test)};
        project.add_engine(*best, most.unfit);
    }
}

}  // namespace graze::usercode
