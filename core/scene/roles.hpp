#pragma once

#include "scene/scene.hpp"

// Solid or trigger. Level checks look at solids; triggers and spawn points lie over other things on purpose.

namespace graze {

/// What a name says, if anything: "Walls" is solid, and "playerSpawn" is not.
[[nodiscard]] std::optional<bool> sounds_solid(std::string_view name);

/// By the first of these that speaks: the layer's setting, the shape's, its name, its layer's name. If none
/// does, all but points are solid.
[[nodiscard]] bool is_solid(const Item& item, const Setup& setup);

}  // namespace graze
