#include "canvas/handles.hpp"

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr double grab_radius = 6;
constexpr double least_standoff = 13;

void move_edge(double& start, double& size, double side, Wide to) {
    if (side == 0) return;
    const Wide fixed = side > 0 ? Wide(start) : Wide::sum(start, size);
    start = std::min(fixed, to).high;
    size = std::max((std::max(fixed, to) - start).high, 0.0);
}

Wide on_side(double side, Wide low, Wide high) {
    if (side == 0) return (low + high) * 0.5;
    return side < 0 ? low : high;
}

}  // namespace

std::vector<Handle> handles_of(const Shape& shape, const Camera& camera) {
    if (std::holds_alternative<Point>(shape)) return {};
    std::vector<Vec2> sides{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (std::holds_alternative<Rect>(shape))
        sides.insert(sides.begin(), {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}});

    const RoundedBox box = rounded_box(shape);
    const Vec2 half = ((box.max - box.min).rounded() * 0.5 + Vec2{box.radius, box.radius}) * camera.scale;
    const double least = least_standoff * camera.ui_scale;
    std::vector<Handle> handles;
    for (const Vec2 side : sides) {
        const WideVec place =
            WideVec(on_side(side.x, box.min.x, box.max.x), on_side(side.y, box.min.y, box.max.y)) +
            side * box.radius;
        const Vec2 standoff{side.x * std::max(least - half.x, 0.0), side.y * std::max(least - half.y, 0.0)};
        const Vec2 pixel = camera.to_screen(place) + standoff;
        if (boxes_meet({pixel, pixel}, {{0, 0}, camera.size})) handles.push_back({side, place, pixel});
    }
    return handles;
}

std::optional<Handle> handle_at(Vec2 pixel, const Shape& shape, const Camera& camera) {
    for (const Handle& handle : handles_of(shape, camera)) {
        const Vec2 offset = handle.pixel - pixel;
        if (std::max(std::abs(offset.x), std::abs(offset.y)) <= grab_radius * camera.ui_scale) return handle;
    }
    return std::nullopt;
}

Shape resized(const Shape& shape, Vec2 side, const WideVec& place) {
    return std::visit(Overloaded{[](Point point) -> Shape { return point; },
                                 [&](Rect rect) -> Shape {
                                     move_edge(rect.x, rect.w, side.x, place.x);
                                     move_edge(rect.y, rect.h, side.y, place.y);
                                     return rect;
                                 },
                                 [&](Circle circle) -> Shape {
                                     circle.r = std::abs(dot((place - position(circle)).rounded(), side));
                                     return circle;
                                 }},
                      shape);
}

}  // namespace graze
