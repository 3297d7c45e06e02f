#pragma once

#include <graze/shapes.hpp>

#include <array>
#include <vector>

namespace graze {

/// Every point within `radius` of a point, a segment or a polygon, in plain doubles. It serves to make and
/// describe cases, and never to judge one.
struct Skeleton {
    explicit Skeleton(const Shape& shape);

    [[nodiscard]] bool is_closed() const { return points.size() > 2; }
    [[nodiscard]] bool has_area() const { return is_closed() || radius > 0; }
    [[nodiscard]] std::size_t edge_count() const { return is_closed() ? points.size() : points.size() - 1; }
    [[nodiscard]] std::array<Vec2, 2> edge(std::size_t index) const {
        return {points[index], points[(index + 1) % points.size()]};
    }
    /// The mean of its points.
    [[nodiscard]] Vec2 centre() const;
    /// Positive if it runs clockwise with y down.
    [[nodiscard]] double signed_area() const;
    /// Whether it turns both left and right.
    [[nodiscard]] bool is_concave() const;
    /// Negative inside.
    [[nodiscard]] double distance_to(Vec2 point) const;
    /// The least and the greatest dot product of `axis` with any of its points, the radius included.
    [[nodiscard]] std::array<double, 2> projected(Vec2 axis) const;

    std::vector<Vec2> points;
    double radius = 0;
};

[[nodiscard]] double distance_to_edge(Vec2 point, const std::array<Vec2, 2>& edge);

/// Clockwise, with no three corners in line.
[[nodiscard]] std::vector<Vec2> convex_hull_of(std::vector<Vec2> points);

}  // namespace graze
