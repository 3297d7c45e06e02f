#include <fmt/format.h>

#include <algorithm>

#include "code/runner/edits.hpp"

namespace graze::usercode {
namespace {

Names own_names(const Project& project, const Slice& slice) {
    Names names{"_"};
    for (const Declaration* one : slice.kept) {
        if (!project.named(one->name).empty() && names_in(one->name).size() == 1) names.insert(one->name);
    }
    return names;
}

}  // namespace

std::vector<Rewrite> unscoping_rewrites(const CallPlan& plan, const Slice& slice) {
    const Language& language = plan.project.language();
    Names scopes;
    std::vector<Rewrite> rewrites;
    for (const auto& [name, use] : plan.usage->undeclared) {
        for (const std::string_view word : names_in(use->type.substr(0, use->type.find(name)))) {
            // Other names still need a namespace that is there.
            if (!language.has("headers") || !plan.project.is_namespace(word)) scopes.emplace(word);
        }
        if (language.has("headers") && is_found("^\\w+$", name) && !plan.project.type_named(name) &&
            use->type.find("::" + name) != std::string::npos)
            rewrites.push_back({fmt::format(R"((\w+::)+{}\b)", name), name});
    }
    for (const auto& unit : plan.project.units()) {
        for (const Declaration& one : unit->declarations) {
            const bool is_dropped_import =
                one.kind == Declaration::Kind::import && !language.finds("standard", one.node->text);
            if (is_dropped_import && language.has("lower_case_scopes")) {
                scopes.insert(one.other_names.begin(), one.other_names.end());
                if (is_found("\\bself\\b", one.node->text)) scopes.insert(one.type);
            }
            if (one.kind == Declaration::Kind::scope && slice.has(&one) && language.has("lower_case_scopes"))
                scopes.insert(one.name);
            // A lifetime that only a dropped field had would be an error.
            const auto borrows = [&](const Declaration* field) {
                return slice.has(field) && field->type.find('\'') != std::string::npos;
            };
            if (one.node->is("struct_item") && slice.has(&one) &&
                one.node->text_of("type_parameters").starts_with("<'") &&
                std::ranges::none_of(one.members, borrows))
                rewrites.push_back({fmt::format(R"(\b{}<('\w+,? *)+>)", one.name), one.name});
            if (one.node->is("internal_module module") && slice.has(&one) &&
                plan.project.named(one.name).empty() && is_found(R"(^\w+$)", one.name))
                rewrites.push_back({fmt::format(R"((^|[^\w.]){}\.)", one.name), "$1"});
        }
    }
    // Without its package, a function that hands its work to an engine's of the same name would call itself.
    for (const Declaration* one : language.has("lower_case_scopes") ? plan.usage->reached : Declarations()) {
        const auto is_namesake = [&](const Declaration* other) {
            return other != one && other->name == one->name;
        };
        for (const auto& [scope, name] : plan.usage->unknown_members) {
            if (name == one->name && one->owner.empty() && scopes.contains(scope) &&
                std::ranges::none_of(plan.usage->reached, is_namesake) &&
                is_found(fmt::format(R"(\b{}(\.|::){}\()", scope, name), one->node->text))
                rewrites.push_back(
                    {fmt::format(R"(\b{}(\.|::){}\b)", scope, name), fmt::format("{}_{}", scope, name)});
        }
    }
    for (const std::string& scope : scopes) {
        const bool is_type = language.has("lower_case_scopes") && !is_found("^[a-z]", scope);
        if (!is_type && names_in(scope).size() == 1 && !language.text("unscope").empty() &&
            !is_among(scope, "struct class")) {
            std::string pattern = filled(language.text("unscope"), {{"name", scope}});
            // A Go project may have a package of its own called `math`.
            if (language.preludes.contains(scope))
                pattern += fmt::format(R"((?=({})\b))", fmt::join(own_names(plan.project, slice), "|"));
            rewrites.push_back({pattern, ""});
        }
    }
    for (const auto& [name, use] : plan.usage->undeclared) {
        // A type that is made up takes no arguments.
        if (use->type.find(name + '<') != std::string::npos && !plan.project.type_named(name) &&
            is_found("^\\w+$", name))
            rewrites.push_back({fmt::format(R"(\b{}(::)?<[\w ,]*>)", name), name});
        if (!language.text("undyn").empty() && !plan.project.type_named(name))
            rewrites.push_back({filled(language.text("undyn"), {{"name", name}}), name});
    }
    // Code that is older than the standard's `clamp` or `lerp` has its own, which would now be ambiguous.
    for (const std::string& name : split(language.text("newer_names"), ' ')) {
        const Declarations own = plan.project.named(name);
        if (own.empty() || own[0]->unit->origin == Unit::Origin::stand_in || !slice.has(own[0])) continue;
        rewrites.push_back({fmt::format(R"(\b{}\b)", name), "own_" + name});
        rewrites.push_back({fmt::format(R"(\b(std|glm)::own_{}\b)", name), "$1::" + name});
    }
    // A script that is not there cannot be named as a type.
    for (const std::string& name : language.text("untype").empty() ? Names() : slice.mentioned) {
        const Declaration* type = plan.project.type_named(name);
        const bool is_class = is_found("^[A-Z]\\w*[a-z]", name) &&
                              (!plan.project.is_known_type(name) || (type && type->is_script())) &&
                              !language.finds("known", name);
        if (is_class || plan.project.resolved(name).name == "enum")
            rewrites.push_back({filled(language.text("untype"), {{"name", name}}), "$1"});
    }
    return rewrites;
}

}  // namespace graze::usercode
