#pragma once

#include "geometry/shape_tools.hpp"

namespace graze {

/// Takes p to `x_axis * p.x + y_axis * p.y + origin`.
struct Transform {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin;

    [[nodiscard]] static Transform shift(Vec2 offset) { return {{1, 0}, {0, 1}, offset}; }
    [[nodiscard]] static Transform scaling(Vec2 factors) { return {{factors.x, 0}, {0, factors.y}, {}}; }
    /// Clockwise.
    [[nodiscard]] static Transform turning(double degrees, Vec2 pivot = {});
    /// Reverses `axis` about `pivot`.
    [[nodiscard]] static Transform mirror(Axis axis, Vec2 pivot);

    [[nodiscard]] Vec2 of_vector(Vec2 v) const { return x_axis * v.x + y_axis * v.y; }
    [[nodiscard]] Vec2 operator()(Vec2 point) const { return of_vector(point) + origin; }
    /// This one, and after it `next`.
    [[nodiscard]] Transform then(const Transform& next) const {
        return {next.of_vector(x_axis), next.of_vector(y_axis), next(origin)};
    }
    [[nodiscard]] Transform inverse() const;

    friend bool operator==(const Transform&, const Transform&) = default;
};

/// The type follows the result: a rect may become a turned one or, if it is sheared, a polygon, and a circle
/// an ellipse. A stretched capsule keeps round ends.
[[nodiscard]] Shape transformed(const Shape& shape, const Transform& transform);

/// Clockwise from +x, above -180 and up to 180, without the noise of the last digits.
[[nodiscard]] double degrees_of(Vec2 direction);

/// A Rect if its angle is 0.
[[nodiscard]] Shape plain_if_upright(const RotatedRect& rect);
/// Empty unless `shape` is a rect, turned or not.
[[nodiscard]] std::optional<RotatedRect> as_rotated_rect(const Shape& shape);

}  // namespace graze
