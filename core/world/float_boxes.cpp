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

void make_float_boxes(std::span<const Shape> shapes, std::span<FloatBox> boxes) {
    constexpr std::uint32_t block = 256;
    for (std::uint32_t start = 0; start < shapes.size(); start += block) {
        std::array<std::uint32_t, block> rects;
        std::array<std::uint32_t, block> circles;
        std::size_t rect_count = 0;
        std::size_t circle_count = 0;
        for (std::uint32_t index = start; index < std::min<std::size_t>(start + block, shapes.size());
             ++index) {
            const std::size_t is_rect = std::holds_alternative<Rect>(shapes[index]) ? 1 : 0;
            const std::size_t is_circle = std::holds_alternative<Circle>(shapes[index]) ? 1 : 0;
            rects[rect_count] = circles[circle_count] = index;
            rect_count += is_rect;
            circle_count += is_circle;
            if (is_rect + is_circle == 0) boxes[index] = around(bounds(shapes[index]), FloatBox::any, index);
        }
        for (const std::uint32_t index : std::span(rects).first(rect_count))
            boxes[index] = float_box(std::get<Rect>(shapes[index]), index);
        for (const std::uint32_t index : std::span(circles).first(circle_count))
            boxes[index] = float_box(std::get<Circle>(shapes[index]), index);
    }
}

}  // namespace graze
