#pragma once

#include "levels/level_format.hpp"

namespace graze {

[[nodiscard]] const LevelFormat& tiled_format();

// Its parts.
void read_tiled_map(LevelReader& reader);
[[nodiscard]] LevelMarks tiled_marks(const Level& level);
[[nodiscard]] std::unique_ptr<LevelWriter> tiled_writer(const Level& level);

}  // namespace graze
