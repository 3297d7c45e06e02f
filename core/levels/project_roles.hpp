#pragma once

#include "levels/level.hpp"

// The file that holds a project's overrides of roles and its player, for all of its levels.
namespace graze {

inline constexpr std::string_view roles_file_name = "project.graze-roles";

/// The nearest one in the level's folder or above. If there is none, where it would be made: at the top of
/// the project.
[[nodiscard]] std::string find_roles_file(const Level& level);

struct ProjectChoices {
    std::vector<RoleOverride> roles;
    std::optional<PlayerPhysics> player;
};
/// Throws Failure.
[[nodiscard]] ProjectChoices read_roles_file(const Source& source);

/// The setup file and the roles file as `now` would have them, if that differs from `saved`. Neither scene's
/// shapes matter. Throws Failure.
[[nodiscard]] FileContents choice_files(const Level& level, const Scene& now, const Scene& saved);

}  // namespace graze
