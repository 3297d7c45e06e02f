#include "scene/shape_fields.hpp"

#include <fmt/core.h>

#include <array>

#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

struct Type {
    std::string_view name;
    Shape blank;
};

/// In the order of Shape's alternatives.
const std::array<Type, std::variant_size_v<Shape>>& types() {
    // Its size is deduced, so that a missing type does not compile.
    static const auto all = std::to_array<Type>({{"point", Point{}},
                                                 {"rect", Rect{}},
                                                 {"circle", Circle{}},
                                                 {"segment", Segment{}},
                                                 {"capsule", Capsule{}},
                                                 {"polygon", Polygon{{{}, {}, {}}}},
                                                 {"polyline", Polyline{{{}, {}}}},
                                                 {"rect", RotatedRect{}},
                                                 {"ellipse", Ellipse{}}});
    return all;
}

void add_point(std::vector<Field>& fields, Vec2& point) {
    const std::size_t number = fields.size() / 2 + 1;
    fields.push_back({fmt::format("x{}", number), "point", &point.x, false, true});
    fields.push_back({fmt::format("y{}", number), "point", &point.y, false, true});
}

}  // namespace

std::vector<Field> fields_of(Shape& shape) {
    std::vector<Field> fields;
    const auto add_points = [&](std::vector<Vec2>& points) {
        for (Vec2& point : points) add_point(fields, point);
    };
    std::visit(
        Overloaded{[&](Point& s) {
                       fields = {{"x", "position", &s.x}, {"y", "position", &s.y}};
                   },
                   [&](Rect& s) {
                       fields = {{"x", "left edge", &s.x},
                                 {"y", "top edge", &s.y},
                                 {"w", "width", &s.w, true},
                                 {"h", "height", &s.h, true}};
                   },
                   [&](Circle& s) {
                       fields = {{"x", "centre", &s.x}, {"y", "centre", &s.y}, {"r", "radius", &s.r, true}};
                   },
                   [&](Segment& s) {
                       for (Vec2* end : {&s.from, &s.to}) add_point(fields, *end);
                   },
                   [&](Capsule& s) {
                       for (Vec2* end : {&s.from, &s.to}) add_point(fields, *end);
                       fields.push_back({"r", "radius", &s.r, true});
                   },
                   [&](Polygon& s) { add_points(s.points); }, [&](Polyline& s) { add_points(s.points); },
                   [&](RotatedRect& s) {
                       fields = {{"x", "corner that it turns about", &s.x},
                                 {"y", "corner that it turns about", &s.y},
                                 {"w", "width", &s.w, true},
                                 {"h", "height", &s.h, true},
                                 {"angle", "clockwise turn, in degrees", &s.angle}};
                   },
                   [&](Ellipse& s) {
                       fields = {{"x", "centre", &s.x},
                                 {"y", "centre", &s.y},
                                 {"rx", "radius", &s.rx, true},
                                 {"ry", "radius", &s.ry, true},
                                 {"angle", "clockwise turn, in degrees", &s.angle}};
                   }},
        shape);
    return fields;
}

Shape rounded_to(Shape shape, double step) {
    const auto round = [step](double value) { return std::round(value / step) * step + 0.0; };
    // A rect's edges are rounded, not its size, so that neighbours stay neighbours.
    if (const auto* rect = std::get_if<Rect>(&shape))
        return Rect{round(rect->x), round(rect->y), round(rect->x + rect->w) - round(rect->x),
                    round(rect->y + rect->h) - round(rect->y)};
    for (const Field& field : fields_of(shape)) {
        if (field.key != "angle") *field.value = round(*field.value);
    }
    return shape;
}

std::string field_problem(const Field& field, double value) {
    if (!(std::abs(value) <= max_magnitude)) {
        return fmt::format("\"{}\" is {}, beyond the limit of 1e18", field.key, full_text(value));
    }
    if (field.is_size && value < 0) {
        return fmt::format("\"{}\" is {}, but a {} cannot be negative", field.key, full_text(value),
                           field.meaning);
    }
    return {};
}

std::string_view type_name(const Shape& shape) { return types().at(shape.index()).name; }

std::optional<Shape> shape_of_type(std::string_view type) {
    for (const Type& known : types()) {
        if (known.name == type) return known.blank;
    }
    return std::nullopt;
}

std::string type_list() {
    std::string list;
    for (const Type& known : types()) {
        if (list.find(known.name) == std::string::npos)
            list.append(list.empty() ? "" : ", ").append(known.name);
    }
    return list;
}

std::string describe(Shape shape) {
    constexpr std::size_t most_points_shown = 12;
    std::string text(type_name(shape));
    const std::vector<Vec2> points = points_of(shape);
    for (std::size_t index = 0; index < std::min(points.size(), most_points_shown); ++index) {
        text += fmt::format(" ({}, {})", full_text(points[index].x), full_text(points[index].y));
    }
    if (points.size() > most_points_shown)
        text += fmt::format(" and {} more points", points.size() - most_points_shown);
    for (const Field& field : fields_of(shape)) {
        if (!field.in_points) text += fmt::format(" {}={}", field.key, full_text(*field.value));
    }
    return text;
}

std::string why_unanswered(const Shape& shape) {
    const std::optional<Vec2> place = self_crossing(shape);
    if (!place) return {};
    return fmt::format("crosses or touches itself at {}, so it has no clear inside and gets no verdict",
                       short_text(*place));
}

}  // namespace graze
