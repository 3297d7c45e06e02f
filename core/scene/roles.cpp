#include "scene/roles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "scene/role_words.hpp"

namespace graze {
namespace {

/// Empty if the shape is in no scope of that kind.
std::string scope_name(const Item& item, RoleScope::Kind kind) {
    if (!item.facts || (kind == RoleScope::Kind::layer && !item.origin.is_tile()))
        return kind == RoleScope::Kind::layer ? item.layer : "";
    const std::string& name = item.facts->scope(kind);
    if (kind != RoleScope::Kind::shape) return name;
    // A copy has no id until it is saved.
    if (item.origin.kind == Origin::Kind::copy) return {};
    return name.ends_with('#') ? name + item.name : name;
}

/// The reason is put into words only if `why` is not null.
template <class Words>
Role because(Role role, std::string* why, const Words& words) {
    if (why != nullptr) *why = words();
    return role;
}

Role guessed_role(const Item& item, std::string* why) {
    if (item.facts) return because(item.facts->role, why, [&] { return item.facts->why; });
    const bool is_point = std::holds_alternative<Point>(item.shape);
    for (const std::string* name : {&item.name, &item.layer}) {
        const std::optional<Sense> sense = name->empty() ? std::nullopt : sense_of(*name);
        if (!sense || (is_point && blocks(role_for(*sense)))) continue;
        return because(role_for(*sense), why, [&] {
            return fmt::format("{} is named {}", name == &item.name ? "it" : "its layer", in_quotes(*name));
        });
    }
    return because(is_point ? Role::trigger : Role::solid, why,
                   [&] { return is_point ? "it is a point" : "nothing says otherwise"; });
}

/// For a plain yes or no. A ladder that is said not to be solid is still a ladder.
Role role_if_solid(bool solid, const Item& item) {
    if (solid) return Role::solid;
    const Role guess = guessed_role(item, nullptr);
    return blocks(guess) ? Role::trigger : guess;
}

std::optional<Role> chosen_role(const Item& item, const Setup& setup, std::string* why) {
    if (item.role) return because(*item.role, why, [] { return "its role was chosen"; });
    if (const RoleOverride* chosen = override_for(item, setup)) {
        return because(chosen->role.value_or(Role::trigger), why, [&] {
            return fmt::format("the {} {} was set to {}", name(chosen->scope.kind),
                               in_quotes(chosen->scope.name), chosen->role ? name(*chosen->role) : "art");
        });
    }
    if (const std::optional<bool> solid =
            setup.layers.empty() ? std::nullopt : setup.layer(item.layer).solid) {
        return because(role_if_solid(*solid, item), why, [&] {
            return *solid ? "its layer was set to solid" : "its layer was set to trigger";
        });
    }
    if (!item.solid) return std::nullopt;
    return because(role_if_solid(*item.solid, item), why,
                   [&] { return fmt::format("it has \"solid\": {}", *item.solid); });
}

Role role_and_reason(const Item& item, const Setup& setup, std::string* why) {
    const std::optional<Role> chosen = chosen_role(item, setup, why);
    return chosen ? *chosen : guessed_role(item, why);
}

}  // namespace

Role role_of(const Item& item, const Setup& setup) { return role_and_reason(item, setup, nullptr); }

std::string why_role(const Item& item, const Setup& setup) {
    std::string why;
    role_and_reason(item, setup, &why);
    return why;
}

Role role_in_motion(const Item& item, const Setup& setup, bool is_level) {
    return is_level ? role_of(item, setup) : chosen_role(item, setup, nullptr).value_or(Role::solid);
}

std::vector<RoleScope> scopes_of(const Item& item) {
    std::vector<RoleScope> scopes;
    for (const RoleScope::Kind kind : all_scope_kinds) {
        if (std::string name = scope_name(item, kind); !name.empty())
            scopes.push_back({kind, std::move(name)});
    }
    return scopes;
}

const RoleOverride* override_for(const Item& item, const Setup& setup) {
    if (setup.roles.empty()) return nullptr;
    for (const RoleScope::Kind kind : all_scope_kinds) {
        if (kind < setup.roles.front().scope.kind) continue;
        if (const RoleOverride* found = setup.override_of({kind, scope_name(item, kind)})) return found;
    }
    return nullptr;
}

std::string class_of(const Item& item) { return scope_name(item, RoleScope::Kind::object_class); }

std::vector<Property> properties_of(const Item& item) {
    std::vector<Property> all;
    if (!item.facts) return all;
    std::set<std::string_view> seen;
    for (const auto& list : item.facts->properties) {
        for (const Property& property : *list) {
            if (seen.insert(property.name).second) all.push_back(property);
        }
    }
    return all;
}

Item with_role_spelled_out(Item item, const Setup& setup) {
    if (!item.facts) return item;
    const Role role = role_of(item, setup);
    item.facts = nullptr;
    if (!blocks(role) || role_of(item, setup) != role) item.solid = blocks(role);
    if (role_of(item, setup) != role) item.role = role;
    return item;
}

}  // namespace graze
