#include "geometry/corners.hpp"

#include <array>

namespace graze {

std::vector<DoubleDoubleVec> corners_of(const RotatedRect& rect) {
    const DoubleDoubleVec axis = heading(rect.angle);
    const DoubleDoubleVec start{rect.x, rect.y};
    const DoubleDoubleVec across = axis * rect.w;
    const DoubleDoubleVec down = left_of(axis) * -rect.h;
    std::vector<DoubleDoubleVec> corners{start, start + across, start + (across + down), start + down};
    if (axis.x == 0 || axis.y == 0) return corners;
    for (DoubleDoubleVec& corner : corners) corner = corner.rounded();
    return corners;
}

std::vector<DoubleDoubleVec> corners_of(const Ellipse& ellipse) {
    static const auto unit_circle = [] {
        std::array<Vec2, ellipse_sides> points;
        for (int side = 0; side < ellipse_sides; ++side)
            points[side] = heading(360.0 * side / ellipse_sides).rounded();
        return points;
    }();
    const Vec2 axis = heading(ellipse.angle).rounded();
    std::vector<DoubleDoubleVec> corners;
    corners.reserve(ellipse_sides);
    for (const Vec2 unit : unit_circle) {
        const Vec2 offset = axis * (ellipse.rx * unit.x) + Vec2{-axis.y, axis.x} * (ellipse.ry * unit.y);
        corners.emplace_back(Vec2{ellipse.x, ellipse.y} + offset);
    }
    return corners;
}

}  // namespace graze
