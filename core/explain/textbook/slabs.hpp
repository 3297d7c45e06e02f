#pragma once

#include "explain/board/board.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

/// The slab test: when the box `a`, which may be a point, first meets the box `b` as it goes by `move`. It
/// takes three steps. Returns whether it does so within the move.
bool write_slabs(Board& board, const RoundedBox& a, const MathTerm& move, const RoundedBox& b);

}  // namespace graze
