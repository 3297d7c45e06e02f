#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/role.hpp"

// What designers' names for things say of their roles.
namespace graze {

enum class Sense : std::uint8_t {
    collider,  ///< "collision", "solid": it has no other purpose.
    wall,      ///< "wall", "obstacle", "terrain": on a tile layer this may be only the art.
    ground,    ///< "ground", "floor": stood on from the side, but walked over from above.
    platform,  ///< One-way beside other solids.
    prop,      ///< "crate", "pipe", "moving platform": solid, but not the terrain.
    material,  ///< "stone", "dirt": solid as an IntGrid value.
    one_way,
    ladder,
    hazard,
    pickup,
    spawn,
    trigger,
    entity,   ///< "entities": things of any kind.
    scenery,  ///< "background", "decor", "no collision".
};

[[nodiscard]] inline bool is_solid(Sense sense) { return sense <= Sense::material; }
[[nodiscard]] Role role_for(Sense sense);

/// In lower case. "WallTorch_2" is "wall" and "torch".
[[nodiscard]] std::vector<std::string> words_in_name(std::string_view name);

/// A name is solid only if the thing that it names is: "stone wall" is, and "wall torch" is not.
[[nodiscard]] std::optional<Sense> sense_of(std::string_view name);

/// Whether a solid's word only says where it is, as in "ceiling_thing".
[[nodiscard]] bool is_named_for_a_solid(std::string_view name);

/// Whether it is only what an editor calls a new layer, or the like: "Object Layer 1".
[[nodiscard]] bool is_plain_name(std::string_view name);

}  // namespace graze
