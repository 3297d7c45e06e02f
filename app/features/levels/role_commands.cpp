#include "features/levels/role_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/levels_feature.hpp"
#include "levels/level_scene.hpp"
#include "scene/roles.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

namespace {

using ScopeKind = RoleScope::Kind;

const Item& lead_item(const Workbench& workbench) {
    return workbench.document.scene().at(workbench.document.selection().ids().front());
}

/// In a scene file a shape has its role as a key of its own.
void set_own_role(Scene& scene, ShapeId id, std::optional<Role> role) {
    Item item = scene.at(id);
    item.role = role;
    item.solid.reset();
    scene.replace(id, std::move(item));
}

/// The first release's choice for a layer would outrank a guess.
void forget_solid_setting(Scene& scene, const std::string& name) {
    Setup setup = scene.setup();
    Layer layer = setup.layer(name);
    layer.solid.reset();
    setup.set_layer(std::move(layer));
    scene.set_setup(std::move(setup));
}

/// A level has no id for a shape that was drawn in it, so the shape takes its role from a layer of that name.
void put_on_layer_of(Role role, Scene& scene, ShapeId id) {
    Item item = scene.at(id);
    item.layer = name(role);
    const RoleScope layer{ScopeKind::layer, item.layer};
    scene.replace(id, std::move(item));
    if (scene.setup().override_of(layer) == nullptr) set_role(nullptr, scene, {layer, role});
}

bool has_copy(const Document& document) {
    return std::ranges::any_of(document.selection().ids(), [&](ShapeId id) {
        return document.scene().at(id).origin.kind == Origin::Kind::copy;
    });
}

void report_choice(Workbench& workbench, const RoleScope& scope, std::string_view role) {
    const Level* level = workbench.document.level().get();
    workbench.say(fmt::format(
        "Now {}: {}.{}", role, scope_text(scope),
        level == nullptr ? ""
                         : " Saving keeps that for the whole project, in " + printable(level->roles_path)));
}

}  // namespace

std::vector<RoleScope> selection_scopes(const Workbench& workbench) {
    std::vector<RoleScope> scopes = scopes_of(lead_item(workbench));
    if (!workbench.document.level() || !lead_item(workbench).facts || scopes.empty())
        scopes.insert(scopes.begin(), {ScopeKind::shape});
    return scopes;
}

RoleScope chosen_scope(const Workbench& workbench) {
    const std::vector<RoleScope> scopes = selection_scopes(workbench);
    const Item& lead = lead_item(workbench);
    const auto asked =
        std::ranges::find(scopes, workbench.feature<LevelsFeature>().role_reach, &RoleScope::kind);
    if (asked != scopes.end()) return *asked;
    if (const RoleOverride* made = override_for(lead, workbench.document.scene().setup())) return made->scope;
    // A tile is seldom special in one place only.
    return scopes[lead.origin.is_tile() && scopes.size() > 1 && scopes[0].kind == ScopeKind::shape ? 1 : 0];
}

std::string scope_text(const RoleScope& scope) {
    switch (scope.kind) {
        case ScopeKind::shape: return "this shape only";
        case ScopeKind::tile: return "this tile, everywhere";
        case ScopeKind::object_class: return "every " + printable(scope.name);
        case ScopeKind::value: return "all of " + printable(scope.name);
        case ScopeKind::layer: break;
    }
    return scope.name.empty() ? "all without a layer" : "the layer " + printable(scope.name);
}

void choose_selection_role(Workbench& workbench, Role role) {
    const Level* level = workbench.document.level().get();
    const RoleScope reach = chosen_scope(workbench);
    const bool is_wide_on_purpose =
        reach.kind != ScopeKind::shape && workbench.feature<LevelsFeature>().role_reach == reach.kind;
    if (level != nullptr && has_copy(workbench.document) && !is_wide_on_purpose)
        return workbench.warn(
            "A copy has no id until the level is saved and opened again. To choose for its class or layer, "
            "use the list under the roles.");

    const auto change = [&](Document::State& state) {
        std::set<RoleScope> scopes;
        for (const ShapeId id : state.selection.ids()) {
            if (level == nullptr)
                set_own_role(state.scene, id,
                             reach.kind == ScopeKind::shape ? std::optional(role) : std::nullopt);
            else if (reach.kind == ScopeKind::shape && !state.scene.at(id).facts)
                put_on_layer_of(role, state.scene, id);
            for (const RoleScope& scope : scopes_of(state.scene.at(id))) scopes.insert(scope);
        }
        Setup setup = state.scene.setup();
        // A narrower choice would go on hiding this one.
        std::erase_if(setup.roles, [&](const RoleOverride& made) {
            return made.scope.kind <= reach.kind && scopes.contains(made.scope);
        });
        for (const RoleScope& scope : scopes) {
            if (scope.kind == reach.kind) setup.roles.push_back({scope, role});
        }
        std::ranges::sort(setup.roles, std::less<>(), &RoleOverride::scope);
        level != nullptr ? change_setup(*level, state.scene, std::move(setup))
                         : state.scene.set_setup(std::move(setup));
    };
    if (workbench.edit("Choose a role", change)) report_choice(workbench, reach, name(role));
}

bool has_chosen_role(const Workbench& workbench) {
    const Item& lead = lead_item(workbench);
    return override_for(lead, workbench.document.scene().setup()) != nullptr ||
           (!workbench.document.level() && (lead.role || lead.solid));
}

void guess_selection_role(Workbench& workbench) {
    const Level* level = workbench.document.level().get();
    workbench.edit("Guess a role again", [&](Document::State& state) {
        std::set<RoleScope> scopes;
        for (const ShapeId id : state.selection.ids()) {
            if (level == nullptr) set_own_role(state.scene, id, std::nullopt);
            if (const RoleOverride* made = override_for(state.scene.at(id), state.scene.setup()))
                scopes.insert(made->scope);
        }
        for (const RoleScope& scope : scopes) clear_role(level, state.scene, scope);
    });
}

RoleScope layer_scope(const Workbench& workbench, const std::string& layer) {
    const Level* level = workbench.document.level().get();
    const auto has_value = [&](const CellLayer& cells) {
        return std::ranges::any_of(cells.values, [&](const CellLayer::Value& value) {
            return level->layers[value.layer].name == layer;
        });
    };
    return {level != nullptr && std::ranges::any_of(level->cell_layers, has_value) ? ScopeKind::value
                                                                                   : ScopeKind::layer,
            layer};
}

void choose_layer_role(Workbench& workbench, const std::string& layer, std::optional<Role> role) {
    const RoleScope scope = layer_scope(workbench, layer);
    const auto change = [&](Document::State& state) {
        set_role(workbench.document.level().get(), state.scene, {scope, role});
    };
    if (workbench.edit("Choose a role", change))
        report_choice(workbench, scope, role ? name(*role) : "only art");
}

void guess_layer_role(Workbench& workbench, const std::string& layer) {
    workbench.edit("Guess a role again", [&](Document::State& state) {
        forget_solid_setting(state.scene, layer);
        clear_role(workbench.document.level().get(), state.scene, layer_scope(workbench, layer));
    });
}

}  // namespace graze
