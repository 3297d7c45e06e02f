#include "audit/cases/case_numbers.hpp"

#include "audit/cases/skeleton.hpp"

namespace graze {
namespace {

constexpr int finest_denominator = 8;
constexpr int not_plain = 2 * finest_denominator;
constexpr double largest_plain_numerator = 2048;

int denominator_of(double value, double slack = 0) {
    int denominator = 1;
    while (denominator < not_plain && std::abs(value * denominator - std::round(value * denominator)) > slack)
        denominator *= 2;
    return denominator;
}

int denominator_of(const Shape& shape) {
    int place = 1;
    int rest = 1;
    for_each_number(shape, [&](double value, Measure measure) {
        int& most = measure == Measure::x || measure == Measure::y ? place : rest;
        most = std::max(most, denominator_of(value));
    });
    if (place > 1 && std::holds_alternative<RotatedRect>(shape)) {
        constexpr double rounding_of_corners = 1e-10;
        const Vec2 centre = Skeleton(shape).centre();
        place = std::min(place, std::max(denominator_of(centre.x, rounding_of_corners),
                                         denominator_of(centre.y, rounding_of_corners)));
    }
    return std::max(place, rest);
}

Form form_of_polygon(const Shape& shape, Operand kind) {
    const Skeleton outline(shape);
    const std::size_t count = outline.points.size();
    if ((kind == Operand::triangle && count != 3) || self_crossing(shape)) return Form::unfit;
    if (kind != Operand::polygon && outline.is_concave()) return Form::unfit;
    for (std::size_t index = 0; index < count; ++index) {
        const auto [from, to] = outline.edge(index);
        const bool is_straight = cross(to - from, outline.points[(index + 2) % count] - to) == 0;
        // A repeated point could hide a turn the other way from `is_concave`.
        if (from == to && kind == Operand::convex &&
            Skeleton(Polygon{convex_hull_of(outline.points)}).signed_area() !=
                std::abs(outline.signed_area()))
            return Form::unfit;
        if (from == to || (is_straight && kind != Operand::polygon)) return Form::degenerate;
    }
    return outline.signed_area() == 0 ? Form::degenerate : Form::proper;
}

}  // namespace

ShapePair scaled_case(const ShapePair& pair, double factor) {
    return with_numbers(pair, [factor](double value, Measure) { return value * factor; });
}

ShapePair shifted_case(const ShapePair& pair, Vec2 offset) {
    return with_shapes(pair, [offset](const Shape& shape) { return translated(shape, offset); });
}

Bounds bounds_of_case(const ShapePair& pair) {
    Bounds box = bounds(pair.a);
    if (pair.move) box = united(box, {box.min + *pair.move, box.max + *pair.move});
    for (const Shape& shape : obstacles_of(pair)) box = united(box, bounds(shape));
    return box;
}

double extent_of(const ShapePair& pair) {
    const Bounds box = bounds_of_case(pair);
    return std::max(box.max.x - box.min.x, box.max.y - box.min.y);
}

double magnitude_of(const ShapePair& pair) {
    const Bounds box = bounds_of_case(pair);
    return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
}

bool is_turned(const ShapePair& pair) {
    const auto turned = [](const Shape& shape) {
        const auto* rect = std::get_if<RotatedRect>(&shape);
        return rect != nullptr && rect->angle != 0;
    };
    return turned(pair.a) || std::ranges::any_of(obstacles_of(pair), turned);
}

int denominator_of(const ShapePair& pair) {
    int denominator = denominator_of(pair.a);
    for (const Shape& shape : obstacles_of(pair)) denominator = std::max(denominator, denominator_of(shape));
    if (pair.move)
        denominator = std::max({denominator, denominator_of(pair.move->x), denominator_of(pair.move->y)});
    return denominator == not_plain ? 0 : denominator;
}

bool is_plain(const ShapePair& pair) {
    const int denominator = denominator_of(pair);
    return denominator != 0 && magnitude_of(pair) * denominator <= largest_plain_numerator;
}

Form form_of(const Shape& shape, Operand kind) {
    if (!is_valid(shape)) return Form::unfit;
    if (std::holds_alternative<Polygon>(shape)) return form_of_polygon(shape, kind);
    bool has_zero = false;
    for_each_number(shape,
                    [&](double value, Measure measure) { has_zero |= is_size(measure) && value == 0; });
    if (const auto* segment = std::get_if<Segment>(&shape)) has_zero |= segment->from == segment->to;
    if (const auto* capsule = std::get_if<Capsule>(&shape)) has_zero |= capsule->from == capsule->to;
    return has_zero ? Form::degenerate : Form::proper;
}

Form form_of(const ShapePair& pair, OperandPair kinds) {
    Form form = form_of(pair.a, kinds.a);
    for (const Shape& shape : obstacles_of(pair)) form = std::max(form, form_of(shape, kinds.b));
    if (pair.move) form = std::max(form, form_of(Segment{{}, *pair.move}, Operand::segment));
    return form;
}

}  // namespace graze
