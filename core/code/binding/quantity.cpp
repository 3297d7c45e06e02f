#include "code/binding/quantity.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "code/languages/patterns.hpp"
#include "numeric/number_text.hpp"

namespace graze::usercode {
namespace {

using Value = std::optional<double>;
using M = const Measures&;
using Index = std::size_t;

constexpr double radians_per_degree = std::numbers::pi / 180;

constexpr std::string_view any_shape = "point rect circle segment capsule triangle convex polygon obb";
constexpr std::string_view placed = "point rect circle obb";
constexpr std::string_view sized = "rect circle segment capsule triangle convex polygon obb";
constexpr std::string_view two_ends = "segment capsule";
constexpr std::string_view two_points = "segment capsule triangle convex polygon obb rect";
constexpr std::string_view three_points = "triangle convex polygon obb rect";
constexpr std::string_view four_points = "convex polygon obb rect";

template <Index Number, double Vec2::*Axis>
Value coordinate(M shape, Index /*point*/) {
    return Number < shape.points.size() ? Value(shape.points[Number].*Axis) : std::nullopt;
}

Value side_of(M shape, double factor) {
    return shape.size.x == shape.size.y ? Value(shape.size.x * factor) : std::nullopt;
}

Value in_cells(double place, double side) {
    return side > 0 && std::fmod(place, side) == 0 ? Value(place / side) : std::nullopt;
}

Value per_length(Vec2 vector, double part) {
    return vector == Vec2{} ? std::nullopt : Value(part / std::hypot(vector.x, vector.y));
}

Vec2 spine_of(M shape) { return shape.points.at(1) - shape.points[0]; }

double length_of_spine(M shape) { return std::hypot(spine_of(shape).x, spine_of(shape).y); }

double turn_of_spine(M shape) { return std::atan2(spine_of(shape).y, spine_of(shape).x); }

/// The direction of a box's own x axis, exact at multiples of 90 degrees.
Vec2 turned_axis(double degrees) {
    const Vec2 axis{std::cos(degrees * radians_per_degree), std::sin(degrees * radians_per_degree)};
    return std::fmod(degrees, 90) == 0 ? Vec2{std::round(axis.x), std::round(axis.y)} : axis;
}

Vec2 edge_from(M shape, Index point) {
    return shape.points.at((point + 1) % shape.points.size()) - shape.points.at(point);
}

/// Outwards, for either winding.
Vec2 normal_from(M shape, Index point) {
    double area = 0;
    for (Index i = 0; i < shape.points.size(); ++i) {
        const Vec2 from = shape.points[i] - shape.points[0];
        area += from.x * edge_from(shape, i).y - from.y * edge_from(shape, i).x;
    }
    const Vec2 edge = edge_from(shape, point);
    return Vec2{edge.y, -edge.x} * (area < 0 ? -1 : 1);
}

constexpr std::array measure_table{
    Measure{"x", "x of a point, a circle's centre or a rect's first corner", placed,
            [](M m, Index) -> Value { return m.position.x; }},
    Measure{"y", "y of a point, a circle's centre or a rect's first corner", placed,
            [](M m, Index) -> Value { return m.position.y; }},
    Measure{"cx", "x of the centre", any_shape, [](M m, Index) -> Value { return m.centre.x; }},
    Measure{"cy", "y of the centre", any_shape, [](M m, Index) -> Value { return m.centre.y; }},
    Measure{"min_x", "the least x", sized, [](M m, Index) -> Value { return m.min.x; }},
    Measure{"min_y", "the least y", sized, [](M m, Index) -> Value { return m.min.y; }},
    Measure{"max_x", "the greatest x", sized, [](M m, Index) -> Value { return m.max.x; }},
    Measure{"max_y", "the greatest y", sized, [](M m, Index) -> Value { return m.max.y; }},
    Measure{"w", "the width", sized, [](M m, Index) -> Value { return m.size.x; }},
    Measure{"h", "the height", sized, [](M m, Index) -> Value { return m.size.y; }},
    Measure{"half_w", "half the width", sized, [](M m, Index) -> Value { return m.size.x / 2; }},
    Measure{"half_h", "half the height", sized, [](M m, Index) -> Value { return m.size.y / 2; }},
    Measure{"side", "the side of a square", "rect obb", [](M m, Index) { return side_of(m, 1); }},
    Measure{"half_side", "half the side of a square", "rect obb", [](M m, Index) { return side_of(m, 0.5); }},
    Measure{"column", "the least x, counted in widths", "rect",
            [](M m, Index) { return in_cells(m.min.x, m.size.x); }},
    Measure{"row", "the least y, counted in heights", "rect",
            [](M m, Index) { return in_cells(m.min.y, m.size.y); }},
    Measure{"r", "the radius", "circle capsule", [](M m, Index) -> Value { return m.radius; }},
    Measure{"diameter", "twice the radius", "circle capsule",
            [](M m, Index) -> Value { return 2 * m.radius; }},
    Measure{"r_squared", "the radius squared", "circle capsule",
            [](M m, Index) -> Value { return m.radius * m.radius; }},
    Measure{"radians", "the turn from +x towards +y, in radians", "obb",
            [](M m, Index) -> Value { return m.degrees * radians_per_degree; }},
    Measure{"degrees", "the turn from +x towards +y, in degrees", "obb",
            [](M m, Index) -> Value { return m.degrees; }},
    Measure{"unit_x", "x of the axis along its width: the turn's cosine", "obb",
            [](M m, Index) -> Value { return turned_axis(m.degrees).x; }},
    Measure{"unit_y", "y of the axis along its width: the turn's sine", "obb",
            [](M m, Index) -> Value { return turned_axis(m.degrees).y; }},
    Measure{"across_x", "x of the axis along its height", "obb",
            [](M m, Index) -> Value { return -turned_axis(m.degrees).y; }},
    Measure{"across_y", "y of the axis along its height", "obb",
            [](M m, Index) -> Value { return turned_axis(m.degrees).x; }},
    Measure{"x1", "x of the first point", two_points, coordinate<0, &Vec2::x>},
    Measure{"y1", "y of the first point", two_points, coordinate<0, &Vec2::y>},
    Measure{"x2", "x of the second point", two_points, coordinate<1, &Vec2::x>},
    Measure{"y2", "y of the second point", two_points, coordinate<1, &Vec2::y>},
    Measure{"x3", "x of the third point", three_points, coordinate<2, &Vec2::x>},
    Measure{"y3", "y of the third point", three_points, coordinate<2, &Vec2::y>},
    Measure{"x4", "x of the fourth point", four_points, coordinate<3, &Vec2::x>},
    Measure{"y4", "y of the fourth point", four_points, coordinate<3, &Vec2::y>},
    Measure{"dx", "x from the first end to the second", two_ends,
            [](M m, Index) -> Value { return spine_of(m).x; }},
    Measure{"dy", "y from the first end to the second", two_ends,
            [](M m, Index) -> Value { return spine_of(m).y; }},
    Measure{"length", "the distance between the ends", two_ends,
            [](M m, Index) -> Value { return length_of_spine(m); }},
    Measure{"half_length", "half the distance between the ends", two_ends,
            [](M m, Index) -> Value { return length_of_spine(m) / 2; }},
    Measure{"spine_w", "the width without the caps", "capsule",
            [](M m, Index) -> Value { return std::abs(spine_of(m).x); }},
    Measure{"spine_h", "the height without the caps", "capsule",
            [](M m, Index) -> Value { return std::abs(spine_of(m).y); }},
    Measure{"span", "the length with both caps", "capsule",
            [](M m, Index) -> Value { return length_of_spine(m) + 2 * m.radius; }},
    Measure{"half_span", "half the length with both caps", "capsule",
            [](M m, Index) -> Value { return length_of_spine(m) / 2 + m.radius; }},
    Measure{"unit_x", "x of the way to the second end, at length 1", two_ends,
            [](M m, Index) { return per_length(spine_of(m), spine_of(m).x); }},
    Measure{"unit_y", "y of the way to the second end, at length 1", two_ends,
            [](M m, Index) { return per_length(spine_of(m), spine_of(m).y); }},
    Measure{"radians", "the turn from +x towards the second end, in radians", two_ends,
            [](M m, Index) -> Value { return turn_of_spine(m); }},
    Measure{"degrees", "the turn from +x towards the second end, in degrees", two_ends,
            [](M m, Index) -> Value { return turn_of_spine(m) / radians_per_degree; }},
    Measure{"xs", "x of each point, in a list", two_points,
            [](M m, Index i) -> Value { return m.points.at(i).x; }},
    Measure{"ys", "y of each point, in a list", two_points,
            [](M m, Index i) -> Value { return m.points.at(i).y; }},
    Measure{"ring_xs", "x of each point, in a list that ends with the first again", three_points,
            [](M m, Index i) -> Value { return m.points.at(i).x; }},
    Measure{"ring_ys", "y of each point, in a list that ends with the first again", three_points,
            [](M m, Index i) -> Value { return m.points.at(i).y; }},
    Measure{"next_xs", "x of the point after each, in a list of edges", three_points,
            [](M m, Index i) -> Value { return m.points.at((i + 1) % m.points.size()).x; }},
    Measure{"next_ys", "y of the point after each, in a list of edges", three_points,
            [](M m, Index i) -> Value { return m.points.at((i + 1) % m.points.size()).y; }},
    Measure{"edge_xs", "x of the way from each point to the next", three_points,
            [](M m, Index i) -> Value { return edge_from(m, i).x; }},
    Measure{"edge_ys", "y of the way from each point to the next", three_points,
            [](M m, Index i) -> Value { return edge_from(m, i).y; }},
    Measure{"normal_xs", "x of each edge's outward normal, at length 1", three_points,
            [](M m, Index i) { return per_length(normal_from(m, i), normal_from(m, i).x); }},
    Measure{"normal_ys", "y of each edge's outward normal, at length 1", three_points,
            [](M m, Index i) { return per_length(normal_from(m, i), normal_from(m, i).y); }},
    Measure{"count", "how many points there are", two_points,
            [](M m, Index) -> Value { return static_cast<double>(m.points.size()); }},
    Measure{"coordinates", "twice the number of points", two_points,
            [](M m, Index) -> Value { return 2 * static_cast<double>(m.points.size()); }},
    // A move is measured as a point, a tile as a rect, and the solids as a point whose x is their number.
    Measure{"x", "x of A's move", "move", [](M m, Index) -> Value { return m.position.x; }},
    Measure{"y", "y of A's move", "move", [](M m, Index) -> Value { return m.position.y; }},
    Measure{"unit_x", "x of the move's direction, at length 1", "move",
            [](M m, Index) { return per_length(m.position, m.position.x); }},
    Measure{"unit_y", "y of the move's direction, at length 1", "move",
            [](M m, Index) { return per_length(m.position, m.position.y); }},
    Measure{"length", "the move's length", "move",
            [](M m, Index) -> Value { return std::hypot(m.position.x, m.position.y); }},
    Measure{"radians", "the move's turn from +x towards +y, in radians", "move",
            [](M m, Index) -> Value { return std::atan2(m.position.y, m.position.x); }},
    Measure{"degrees", "the move's turn from +x towards +y, in degrees", "move",
            [](M m, Index) -> Value { return std::atan2(m.position.y, m.position.x) / radians_per_degree; }},
    Measure{"column", "each solid tile's column, from 0", "tile",
            [](M m, Index) -> Value { return std::round(m.min.x / m.size.x); }},
    Measure{"row", "each solid tile's row, from 0", "tile",
            [](M m, Index) -> Value { return std::round(m.min.y / m.size.x); }},
    Measure{"column1", "each solid tile's column, from 1", "tile",
            [](M m, Index) -> Value { return std::round(m.min.x / m.size.x) + 1; }},
    Measure{"row1", "each solid tile's row, from 1", "tile",
            [](M m, Index) -> Value { return std::round(m.min.y / m.size.x) + 1; }},
    Measure{"x", "each solid tile's least x", "tile", [](M m, Index) -> Value { return m.min.x; }},
    Measure{"y", "each solid tile's least y", "tile", [](M m, Index) -> Value { return m.min.y; }},
    Measure{"size", "the side of a tile", "tile", [](M m, Index) -> Value { return m.size.x; }},
    Measure{"count", "how many solids there are", "solids", [](M m, Index) -> Value { return m.position.x; }},
};

std::vector<Vec2> box_corners(Vec2 corner, Vec2 size, double degrees) {
    const Vec2 axis = turned_axis(degrees);
    const Vec2 along = axis * size.x;
    const Vec2 across = Vec2{-axis.y, axis.x} * size.y;
    return {corner, corner + along, corner + along + across, corner + across};
}

}  // namespace

Measures::Measures(const Shape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        position = min = {rect->x, rect->y};
        size = {rect->w, rect->h};
        max = min + size;
        centre = min + size * 0.5;
        points = box_corners(min, size, 0);
        return;
    }
    if (const auto* box = std::get_if<RotatedRect>(&shape)) {
        position = {box->x, box->y};
        size = {box->w, box->h};
        degrees = box->angle;
        points = box_corners(position, size, degrees);
        centre = (points[0] + points[2]) * 0.5;
        min = centre - size * 0.5;
        max = centre + size * 0.5;
        return;
    }
    if (const auto* point = std::get_if<Point>(&shape)) points = {{point->x, point->y}};
    if (const auto* segment = std::get_if<Segment>(&shape)) points = {segment->from, segment->to};
    if (const auto* polygon = std::get_if<Polygon>(&shape)) points = polygon->points;
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        points = {{circle->x, circle->y}};
        radius = circle->r;
    }
    if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        points = {capsule->from, capsule->to};
        radius = capsule->r;
    }
    if (points.empty()) return;
    position = min = max = points[0];
    for (const Vec2 point : points) {
        min = {std::min(min.x, point.x), std::min(min.y, point.y)};
        max = {std::max(max.x, point.x), std::max(max.y, point.y)};
        centre = centre + point;
    }
    const auto count = static_cast<double>(points.size());
    centre = {centre.x / count, centre.y / count};
    size = max - min + Vec2{2 * radius, 2 * radius};
    min = min - Vec2{radius, radius};
    max = max + Vec2{radius, radius};
}

