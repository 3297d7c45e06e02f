#pragma once

#include "levels/level_format.hpp"

namespace graze {

[[nodiscard]] const LevelFormat& ldtk_format();

// Its parts.
void read_ldtk_level(LevelReader& reader);
[[nodiscard]] LevelMarks ldtk_marks(const Level& level);
[[nodiscard]] std::unique_ptr<LevelWriter> ldtk_writer(const Level& level);

}  // namespace graze
