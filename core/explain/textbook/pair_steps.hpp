#pragma once

#include "explain/board/pair_board.hpp"

namespace graze {

/// The usual method for a pair that is not classic. It ends at `found`, the pair's contact, and returns the
/// reason for the verdict in that method's words.
std::string write_textbook_steps(PairBoard& board, const Contact& found);

/// Where the edge `from` to `to`, which passes the height of `point`, does so. That is named X and `number`.
/// Returns whether it is to the right of the point.
bool write_ray_crossing(Board& board, const MathTerm& point, const MathTerm& from, const MathTerm& to,
                        std::size_t number, Drawn drawn);
/// "3 crossings: odd, so inside"
void write_crossing_count(Board& board, std::size_t count);

}  // namespace graze
