#include "code/reader/shape_numbers.hpp"

#include <algorithm>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

double number_as_held(const Program& program, std::size_t slot, double number, double scale = 1) {
    Trouble trouble = Trouble::none;
    const Value value = converted({ValueType::f64, 0, number / scale}, program.held_types.at(slot), trouble);
    return trouble == Trouble::none ? std::clamp(value.real * scale, -max_magnitude, max_magnitude) : 0;
}

Shape held_on_side(const Program& program, const Shape& shape, std::size_t side) {
    const std::size_t first = slots_per_shape * side;
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        Polygon held = *polygon;
        for (Vec2& point : held.points)
            point = {number_as_held(program, first, point.x), number_as_held(program, first + 1, point.y)};
        return held;
    }
    auto [held, count] = numbers_of(shape, program.source);
    for (std::size_t index = 0; index < count; ++index) {
        const double scale = index >= 2 && program.is_held_by_half.at(side) ? 2 : 1;
        held.at(index) = number_as_held(program, first + index, held.at(index), scale);
    }
    const double part = program.source.anchor == Anchor::centre ? 0.5 : 0;
    if (std::holds_alternative<Rect>(shape))
        return Rect{held[0] - held[2] * part, held[1] - held[3] * part, held[2], held[3]};
    const double back = program.source.circle_anchor == Anchor::corner ? held[2] : 0;
    if (std::holds_alternative<Circle>(shape)) return Circle{held[0] + back, held[1] + back, held[2]};
    if (std::holds_alternative<Segment>(shape)) return Segment{{held[0], held[1]}, {held[2], held[3]}};
    if (std::holds_alternative<Capsule>(shape))
        return Capsule{{held[0], held[1]}, {held[2], held[3]}, held[4]};
    return Point{held[0], held[1]};
}

}  // namespace

ShapeNumbers numbers_of(const Shape& shape, const FormulaSource& source) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const double part = source.anchor == Anchor::centre ? 0.5 : 0;
        return {{rect->x + rect->w * part, rect->y + rect->h * part, rect->w, rect->h}, 4};
    }
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        const double back = source.circle_anchor == Anchor::corner ? circle->r : 0;
        return {{circle->x - back, circle->y - back, circle->r}, 3};
    }
    if (const auto* line = std::get_if<Segment>(&shape))
        return {{line->from.x, line->from.y, line->to.x, line->to.y}, 4};
    if (const auto* capsule = std::get_if<Capsule>(&shape))
        return {{capsule->from.x, capsule->from.y, capsule->to.x, capsule->to.y, capsule->r}, 5};
    if (const auto* polygon = std::get_if<Polygon>(&shape);
        polygon != nullptr && polygon->points.size() >= 3) {
        const std::vector<Vec2>& points = polygon->points;
        return {{points[0].x, points[0].y, points[1].x, points[1].y, points[2].x, points[2].y}, 6};
    }
    return {{position(shape).x, position(shape).y}, 2};
}

Shape as_held(const Program& program, const Shape& shape) {
    const std::array<Shape, 2> blanks = blank_pair(program.source.pair);
    // Where both shapes are of one type, it must fit in either's place.
    Shape held = blanks[0].index() == shape.index() ? held_on_side(program, shape, 0) : shape;
    return blanks[1].index() == shape.index() ? held_on_side(program, held, 1) : held;
}

Vec2 move_as_held(const Program& program, Vec2 move) {
    return {number_as_held(program, 2, move.x), number_as_held(program, 3, move.y)};
}

}  // namespace graze
