#pragma once

#include "levels/level_format.hpp"

namespace graze {

[[nodiscard]] const LevelFormat& tiled_format();

// Its two halves.
void read_tiled_map(LevelReader& reader);
[[nodiscard]] std::unique_ptr<LevelWriter> tiled_writer(const Level& level);

}  // namespace graze