void Measures::shift(Vec2 offset) {
    for (Vec2* place : {&position, &min, &max, &centre}) *place = *place + offset;
    for (Vec2& point : points) point = point + offset;
}

std::span<const Measure> all_measures() { return measure_table; }

std::optional<Quantity> quantity_named(std::string_view text, OperandPair pair) {
    std::string name = folded(text);
    std::erase(name, ' ');
    if (name == "true" || name == "false") return Quantity{.factor = name == "true" ? 1.0 : 0.0};
    if (const auto number = parse_number(name)) return Quantity{.factor = *number};
    const auto sum = groups_of(R"(^(.*[a-z]\.\w+)(?:\+|(?=-))(-?[\d.]+)$)", name);
    const std::optional<double> addend = sum.empty() ? 0.0 : parse_number(sum[1]);
    if (!sum.empty()) name = sum[0];
    const std::size_t times = name.find('*');
    const bool negated = name.starts_with('-');
    const std::optional<double> factor = times != std::string::npos ? parse_number(name.substr(0, times))
                                                                    : std::optional(negated ? -1.0 : 1.0);
    const std::string rest = name.substr(times != std::string::npos ? times + 1 : negated ? 1 : 0);
    const std::size_t dot = rest.find('.');
    const auto side = static_cast<std::size_t>(std::ranges::find(subject_names, rest.substr(0, dot)) -
                                               subject_names.begin());
    if (!factor || !addend || dot == std::string::npos || side == subject_names.size()) return std::nullopt;
    for (const Measure& measure : measure_table) {
        if (measure.name == rest.substr(dot + 1) && has_measure(side, measure, pair))
            return Quantity{&measure, side, *factor, *addend};
    }
    return std::nullopt;
}

