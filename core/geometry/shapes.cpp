#include <graze/shapes.hpp>

#include <stdexcept>

#include "geometry/shape_tools.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

bool is_coordinate(double value) { return std::abs(value) <= max_magnitude; }
bool is_size(double value) { return value >= 0 && value <= max_magnitude; }

double rounded_down(Wide value) { return value.low < 0 ? next_double(value.high, -1) : value.high; }
double rounded_up(Wide value) { return value.low > 0 ? next_double(value.high, 1) : value.high; }

Bounds enclosing(const RoundedBox& box) {
    return {{rounded_down(box.min.x - box.radius), rounded_down(box.min.y - box.radius)},
            {rounded_up(box.max.x + box.radius), rounded_up(box.max.y + box.radius)}};
}

}  // namespace

bool is_valid(const Shape& shape) {
    const Vec2 place = position(shape);
    return is_coordinate(place.x) && is_coordinate(place.y) &&
           std::visit(Overloaded{[](const Point&) { return true; },
                                 [](const Rect& rect) { return is_size(rect.w) && is_size(rect.h); },
                                 [](const Circle& circle) { return is_size(circle.r); }},
                      shape);
}

void require_valid(const Shape& shape) {
    if (!is_valid(shape)) {
        throw std::invalid_argument("graze: a shape needs finite numbers within 1e18, and no negative size");
    }
}

Vec2 position(const Shape& shape) {
    return std::visit([](const auto& concrete) { return Vec2{concrete.x, concrete.y}; }, shape);
}

Shape placed_at(const Shape& shape, Vec2 place) {
    return std::visit(
        [place](auto concrete) -> Shape {
            concrete.x = place.x;
            concrete.y = place.y;
            return concrete;
        },
        shape);
}

Shape translated(const Shape& shape, Vec2 offset) { return placed_at(shape, position(shape) + offset); }

RoundedBox rounded_box(const Shape& shape) {
    const WideVec place = position(shape);
    return std::visit(Overloaded{[&](const Point&) {
                                     return RoundedBox{place, place, 0};
                                 },
                                 [&](const Rect& rect) {
                                     return RoundedBox{place, place + WideVec(rect.w, rect.h), 0};
                                 },
                                 [&](const Circle& circle) {
                                     return RoundedBox{place, place, circle.r};
                                 }},
                      shape);
}

Bounds bounds(const Shape& shape) { return enclosing(rounded_box(shape)); }

Bounds inflated(const Bounds& box, double margin) { return enclosing({box.min, box.max, margin}); }

}  // namespace graze
