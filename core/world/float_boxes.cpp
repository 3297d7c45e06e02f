#include "world/float_boxes.hpp"

#include <array>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// `side` is -1 or 1. The margin covers the rounding of `value` to a double and then to a float.
float pushed_out(double value, double side) {
    return static_cast<float>(value + side * (std::abs(value) * 0x1p-23 + 1e-37));
}

FloatBox around(const Bounds& box, FloatBox::Kind kind, std::uint32_t index) {
    return {pushed_out(box.min.x, -1), pushed_out(box.max.x, 1), pushed_out(box.min.y, -1),
            pushed_out(box.max.y, 1), kind << FloatBox::kind_shift | index};
}

FloatBox float_box(const Rect& rect, std::uint32_t index) {
    const DoubleDouble right = DoubleDouble::sum(rect.x, rect.w);
    const DoubleDouble bottom = DoubleDouble::sum(rect.y, rect.h);
    const Bounds box{{rect.x, rect.y}, {right.high, bottom.high}};
    const FloatBox plain{static_cast<float>(box.min.x), static_cast<float>(box.max.x),
                         static_cast<float>(box.min.y), static_cast<float>(box.max.y),
                         FloatBox::exact_rect << FloatBox::kind_shift | index};
    const bool is_exact = right.low == 0 && bottom.low == 0 &&
                          box == Bounds{{plain.min_x, plain.min_y}, {plain.max_x, plain.max_y}};
    return is_exact ? plain : around(box, FloatBox::rect, index);
}

FloatBox float_box(const Circle& circle, std::uint32_t index) {
    return around({{circle.x - circle.r, circle.y - circle.r}, {circle.x + circle.r, circle.y + circle.r}},
                  FloatBox::circle, index);
}

}  // namespace

void make_float_boxes(const ShapeList& shapes, std::span<FloatBox> boxes) {
    constexpr std::size_t block = 256;
    for (std::size_t start = 0; start < shapes.size(); start += block) {
        std::array<ShapeId, block> rects;
        std::array<ShapeId, block> circles;
        std::size_t rect_count = 0;
        std::size_t circle_count = 0;
        FloatBox* next = &boxes[start];
        for (std::size_t place = start; place < std::min(start + block, shapes.size()); ++place) {
            const ShapeId id = shapes.id_at(place);
            const std::size_t is_rect = std::holds_alternative<Rect>(shapes[id]) ? 1 : 0;
            const std::size_t is_circle = std::holds_alternative<Circle>(shapes[id]) ? 1 : 0;
            rects[rect_count] = circles[circle_count] = id;
            rect_count += is_rect;
            circle_count += is_circle;
            if (is_rect + is_circle == 0) *next++ = around(bounds(shapes[id]), FloatBox::any, id);
        }
        for (const ShapeId id : std::span(rects).first(rect_count))
            *next++ = float_box(std::get<Rect>(shapes[id]), id);
        for (const ShapeId id : std::span(circles).first(circle_count))
            *next++ = float_box(std::get<Circle>(shapes[id]), id);
    }
}

}  // namespace graze
