#pragma once

#include "scene/scene.hpp"

// The role that a shape has, after the user's choices.

namespace graze {

/// By the first of these that speaks: an override, the layer's setting, the shape's own keys, what its level
/// says, its name, its layer's name. If none does, all but points are solid.
[[nodiscard]] Role role_of(const Item& item, const Setup& setup);
/// In words, to follow "because".
[[nodiscard]] std::string why_role(const Item& item, const Setup& setup);
/// Solid or one-way.
[[nodiscard]] inline bool is_solid(const Item& item, const Setup& setup) {
    return blocks(role_of(item, setup));
}

/// The role that a move meets. Outside a level only a choice counts: a shape called "player" is in the way.
[[nodiscard]] Role role_in_motion(const Item& item, const Setup& setup, bool is_level);

/// Those that an override for this shape could cover, the narrowest first. A shape in a scene file has only
/// its layer: its own role is `Item::role`.
[[nodiscard]] std::vector<RoleScope> scopes_of(const Item& item);
/// The one that gives the shape its role; null if none does.
[[nodiscard]] const RoleOverride* override_for(const Item& item, const Setup& setup);

/// With what it inherits from its template and its tile. Both are empty outside a level.
[[nodiscard]] std::string class_of(const Item& item);
[[nodiscard]] std::vector<Property> properties_of(const Item& item);

/// For a file or the clipboard: a shape of a level, with the fewest keys that keep its role.
[[nodiscard]] Item with_role_spelled_out(Item item, const Setup& setup);

}  // namespace graze
