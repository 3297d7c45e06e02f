#pragma once

#include <string>

#include "levels/godot/godot_level.hpp"

// Roles, from what the engine says a shape is. Names only tell one kind of area from another.
namespace graze::godot {

[[nodiscard]] RoleGuesses engine_roles(const Level& level, const std::string& name_in_project);

/// The facts that an object has while its shape is switched on.
[[nodiscard]] RoleGuesses::Facts facts_when_enabled(const Level& level, std::uint32_t object);

/// Whether `seeker` is told of `target`, or stopped by it, as far as layers and masks go.
[[nodiscard]] bool masks_match(int version, const Body& seeker, const Body& target);

/// The body that a shape of the scene belongs to. Its kind is `none` for a shape that has none, or is new.
[[nodiscard]] Body body_of(const Level& level, const Item& item);

}  // namespace graze::godot
