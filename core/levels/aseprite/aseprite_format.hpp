#pragma once

#include "levels/level_format.hpp"

namespace graze {

/// Sprites in .aseprite and .ase files, and the JSON that Aseprite exports with a sheet.
[[nodiscard]] const LevelFormat& aseprite_format();

}  // namespace graze
