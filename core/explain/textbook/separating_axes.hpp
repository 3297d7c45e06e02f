#pragma once

#include "explain/board/pair_board.hpp"

// The separating axis test, for a convex pair.
namespace graze {

struct SeparatingAxis {
    /// The edge that it is square to, and whose that is. With no owner, the axis runs along this line, from
    /// B's nearest corner to A's.
    Edge edge;
    Owner owner = Owner::none;
    /// Rounded, and negative for an overlap.
    DoubleDouble gap;
};

/// Parallel edges share one axis.
struct SeparatingAxes {
    explicit SeparatingAxes(const RoundShapePair& pair);

    std::vector<SeparatingAxis> all;
    /// The one with the widest gap, or the least overlap.
    std::size_t winner = 0;
};

/// Negative for a gap.
[[nodiscard]] Exact shadow_overlap(const RoundShapePair& pair, const SeparatingAxis& axis);

/// "across the edge A1A2"
[[nodiscard]] std::string axis_words(const PairBoard& board, const SeparatingAxis& axis);

/// Works one axis out in full, and returns the overlap of the shadows on it. `in_one_step` adds to the last
/// step, where otherwise there are three.
MathTerm write_axis(PairBoard& board, const SeparatingAxes& axes, std::size_t index, bool in_one_step);

/// A row for each axis or, of very many, for those that come nearest to parting the pair and for `worked`,
/// which has been worked out already. Returns their overlaps.
std::vector<MathTerm> write_axis_table(PairBoard& board, const SeparatingAxes& axes,
                                       std::optional<std::size_t> worked);

/// The least of `overlaps`, and what it means. Returns it.
MathTerm write_least_overlap(PairBoard& board, const std::vector<MathTerm>& overlaps);

/// The whole test, with one axis worked out. Returns the least overlap.
MathTerm write_separating_axes(PairBoard& board, const SeparatingAxes& axes, std::size_t worked);

}  // namespace graze
