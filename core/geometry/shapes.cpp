#include <stdexcept>

#include "geometry/corners.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

template <class T>
concept Placed = requires(T shape) {
    shape.x;
};
template <class T>
concept TwoEnded = requires(T shape) {
    shape.from;
};
template <class T>
concept Listed = requires(T shape) {
    shape.points;
};

bool is_coordinate(double value) { return std::abs(value) <= max_magnitude; }
bool is_size(double value) { return value >= 0 && value <= max_magnitude; }
bool is_place(Vec2 place) { return is_coordinate(place.x) && is_coordinate(place.y); }

bool are_places(const std::vector<Vec2>& points, std::size_t fewest) {
    return points.size() >= fewest && std::ranges::all_of(points, is_place);
}

double rounded_down(DoubleDouble value) { return value.low < 0 ? next_double(value.high, -1) : value.high; }
double rounded_up(DoubleDouble value) { return value.low > 0 ? next_double(value.high, 1) : value.high; }

double sum_rounded_down(double a, double b) { return rounded_down(DoubleDouble::sum(a, b)); }
double sum_rounded_up(double a, double b) { return rounded_up(DoubleDouble::sum(a, b)); }

inline Bounds enclosing(const DoubleDoubleVec& min, const DoubleDoubleVec& max) {
    return {{rounded_down(min.x), rounded_down(min.y)}, {rounded_up(max.x), rounded_up(max.y)}};
}

template <class Points>
Bounds box_of_points(const Points& points) {
    if (points.empty()) return {};
    Bounds box = box_at(points.front());
    for (const auto& point : points) box = united(box, enclosing(point, point));
    return box;
}

Bounds ellipse_bounds(const Ellipse& ellipse) {
    const Vec2 axis = heading(ellipse.angle).rounded();
    Vec2 half{std::hypot(ellipse.rx * axis.x, ellipse.ry * axis.y),
              std::hypot(ellipse.rx * axis.y, ellipse.ry * axis.x)};
    if (ellipse.rx == ellipse.ry) {
        half = {ellipse.rx, ellipse.rx};
    } else if (axis.x != 0 && axis.y != 0) {
        // Room for the rounding of its polygon's corners.
        half = half + Vec2{ulp(half.x), ulp(half.y)} * 8;
    }
    const DoubleDoubleVec centre{ellipse.x, ellipse.y};
    return enclosing(centre - half, centre + half);
}

template <class Move>
Shape with_each_point(Shape shape, const Move& move) {
    std::visit(Overloaded{[&](Placed auto& placed) {
                              const Vec2 place = move(Vec2{placed.x, placed.y});
                              placed.x = place.x;
                              placed.y = place.y;
                          },
                          [&](TwoEnded auto& line) {
                              line.from = move(line.from);
                              line.to = move(line.to);
                          },
                          [&](Listed auto& list) {
                              for (Vec2& point : list.points) point = move(point);
                          }},
               shape);
    return shape;
}

}  // namespace

bool is_valid(const Shape& shape) {
    return std::visit(
        Overloaded{
            [](const Point& s) {
                return is_place({s.x, s.y});
            },
            [](const Rect& s) {
                return is_place({s.x, s.y}) && is_size(s.w) && is_size(s.h);
            },
            [](const Circle& s) {
                return is_place({s.x, s.y}) && is_size(s.r);
            },
            [](const Segment& s) { return is_place(s.from) && is_place(s.to); },
            [](const Capsule& s) { return is_place(s.from) && is_place(s.to) && is_size(s.r); },
            [](const Polygon& s) { return are_places(s.points, 3); },
            [](const Polyline& s) { return are_places(s.points, 2); },
            [](const RotatedRect& s) {
                return is_place({s.x, s.y}) && is_size(s.w) && is_size(s.h) && is_coordinate(s.angle);
            },
            [](const Ellipse& s) {
                return is_place({s.x, s.y}) && is_size(s.rx) && is_size(s.ry) && is_coordinate(s.angle);
            }},
        shape);
}

void require_valid(const Shape& shape) {
    if (!is_valid(shape)) {
        throw std::invalid_argument(
            "graze: a shape needs finite numbers within 1e18, no negative size, and enough points");
    }
    if (!is_classic(shape) && self_crossing(shape))
        throw std::invalid_argument("graze: the polygon crosses itself");
}

bool is_approximate(const Shape& shape) {
    const auto* ellipse = std::get_if<Ellipse>(&shape);
    return ellipse != nullptr && ellipse->rx != ellipse->ry;
}

std::vector<Vec2> points_of(const Shape& shape) {
    using Points = std::vector<Vec2>;
    return std::visit(Overloaded{[](const Placed auto&) { return Points(); },
                                 [](const TwoEnded auto& line) {
                                     return Points{line.from, line.to};
                                 },
                                 [](const Listed auto& list) { return list.points; }},
                      shape);
}

Shape with_points(Shape shape, std::vector<Vec2> points) {
    std::visit(Overloaded{[](Placed auto&) {},
                          [&](TwoEnded auto& line) {
                              line.from = points.front();
                              line.to = points.back();
                          },
                          [&](Listed auto& list) { list.points = std::move(points); }},
               shape);
    return shape;
}

Vec2 position(const Shape& shape) {
    return std::visit(Overloaded{[](const Placed auto& placed) {
                                     return Vec2{placed.x, placed.y};
                                 },
                                 [](const TwoEnded auto& line) { return line.from; },
                                 [](const Listed auto& list) { return list.points.front(); }},
                      shape);
}

Shape placed_at(const Shape& shape, Vec2 place) {
    const Vec2 start = position(shape);
    return with_each_point(shape, [&](Vec2 point) {
        return point == start ? place : (DoubleDoubleVec(point) - start + place).rounded();
    });
}

Shape translated(const Shape& shape, Vec2 offset) {
    return with_each_point(shape, [offset](Vec2 point) { return point + offset; });
}

RoundedBox rounded_box(const Shape& shape) {
    const DoubleDoubleVec place = position(shape);
    if (const auto* rect = std::get_if<Rect>(&shape))
        return {place, place + DoubleDoubleVec(rect->w, rect->h)};
    if (const auto* circle = std::get_if<Circle>(&shape)) return {place, place, circle->r};
    const Bounds box = bounds(shape);
    return {box.min, box.max};
}

Bounds box_at(const DoubleDoubleVec& place) { return enclosing(place, place); }

Bounds bounds(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Point& s) {
                       return Bounds{{s.x, s.y}, {s.x, s.y}};
                   },
                   [](const Rect& s) {
                       return Bounds{{s.x, s.y}, {sum_rounded_up(s.x, s.w), sum_rounded_up(s.y, s.h)}};
                   },
                   [](const Circle& s) {
                       return inflated({{s.x, s.y}, {s.x, s.y}}, s.r);
                   },
                   [](const Segment& s) { return box_between(s.from, s.to); },
                   [](const Capsule& s) { return inflated(box_between(s.from, s.to), s.r); },
                   [](const Listed auto& s) { return box_of_points(s.points); },
                   [](const RotatedRect& s) { return box_of_points(corners_of(s)); },
                   [](const Ellipse& s) { return ellipse_bounds(s); }},
        shape);
}

Bounds inflated(const Bounds& box, double margin) {
    if (margin == 0) return box;
    return {{sum_rounded_down(box.min.x, -margin), sum_rounded_down(box.min.y, -margin)},
            {sum_rounded_up(box.max.x, margin), sum_rounded_up(box.max.y, margin)}};
}

}  // namespace graze
