#pragma once

#include <cstdint>
#include <vector>

#include "reach/ledge_graph.hpp"

namespace graze {

/// All that the player's body can cover, on a fine grid.
class ReachArea {
public:
    ReachArea(const Terrain& terrain, const LedgeGraph& graph);

    /// They cover it, and do not overlap.
    [[nodiscard]] const std::vector<Bounds>& boxes() const { return boxes_; }
    /// Whether the player can come to `box`, or all but touch it.
    [[nodiscard]] bool comes_near(const Bounds& box) const;

private:
    void cover(const Bounds& box);
    /// The first column from `column` on whose bit is `value`.
    [[nodiscard]] std::size_t next_column(std::size_t row, std::size_t column, bool value) const;
    void make_boxes();

    Vec2 origin_;
    double cell_ = 1;
    std::size_t words_in_row_ = 0;
    std::size_t rows_ = 0;
    /// Strips of 64 columns, each from top to bottom.
    std::vector<std::uint64_t> bits_;
    std::vector<Bounds> boxes_;
};

}  // namespace graze
