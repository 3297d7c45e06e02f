#pragma once

#include <cmath>
#include <vector>

#include "bench.hpp"

namespace graze::bench {

/// Heights are multiples of `unit`.
inline std::vector<Vec2> hills(int count, double lift, double unit = 1) {
    std::vector<Vec2> points;
    points.reserve(count + 2);
    for (int index = 0; index < count; ++index) {
        const double height = 60 * std::sin(0.07 * index) + 15 * std::sin(0.31 * index);
        points.push_back({8.0 * index, std::round(height / unit) * unit + lift});
    }
    return points;
}

/// Two layers of terrain that are sunk 2 into each other along their whole length. The upper is first.
inline Shapes terrain_layers(int count, double unit = 1) {
    const auto layer = [&](double lift, double base) {
        Polygon polygon{hills(count, lift, unit)};
        polygon.points.insert(polygon.points.end(), {{8.0 * (count - 1), base}, {0, base}});
        return polygon;
    };
    return {layer(2, -300), layer(0, 300)};
}

/// A floor line, which is first, with a block on every tenth point.
inline Shapes floor_with_blocks(int count) {
    const Polyline floor{hills(count, 0)};
    Shapes shapes{floor};
    for (std::size_t index = 0; index < floor.points.size(); index += 10)
        shapes.push_back(Rect{floor.points[index].x, floor.points[index].y - 12, 16, 16});
    return shapes;
}

}  // namespace graze::bench
