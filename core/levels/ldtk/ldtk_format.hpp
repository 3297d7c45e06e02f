#pragma once

#include "levels/level_format.hpp"

namespace graze {

[[nodiscard]] const LevelFormat& ldtk_format();

// Its two halves.
void read_ldtk_level(LevelReader& reader);
[[nodiscard]] std::unique_ptr<LevelWriter> ldtk_writer(const Level& level);

}  // namespace graze
