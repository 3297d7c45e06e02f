#pragma once

#include <variant>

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

/// A closed set: the outline belongs to the shape. Later releases may add alternatives at the end.
using Shape = std::variant<Point, Rect, Circle>;

/// No coordinate or size may be larger than this.
inline constexpr double max_magnitude = 1e18;

/// Whether every number is finite and within `max_magnitude`, and no size is negative.
[[nodiscard]] bool is_valid(const Shape& shape);

/// `shape` moved by `offset`. Each new coordinate is rounded once.
[[nodiscard]] Shape translated(const Shape& shape, Vec2 offset);

/// A closed axis-aligned box.
struct Bounds {
    Vec2 min;
    Vec2 max;

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// The smallest box with corners in doubles that holds all of `shape`.
[[nodiscard]] Bounds bounds(const Shape& shape);

}  // namespace graze
