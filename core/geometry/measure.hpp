#pragma once

#include <graze/contact.hpp>

#include <optional>
#include <vector>

#include "geometry/shape_tools.hpp"

namespace graze {

/// A Contact, with its places fine enough to draw at any zoom.
struct Measurement {
    Contact contact;
    DoubleDoubleVec on_a;
    DoubleDoubleVec on_b;
    /// The ends of the stretch of A's outline that is as close as `on_a`: for a touch, what is shared.
    DoubleDoubleVec stretch_from;
    DoubleDoubleVec stretch_to;
    /// For an overlap with a concave shape: a move that has been checked to end it. Empty if the depth is
    /// only a bound, or if A is a long outline, which is slow to move. `measured_push` always gives one.
    std::optional<Vec2> checked_push;
};

/// Both shapes must be valid.
[[nodiscard]] Measurement measure(const Shape& a, const Shape& b);

/// The stored numbers that the distance of `found` comes from, on one axis: those of the facing edges.
[[nodiscard]] std::vector<double> numbers_in_contact(const Shape& a, const Shape& b, const Contact& found,
                                                     Axis axis);

/// Whether a gap or a depth is so small, four ulps of the numbers it comes from, that rounding explains it.
[[nodiscard]] bool is_hairline(const Shape& a, const Shape& b, const Contact& found);

}  // namespace graze
