#include "canvas/handles.hpp"

#include "geometry/transform.hpp"

namespace graze {
namespace {

constexpr double grab_radius = 6;
constexpr double least_standoff = 13;

void move_edge(double& start, double& size, double side, DoubleDouble to) {
    if (side == 0) return;
    const DoubleDouble fixed = side > 0 ? DoubleDouble(start) : DoubleDouble::sum(start, size);
    start = std::min(fixed, to).high;
    size = std::max((std::max(fixed, to) - start).high, 0.0);
}

DoubleDouble on_side(double side, DoubleDouble low, DoubleDouble high) {
    if (side == 0) return (low + high) * 0.5;
    return side < 0 ? low : high;
}

/// `box` is along `axis` and across it, from `origin`.
void add_side_handles(std::vector<Handle>& handles, const RoundedBox& box, bool with_corners,
                      const DoubleDoubleVec& origin, Vec2 axis, const Camera& camera) {
    std::vector<Vec2> sides{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (with_corners) sides.insert(sides.begin(), {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}});
    const auto turned = [axis](const DoubleDoubleVec& v) {
        return DoubleDoubleVec(axis) * v.x - left_of(axis) * v.y;
    };
    const Vec2 half = ((box.max - box.min).rounded() * 0.5 + Vec2{box.radius, box.radius}) * camera.scale;
    const double least = least_standoff * camera.ui_scale;
    for (const Vec2 side : sides) {
        const DoubleDoubleVec place = origin + turned(DoubleDoubleVec(on_side(side.x, box.min.x, box.max.x),
                                                                      on_side(side.y, box.min.y, box.max.y)) +
                                                      side * box.radius);
        const Vec2 standoff{side.x * std::max(least - half.x, 0.0), side.y * std::max(least - half.y, 0.0)};
        handles.push_back(
            {Handle::Kind::side, side, 0, place, camera.to_screen(place) + turned(standoff).rounded()});
    }
}

void add_point_handles(std::vector<Handle>& handles, const Shape& shape, const Camera& camera) {
    const std::vector<Vec2> points = points_of(shape);
    const double least = 2 * grab_radius * camera.ui_scale;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 pixel = camera.to_screen(points[index]);
        const bool is_end = index == 0 || index + 1 == points.size();
        if (is_end || length(pixel - handles.back().pixel) >= least)
            handles.push_back({Handle::Kind::vertex, {}, index, points[index], pixel});
    }
    const bool is_closed = std::holds_alternative<Polygon>(shape);
    if (!is_closed && !std::holds_alternative<Polyline>(shape)) return;
    for (std::size_t index = 1; index < points.size() + (is_closed ? 1 : 0); ++index) {
        const Vec2 middle = (points[index - 1] + points[index % points.size()]) * 0.5;
        if (length(middle - points[index - 1]) * camera.scale < 1.5 * least) continue;
        handles.push_back({Handle::Kind::insert, {}, index, middle, camera.to_screen(middle)});
    }
}

/// Above the shape, or above what was its top before it was turned.
Handle turn_handle(const Shape& shape, const Camera& camera) {
    const Vec2 middle = middle_of(shape);
    double height = middle.y - bounds(shape).min.y;
    if (const auto* rect = std::get_if<RotatedRect>(&shape)) height = rect->h / 2;
    if (const auto* ellipse = std::get_if<Ellipse>(&shape)) height = ellipse->ry;
    const double distance =
        std::max(height * camera.scale, least_standoff * camera.ui_scale) + 20 * camera.ui_scale;
    return {Handle::Kind::turn,
            {},
            0,
            middle,
            camera.to_screen(middle) + left_of(heading(angle_of(shape))).rounded() * distance};
}

}  // namespace

Vec2 middle_of(const Shape& shape) {
    return std::holds_alternative<Circle>(shape) || std::holds_alternative<Ellipse>(shape)
               ? position(shape)
               : centre_of(bounds(shape));
}

double angle_of(const Shape& shape) {
    return std::visit(
        [](const auto& own) {
            if constexpr (requires { own.angle; }) return own.angle;
            return 0.0;
        },
        shape);
}

