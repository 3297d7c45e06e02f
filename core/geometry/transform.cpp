#include "geometry/transform.hpp"

#include <numbers>

namespace graze {
namespace {

constexpr double noise_level = 1e-12;

/// How much longer a unit vector has become. A pure turn keeps sizes to the last digit.
double stretch_of(Vec2 image) {
    const double factor = length(image);
    const double whole = std::round(factor);
    return std::abs(factor - whole) < noise_level * whole ? whole : factor;
}

bool are_square(Vec2 a, Vec2 b) { return std::abs(dot(a, b)) <= noise_level * length(a) * length(b); }

Shape transformed_rect(const RotatedRect& rect, const Transform& transform) {
    const Transform whole =
        Transform::turning(rect.angle).then(Transform::shift({rect.x, rect.y})).then(transform);
    Vec2 across = whole.x_axis;
    if (!are_square(across, whole.y_axis))
        return Polygon{{whole({}), whole({rect.w, 0}), whole({rect.w, rect.h}), whole({0, rect.h})}};

    const double w = rect.w * stretch_of(across);
    const double h = rect.h * stretch_of(whole.y_axis);
    const double angle = degrees_of(across);
    if (std::fmod(angle, 90) == 0) {
        const Vec2 corner = box_between(whole({}), whole({rect.w, rect.h})).min;
        return std::fmod(angle, 180) == 0 ? Rect{corner.x, corner.y, w, h} : Rect{corner.x, corner.y, h, w};
    }
    // A mirror image starts from the other end of its width.
    const bool mirrored = cross(across, whole.y_axis) < 0;
    const Vec2 corner = whole({mirrored ? rect.w : 0, 0});
    if (mirrored) across = across * -1;
    return RotatedRect{corner.x, corner.y, w, h, degrees_of(across)};
}

Ellipse transformed_ellipse(const Ellipse& ellipse, const Transform& transform) {
    const Transform whole = Transform::turning(ellipse.angle).then(transform);
    const Vec2 centre = transform({ellipse.x, ellipse.y});
    if (are_square(whole.x_axis, whole.y_axis)) {
        const double angle = degrees_of(whole.x_axis);
        Ellipse result{centre.x, centre.y, ellipse.rx * stretch_of(whole.x_axis),
                       ellipse.ry * stretch_of(whole.y_axis), angle};
        if (std::abs(angle) == 90) std::swap(result.rx, result.ry);
        if (std::fmod(angle, 90) == 0) result.angle = 0;
        return result;
    }
    // The images of the radii are conjugate; turning the parameter by this much makes them square again.
    const Vec2 first = whole.x_axis * ellipse.rx;
    const Vec2 second = whole.y_axis * ellipse.ry;
    const double phase = std::atan2(2 * dot(first, second), dot(first, first) - dot(second, second)) / 2;
    const Vec2 major = first * std::cos(phase) + second * std::sin(phase);
    const Vec2 minor = second * std::cos(phase) - first * std::sin(phase);
    return {centre.x, centre.y, length(major), length(minor), degrees_of(major)};
}

}  // namespace

Transform Transform::turning(double degrees, Vec2 pivot) {
    const Vec2 axis = heading(degrees).rounded();
    Transform result{axis, {-axis.y, axis.x}, {}};
    result.origin = pivot - result.of_vector(pivot);
    return result;
}

Transform Transform::mirror(Axis axis, Vec2 pivot) {
    Transform result = scaling(axis == Axis::x ? Vec2{-1, 1} : Vec2{1, -1});
    along(result.origin, axis) = 2 * along(pivot, axis);
    return result;
}

Transform Transform::inverse() const {
    const double area = cross(x_axis, y_axis);
    Transform result{{y_axis.y / area, -x_axis.y / area}, {-y_axis.x / area, x_axis.x / area}, {}};
    result.origin = Vec2{} - result.of_vector(origin);
    return result;
}

double degrees_of(Vec2 direction) {
    const double degrees =
        std::round(std::atan2(direction.y, direction.x) * 180 / std::numbers::pi * 1e10) / 1e10;
    return degrees == -180 ? 180 : degrees + 0.0;
}

Shape plain_if_upright(const RotatedRect& rect) {
    return rect.angle == 0 ? Shape(Rect{rect.x, rect.y, rect.w, rect.h}) : rect;
}

std::optional<RotatedRect> as_rotated_rect(const Shape& shape) {
    if (const auto* rect = std::get_if<Rect>(&shape))
        return RotatedRect{rect->x, rect->y, rect->w, rect->h, 0};
    if (const auto* rect = std::get_if<RotatedRect>(&shape)) return *rect;
    return std::nullopt;
}

Shape transformed(const Shape& shape, const Transform& transform) {
    if (transform == Transform::shift(transform.origin)) return translated(shape, transform.origin);
    const auto with_moved_points = [&] {
        std::vector<Vec2> points = points_of(shape);
        for (Vec2& point : points) point = transform(point);
        return with_points(shape, std::move(points));
    };
    return std::visit(
        Overloaded{[&](const Point&) { return placed_at(shape, transform(position(shape))); },
                   [&](const Rect& s) {
                       return transformed_rect({s.x, s.y, s.w, s.h, 0}, transform);
                   },
                   [&](const RotatedRect& s) { return transformed_rect(s, transform); },
                   [&](const Ellipse& s) { return Shape(transformed_ellipse(s, transform)); },
                   [&](const Circle& s) {
                       const Ellipse image = transformed_ellipse({s.x, s.y, s.r, s.r, 0}, transform);
                       return std::abs(image.rx - image.ry) <= noise_level * image.rx
                                  ? Shape(Circle{image.x, image.y, image.rx})
                                  : image;
                   },
                   [&](const Capsule& s) {
                       const Vec2 across = left_of(polar(s.to - s.from).direction).rounded();
                       return Shape(Capsule{transform(s.from), transform(s.to),
                                            s.r * stretch_of(transform.of_vector(across))});
                   },
                   [&](const OneOf<Segment, Polygon, Polyline> auto&) { return with_moved_points(); }},
        shape);
}

}  // namespace graze
