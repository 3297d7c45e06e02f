#pragma once

#include "levels/level_format.hpp"

namespace graze {

[[nodiscard]] const LevelFormat& ldtk_format();

// Its parts.
void read_ldtk_level(LevelReader& reader);
[[nodiscard]] LevelMarks ldtk_marks(const Level& level);
[[nodiscard]] std::unique_ptr<LevelWriter> ldtk_writer(const Level& level);

/// The value of a Tiles layer's cell is its tile's id plus 1, with LDtk's two flip bits this far up.
inline constexpr int ldtk_flip_shift = 30;
[[nodiscard]] Transform ldtk_flips(std::uint32_t flips, double size);
/// None if the project lacks it.
[[nodiscard]] MarkupRef layer_definition(const Level& level, const MarkupRef& layer);
/// How far a layer's pivot moves a tile that is not the size of its cells.
[[nodiscard]] Vec2 pivot_shift(const MarkupRef& definition, double grid, double tile_size);

}  // namespace graze