std::vector<Handle> handles_of(const Item& item, const Camera& camera) {
    const Shape& shape = item.shape;
    std::vector<Handle> handles;
    add_point_handles(handles, shape, camera);
    const Vec2 axis = heading(angle_of(shape)).rounded();
    if (const auto* turned = std::get_if<RotatedRect>(&shape)) {
        add_side_handles(handles, {{}, {turned->w, turned->h}}, true, position(shape), axis, camera);
    } else if (const auto* ellipse = std::get_if<Ellipse>(&shape)) {
        add_side_handles(handles, {{-ellipse->rx, -ellipse->ry}, {ellipse->rx, ellipse->ry}}, false,
                         position(shape), axis, camera);
    } else if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        const DoubleDoubleVec aside = left_of(polar(capsule->to - capsule->from).direction);
        const DoubleDoubleVec place =
            DoubleDoubleVec((capsule->from + capsule->to) * 0.5) - aside * capsule->r;
        const double standoff = std::max(least_standoff * camera.ui_scale - capsule->r * camera.scale, 0.0);
        handles.push_back(
            {Handle::Kind::side, {0, 1}, 0, place, camera.to_screen(place) - aside.rounded() * standoff});
    } else if (has_rounded_box(shape) && !std::holds_alternative<Point>(shape)) {
        add_side_handles(handles, rounded_box(shape), std::holds_alternative<Rect>(shape), {}, axis, camera);
    }
    if (!std::holds_alternative<Point>(shape) && !std::holds_alternative<Circle>(shape))
        handles.push_back(turn_handle(shape, camera));
    if (item.move != Vec2{}) {
        const DoubleDoubleVec tip = DoubleDoubleVec(middle_of(shape)) + item.move;
        handles.insert(handles.begin(), {Handle::Kind::arrow, {}, 0, tip, camera.to_screen(tip)});
    }
    std::erase_if(handles, [&](const Handle& handle) {
        return !boxes_meet({handle.pixel, handle.pixel}, {{0, 0}, camera.size});
    });
    return handles;
}

std::optional<Handle> handle_at(Vec2 pixel, const Item& item, const Camera& camera) {
    for (const Handle& handle : handles_of(item, camera)) {
        const Vec2 offset = handle.pixel - pixel;
        if (std::max(std::abs(offset.x), std::abs(offset.y)) <= grab_radius * camera.ui_scale) return handle;
    }
    return std::nullopt;
}

Shape resized(const Shape& shape, Vec2 side, const DoubleDoubleVec& place,
              const std::function<double(double)>& tidy) {
    const Transform turn = Transform::turning(angle_of(shape));
    const Vec2 offset = (place - position(shape)).rounded();
    const auto length_along = [&](Vec2 axis) { return tidy ? tidy(dot(offset, axis)) : dot(offset, axis); };
    Shape result = shape;
    std::visit(Overloaded{[](OneOf<Point, Segment, Polygon, Polyline> auto&) {},
                          [&](Rect& rect) {
                              move_edge(rect.x, rect.w, side.x, place.x);
                              move_edge(rect.y, rect.h, side.y, place.y);
                          },
                          [&](Circle& circle) { circle.r = std::abs(dot(offset, side)); },
                          [&](Capsule& capsule) {
                              capsule.r = std::abs(length_along(
                                  left_of(polar(capsule.to - capsule.from).direction).rounded()));
                          },
                          [&](Ellipse& ellipse) {
                              if (side.x != 0) ellipse.rx = std::abs(length_along(turn.x_axis));
                              if (side.y != 0) ellipse.ry = std::abs(length_along(turn.y_axis));
                          },
                          [&](RotatedRect& rect) {
                              Vec2 start;
                              move_edge(start.x, rect.w, side.x, length_along(turn.x_axis));
                              move_edge(start.y, rect.h, side.y, length_along(turn.y_axis));
                              rect.x += turn.of_vector(start).x;
                              rect.y += turn.of_vector(start).y;
                          }},
               result);
    return result;
}

}  // namespace graze
