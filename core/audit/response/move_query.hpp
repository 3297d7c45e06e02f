#pragma once

#include "audit/query.hpp"
#include "motion/move_faults.hpp"

namespace graze {

/// What is wrong with moving A by `moved`: a fault of any move, or an end that is far beyond the move's
/// reach.
[[nodiscard]] std::optional<MoveFault> mover_fault(const ShapePair& pair, Vec2 moved,
                                                   std::span<const Shape> may_stop = {});
[[nodiscard]] Fault fault_of(const std::optional<MoveFault>& found);

/// Where `move` takes `shape` if it slides along what it meets.
[[nodiscard]] Vec2 slid_move(const Shape& shape, Vec2 move, std::span<const Shape> solids);

}  // namespace graze
