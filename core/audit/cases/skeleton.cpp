#include "audit/cases/skeleton.hpp"

#include <limits>
#include <tuple>

#include "geometry/corners.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

Skeleton::Skeleton(const Shape& shape) : points(points_of(shape)) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const double right = rect->x + rect->w;
        const double bottom = rect->y + rect->h;
        points = {{rect->x, rect->y}, {right, rect->y}, {right, bottom}, {rect->x, bottom}};
    } else if (const auto* turned = std::get_if<RotatedRect>(&shape)) {
        for (const DoubleDoubleVec& corner : corners_of(*turned)) points.push_back(corner.rounded());
    } else if (points.empty()) {
        points = {position(shape)};
    }
    if (const auto* circle = std::get_if<Circle>(&shape)) radius = circle->r;
    if (const auto* capsule = std::get_if<Capsule>(&shape)) radius = capsule->r;
}

Vec2 Skeleton::centre() const {
    Vec2 sum;
    for (const Vec2 point : points) sum = sum + point;
    const auto count = static_cast<double>(points.size());
    return {sum.x / count, sum.y / count};
}

double Skeleton::signed_area() const {
    double twice = 0;
    for (std::size_t index = 2; index < points.size(); ++index)
        twice += cross(points[index - 1] - points[0], points[index] - points[0]);
    return twice / 2;
}

bool Skeleton::is_concave() const {
    bool left = false;
    bool right = false;
    for (std::size_t index = 0; is_closed() && index < points.size(); ++index) {
        const auto [from, to] = edge(index);
        const double turn = cross(to - from, points[(index + 2) % points.size()] - to);
        left = left || turn < 0;
        right = right || turn > 0;
    }
    return left && right;
}

double Skeleton::distance_to(Vec2 point) const {
    double nearest = length(point - points[0]);
    bool inside = false;
    for (std::size_t index = 0; index < edge_count(); ++index) {
        const auto [from, to] = edge(index);
        nearest = std::min(nearest, distance_to_edge(point, {from, to}));
        if ((from.y > point.y) != (to.y > point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
            inside = !inside;
    }
    return (inside && is_closed() ? -nearest : nearest) - radius;
}

std::array<double, 2> Skeleton::projected(Vec2 axis) const {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const Vec2 point : points) {
        low = std::min(low, dot(point, axis));
        high = std::max(high, dot(point, axis));
    }
    const double reach = radius > 0 ? radius * length(axis) : 0;
    return {low - reach, high + reach};
}

double distance_to_edge(Vec2 point, const std::array<Vec2, 2>& edge) {
    const Vec2 run = edge[1] - edge[0];
    const Vec2 offset = point - edge[0];
    const double span = dot(run, run);
    const Vec2 away = offset - run * (span > 0 ? std::clamp(dot(offset, run) / span, 0.0, 1.0) : 0);
    return std::sqrt(dot(away, away));
}

// Andrew's monotone chain.
std::vector<Vec2> convex_hull_of(std::vector<Vec2> points) {
    std::ranges::sort(points, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

}  // namespace graze
