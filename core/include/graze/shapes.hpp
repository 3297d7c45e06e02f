#pragma once

#include <optional>
#include <variant>
#include <vector>

namespace graze {

/// A position or a displacement. x runs right and y runs down.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(const Vec2&, const Vec2&) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(const Point&, const Point&) = default;
};

/// Axis-aligned, with `x, y` the minimum corner. Its far edges are `x + w` and `y + h`, never rounded.
/// With one zero size it is a segment; with two, a point.
struct Rect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    friend bool operator==(const Rect&, const Rect&) = default;
};

/// A filled disc about `x, y`. With `r = 0` it is a point.
struct Circle {
    double x = 0;
    double y = 0;
    double r = 0;

    friend bool operator==(const Circle&, const Circle&) = default;
};

/// With `from == to` it is a point.
struct Segment {
    Vec2 from;
    Vec2 to;

    friend bool operator==(const Segment&, const Segment&) = default;
};

/// Every point within `r` of the segment between `from` and `to`.
struct Capsule {
    Vec2 from;
    Vec2 to;
    double r = 0;

    friend bool operator==(const Capsule&, const Capsule&) = default;
};

/// Filled, of three points or more. It may be concave and wind either way, but must not cross itself.
/// A repeated point does no harm, and with all its points in one line it is a segment.
struct Polygon {
    std::vector<Vec2> points;

    friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// An open chain of two points or more. It takes the strongest verdict of its segments.
struct Polyline {
    std::vector<Vec2> points;

    friend bool operator==(const Polyline&, const Polyline&) = default;
};

/// A Rect turned about its `x, y` corner by `angle` degrees, clockwise with y down. Its corners are rounded
/// once, and it is that polygon from then on. At multiples of 90 nothing is rounded.
struct RotatedRect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;
    double angle = 0;

    friend bool operator==(const RotatedRect&, const RotatedRect&) = default;
};

/// About `x, y`, turned by `angle` degrees. Unless it is round, answers are approximate: they are those of
/// a polygon inside it, within 0.008% of the longer radius.
struct Ellipse {
    double x = 0;
    double y = 0;
    double rx = 0;
    double ry = 0;
    double angle = 0;

    friend bool operator==(const Ellipse&, const Ellipse&) = default;
};

/// A closed set: the outline belongs to the shape. Later releases may add alternatives at the end.
using Shape = std::variant<Point, Rect, Circle, Segment, Capsule, Polygon, Polyline, RotatedRect, Ellipse>;

/// No coordinate or size may be larger than this.
inline constexpr double max_magnitude = 1e18;

/// Whether every number is finite and within `max_magnitude`, no size is negative, and there are enough
/// points.
[[nodiscard]] bool is_valid(const Shape& shape);

/// For a valid polygon whose outline crosses or touches itself: one place where it does.
[[nodiscard]] std::optional<Vec2> self_crossing(const Shape& shape);

/// `shape` moved by `offset`. Each new coordinate is rounded once.
[[nodiscard]] Shape translated(const Shape& shape, Vec2 offset);

/// A closed axis-aligned box.
struct Bounds {
    Vec2 min;
    Vec2 max;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// The smallest box with corners in doubles that holds all of `shape`; for an ellipse, a few ulps more.
/// For a shape that is not valid, it means nothing.
[[nodiscard]] Bounds bounds(const Shape& shape);

}  // namespace graze
