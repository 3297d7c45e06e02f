#pragma once

#include <optional>

#include "geometry/measure.hpp"

// Moving a shape into contact. Doubles do not always have a place where two shapes touch exactly; then
// the result leaves them separate, one ulp from overlapping.
namespace graze {

/// `a` moved along the contact normal until it touches `b`. Where the contact is curved, `a` may also slide
/// up to `slack` along it, to reach a place where the touch is exact.
[[nodiscard]] Shape made_touching(const Shape& a, const Shape& b, double slack = 0);

/// `a` moved along `axis` alone, by no more than `reach`, until it touches `b`. Empty if it cannot.
[[nodiscard]] std::optional<Shape> made_touching_along(const Shape& a, const Shape& b, Axis axis,
                                                       double reach);

/// `push_out`, for a pair that has been measured.
[[nodiscard]] Vec2 measured_push(const Shape& a, const Shape& b, const Measurement& measured);

/// `shape` with its position stepped to the neighbouring double, on the main axis of `direction`.
[[nodiscard]] Shape nudged_one_ulp(const Shape& shape, Vec2 direction);

}  // namespace graze
