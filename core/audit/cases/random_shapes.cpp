#include "audit/cases/random_shapes.hpp"

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"

namespace graze {
namespace {

std::vector<Vec2> scattered_points(int count, Vec2 room, CaseDice& dice) {
    std::vector<Vec2> points(count);
    for (Vec2& point : points) point = dice.within({}, room);
    return points;
}

/// An outline that games are full of, stretched unevenly. Several cannot be seen whole from any one point.
std::vector<Vec2> stock_outline(bool may_be_concave, Vec2 room, CaseDice& dice) {
    constexpr std::size_t convex_count = 4;
    static const std::vector<std::vector<Vec2>> outlines{
        {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
        {{1, 0}, {2, 1}, {1, 2}, {0, 1}},
        {{1, 0}, {2, 0}, {3, 1}, {2, 2}, {1, 2}, {0, 1}},
        {{1, 0}, {2, 0}, {3, 1}, {3, 2}, {2, 3}, {1, 3}, {0, 2}, {0, 1}},
        {{0, 0}, {1, 1}, {2, 0}, {1, 3}},                                                  // A dart
        {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}, {0, 2}},                                  // L
        {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 0}, {3, 0}, {3, 2}, {0, 2}},                  // U
        {{0, 0}, {1, 1}, {2, 0}, {3, 1}, {4, 0}, {4, 2}, {0, 2}},                          // A crown
        {{0, 0}, {2, 0}, {2, 2}, {3, 2}, {3, 3}, {1, 3}, {1, 1}, {0, 1}},                  // Z
        {{0, 0}, {4, 0}, {4, 4}, {1, 4}, {1, 2}, {2, 2}, {2, 3}, {3, 3}, {3, 1}, {0, 1}},  // A hook
    };
    std::vector<Vec2> points = outlines[dice.below(may_be_concave ? outlines.size() : convex_count)];
    for (const Axis axis : {Axis::x, Axis::y}) {
        double steps = 1;
        for (const Vec2& point : points) steps = std::max(steps, along(point, axis));
        std::array<double, 5> lines{};
        for (std::size_t line = 1; line < lines.size(); ++line)
            lines[line] = lines[line - 1] + dice.between(1, std::max(1.0, 1.5 * along(room, axis) / steps));
        const bool mirrored = dice.one_in(2);
        for (Vec2& point : points) {
            const double line = mirrored ? steps - along(point, axis) : along(point, axis);
            along(point, axis) = lines.at(static_cast<std::size_t>(line));
        }
    }
    if (dice.one_in(2)) {
        for (Vec2& point : points) std::swap(point.x, point.y);
    }
    return points;
}

/// Scattered points, joined from left to right above a line and back below it.
std::vector<Vec2> jagged_outline(Vec2 room, CaseDice& dice) {
    std::vector<Vec2> points = scattered_points(4 + dice.below(5), room, dice);
    const Axis axis = dice.one_in(2) ? Axis::x : Axis::y;
    std::ranges::stable_sort(points, {}, [axis](const Vec2& point) { return along(point, axis); });
    const Vec2 first = points.front();
    const Vec2 last = points.back();
    const auto below = std::stable_partition(
        points.begin(), points.end(), [&](Vec2 point) { return cross(last - first, point - first) <= 0; });
    std::reverse(below, points.end());
    return points;
}

Polygon random_polygon(Operand kind, Vec2 room, CaseDice& dice) {
    std::vector<Vec2> points;
    if (kind == Operand::triangle) {
        points = scattered_points(3, room, dice);
        if (dice.one_in(4)) points[1] = {points[0].x, points[2].y};
    } else if (dice.one_in(3)) {
        points = stock_outline(kind == Operand::polygon, room, dice);
    } else if (kind == Operand::polygon && !dice.one_in(4)) {
        points = jagged_outline(room, dice);
    } else {
        points = convex_hull_of(scattered_points(dice.one_in(16) ? 40 : 3 + dice.below(6), room, dice));
    }
    if (dice.one_in(2)) std::ranges::reverse(points);
    std::rotate(points.begin(), points.begin() + static_cast<std::ptrdiff_t>(dice.below(points.size())),
                points.end());
    return {points};
}

Segment random_segment(Vec2 room, CaseDice& dice) {
    Segment segment{dice.within({}, room), dice.within({}, room)};
    if (dice.one_in(4)) {
        const Axis level = dice.one_in(2) ? Axis::x : Axis::y;
        along(segment.to, level) = along(segment.from, level);
    }
    return segment;
}

Shape random_turned_rect(Vec2 size, CaseDice& dice) {
    const double angle = dice.one_in(8)   ? 0
                         : dice.one_in(2) ? 15 * dice.between(-12, 23)
                                          : dice.between(-180, 359);
    const Shape rect = RotatedRect{0, 0, size.x, size.y, angle};
    const Vec2 offset = size * 0.5 - Skeleton(rect).centre();
    // Code that takes a centre sees plain numbers only if it is the centre that is on the grid.
    return translated(rect, dice.one_in(3) ? offset : Vec2{std::round(offset.x), std::round(offset.y)});
}

Shape any_shape(Operand kind, Vec2 room, CaseDice& dice) {
    const Vec2 size = dice.within({std::ceil(room.x / 4), std::ceil(room.y / 4)}, room);
    const double radius = std::ceil(std::min(size.x, size.y) / 2);
    switch (kind) {
        case Operand::point: return Point{size.x, size.y};
        case Operand::rect: return Rect{0, 0, size.x, size.y};
        case Operand::circle: return Circle{radius, radius, radius};
        case Operand::segment: return random_segment(room, dice);
        case Operand::capsule: {
            const Segment spine = random_segment(room, dice);
            return Capsule{spine.from, spine.to, dice.between(1, radius)};
        }
        case Operand::obb: return random_turned_rect(size, dice);
        case Operand::triangle:
        case Operand::convex:
        case Operand::polygon: break;
    }
    return random_polygon(kind, room, dice);
}

}  // namespace

std::uint64_t CaseDice::next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

double CaseDice::between(double low, double high) {
    const double first = std::floor(low);
    return first + std::floor(fraction() * (std::ceil(high) - first + 1));
}

Vec2 CaseDice::within(Vec2 low, Vec2 high) { return {between(low.x, high.x), between(low.y, high.y)}; }

Shape random_shape(Operand kind, Vec2 room, CaseDice& dice) {
    for (;;) {
        Shape shape = any_shape(kind, room, dice);
        if (form_of(shape, kind) == Form::proper) return shape;
    }
}

Shape made_degenerate(Shape shape, Operand kind, CaseDice& dice) {
    std::vector<Vec2> points = points_of(shape);
    if (points.empty() || (kind == Operand::capsule && dice.one_in(2))) {
        for_each_number(shape, [&](double& value, Measure measure) {
            if (is_size(measure) && (measure == Measure::radius || !dice.one_in(3))) value = 0;
        });
        return shape;
    }
    const std::size_t corner = dice.below(points.size());
    const Vec2 repeated = points[corner];
    const Vec2 next = points[(corner + 1) % points.size()];
    if (kind == Operand::convex || kind == Operand::polygon) {
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(corner) + 1,
                      dice.one_in(2) ? repeated : (repeated + next) * 0.5);
    } else if (kind == Operand::triangle && dice.one_in(2)) {
        points[(corner + 2) % 3] = next * 2 - repeated;
    } else {
        points[corner] = next;
    }
    return with_points(std::move(shape), std::move(points));
}

}  // namespace graze
