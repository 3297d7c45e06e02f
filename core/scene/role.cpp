#include "scene/role.hpp"

#include "base/text.hpp"

namespace graze {

const char* name(Role role) {
    constexpr std::array names{"solid", "one-way", "ladder", "hazard", "pickup", "spawn", "trigger"};
    return names.at(static_cast<std::size_t>(role));
}

std::optional<Role> role_named(std::string_view text) {
    const std::string word = folded(trimmed(text));
    if (word == "oneway" || word == "one_way" || word == "one way") return Role::one_way;
    for (const Role role : all_roles) {
        if (word == name(role)) return role;
    }
    return std::nullopt;
}

std::string role_list() {
    std::string list;
    for (const Role role : all_roles) list.append(list.empty() ? "" : ", ").append(name(role));
    return list;
}

const char* name(RoleScope::Kind kind) {
    constexpr std::array names{"shape", "tile", "class", "value", "layer"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace graze
