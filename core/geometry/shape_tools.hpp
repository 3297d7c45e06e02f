#pragma once

#include <graze/contact.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include "numeric/double_double.hpp"

// Small operations on shapes and vectors that the rest of Graze shares. Not installed.
namespace graze {

/// Gathers lambdas into one visitor for std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// For a case of a visitor that takes several types. Unlike `auto`, it does not swallow a new one.
template <class T, class... Types>
concept OneOf = (std::is_same_v<T, Types> || ...);

enum class Axis { x, y };

[[nodiscard]] inline Axis other(Axis axis) { return axis == Axis::x ? Axis::y : Axis::x; }
[[nodiscard]] inline double& along(Vec2& v, Axis axis) { return axis == Axis::x ? v.x : v.y; }
[[nodiscard]] inline double along(const Vec2& v, Axis axis) { return axis == Axis::x ? v.x : v.y; }
[[nodiscard]] inline Axis main_axis(Vec2 v) { return std::abs(v.x) >= std::abs(v.y) ? Axis::x : Axis::y; }
[[nodiscard]] inline double length(Vec2 v) { return std::hypot(v.x, v.y); }
[[nodiscard]] inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

[[nodiscard]] inline Bounds box_between(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}
[[nodiscard]] inline Bounds united(const Bounds& a, const Bounds& b) {
    return {box_between(a.min, b.min).min, box_between(a.max, b.max).max};
}
[[nodiscard]] inline Vec2 centre_of(const Bounds& box) { return (box.min + box.max) * 0.5; }
[[nodiscard]] inline bool boxes_meet(const Bounds& a, const Bounds& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}
/// Rounded outwards.
[[nodiscard]] Bounds inflated(const Bounds& box, double margin);

[[nodiscard]] Bounds box_at(const DoubleDoubleVec& place);

/// The stored points of a segment, capsule, polygon or polyline. Other shapes have none.
[[nodiscard]] std::vector<Vec2> points_of(const Shape& shape);
[[nodiscard]] Shape with_points(Shape shape, std::vector<Vec2> points);

/// A shape's `x, y`, or its first point.
[[nodiscard]] Vec2 position(const Shape& shape);
[[nodiscard]] Shape placed_at(const Shape& shape, Vec2 place);

/// Throws std::invalid_argument unless `shape` is valid and does not cross itself.
void require_valid(const Shape& shape);

/// A point, a rect or a circle. A pair of these has a short predicate of its own; any other pair goes
/// through RoundShape.
[[nodiscard]] inline bool is_classic(const Shape& shape) { return shape.index() <= 2; }
/// Whether the pair is one that `run_predicate` decides.
[[nodiscard]] inline bool has_short_predicate(const Shape& a, const Shape& b) {
    return is_classic(a) && is_classic(b);
}
/// Whether `rounded_box` describes it.
[[nodiscard]] inline bool has_rounded_box(const Shape& shape) { return is_classic(shape); }
/// An ellipse that is not round.
[[nodiscard]] bool is_approximate(const Shape& shape);

/// Every point within `radius` of a box.
struct RoundedBox {
    DoubleDoubleVec min;
    DoubleDoubleVec max;
    double radius = 0;
};
/// A classic shape itself, or the bounds of any other.
[[nodiscard]] RoundedBox rounded_box(const Shape& shape);

/// `verdict` without the check, for shapes known to be valid.
[[nodiscard]] Verdict unchecked_verdict(const Shape& a, const Shape& b);

}  // namespace graze
