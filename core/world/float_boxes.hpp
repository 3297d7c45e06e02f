#pragma once

#include <span>

#include "world/shape_list.hpp"

namespace graze {

/// A shape's box in floats, rounded outwards.
struct FloatBox {
    /// Pairs are sorted by kind before they are tested: a guess at a shape's type is wrong half the time.
    enum Kind : std::uint32_t {
        exact_rect,  ///< The box is the shape itself, so comparing boxes gives the exact verdict.
        rect,
        circle,
        any,
    };
    static constexpr int kind_shift = 30;
    /// The box's top is in the strip that holds this copy of it.
    static constexpr std::uint32_t home_mark = 1U << 29;
    static constexpr std::uint32_t index_bits = home_mark - 1;

    float min_x, max_x, min_y, max_y;
    /// Its kind, the mark, and its shape's id.
    std::uint32_t tag;
};

/// Fills `boxes`, which is as long as `shapes`, in no order.
void make_float_boxes(const ShapeList& shapes, std::span<FloatBox> boxes);

}  // namespace graze