bool has_measure(std::size_t subject, const Measure& measure, OperandPair pair) {
    const bool is_shape = subject == of_a || subject == of_b || subject == of_end;
    return is_among(is_shape ? graze::name(subject == of_b ? pair.b : pair.a) : subject_names.at(subject),
                    measure.operands);
}

Stance stance_of(Operand operand, const std::vector<std::string_view>& given) {
    const auto has = [&](std::string_view names) {
        return std::ranges::any_of(given, [&](std::string_view name) { return is_among(name, names); });
    };
    if (operand != Operand::capsule || has("x1 x2 dx xs unit_x radians degrees")) return Stance::any;
    if (has("h half_h spine_h")) return Stance::upright;
    return has("w half_w spine_w") ? Stance::flat : Stance::any;
}

std::vector<std::string> missing_from(Operand operand, const std::vector<std::string_view>& given) {
    const auto kinds = [&](std::initializer_list<std::string_view> groups) {
        return std::ranges::count_if(groups, [&](std::string_view group) {
            return std::ranges::any_of(given, [&](std::string_view name) { return is_among(name, group); });
        });
    };
    const auto places_x = kinds({"x min_x column", "cx", "max_x"});
    const auto places_y = kinds({"y min_y row", "cy", "max_y"});
    const auto first_two = kinds({"x1", "y1", "x2 dx", "y2 dy"});
    const bool has_list = kinds({"xs ring_xs", "ys ring_ys"}) == 2;
    const bool has_turn = kinds({"radians degrees"}) > 0 || kinds({"unit_x", "unit_y"}) == 2;
    const bool is_aimed = has_turn && kinds({"length half_length span half_span"}) > 0 &&
                          (kinds({"x1", "y1"}) == 2 || kinds({"cx", "cy"}) == 2);
    const bool is_level = stance_of(operand, given) != Stance::any && places_x > 0 && places_y > 0;
    const bool has_three = first_two == 4 && kinds({"x3", "y3"}) == 2;
    std::vector<std::string> missing;
    const auto need = [&](bool is_there, const char* what) {
        if (!is_there) missing.emplace_back(what);
    };
    const bool is_box = operand == Operand::rect || operand == Operand::obb;
    if (is_box && (has_list || has_three)) return missing;
    if (is_box || operand == Operand::point || operand == Operand::circle) {
        need(places_x > 0, "x");
        need(places_y > 0, "y");
    }
    if (is_box) {
        need(places_x > 1 || kinds({"w half_w side half_side"}) > 0, "width");
        need(places_y > 1 || kinds({"h half_h side half_side"}) > 0, "height");
    }
    if (operand == Operand::obb) need(has_turn, "angle");
    if (operand == Operand::circle)
        need(kinds({"r diameter r_squared w h half_w half_h"}) > 0 || kinds({"min_x", "max_x"}) == 2,
             "radius");
    if (operand == Operand::capsule) need(kinds({"r diameter r_squared"}) > 0, "radius");
    if (operand == Operand::segment || operand == Operand::capsule)
        need(has_list || first_two == 4 || is_aimed || is_level, "two ends");
    if (operand >= Operand::triangle && operand <= Operand::polygon) need(has_list || has_three, "points");
    return missing;
}

}  // namespace graze::usercode
