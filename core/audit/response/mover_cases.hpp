#pragma once

#include "audit/cases/random_shapes.hpp"

// Small levels that break movers: floors of tiles, walls, corners, one-tile gaps and thin walls.
namespace graze {

/// The longest move on either axis, which is four tiles.
inline constexpr double mover_top_speed = 64;

/// Always the same for the same arguments. A may, rarely, start inside a solid.
[[nodiscard]] ShapePair mover_case(OperandPair kinds, CaseSort sort, std::size_t index);

/// A shape of that kind that fits in `box`, and reaches its bottom.
[[nodiscard]] Shape body_filling(const Rect& box, Operand kind);

/// A whole number from 1 to `top`, more often small than large.
[[nodiscard]] double random_speed(double top, CaseDice& dice);

}  // namespace graze
