#include "levels/godot/fitting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

namespace graze::godot {
namespace {

/// Every number of a shape, as points and sizes, so that two can be compared.
std::vector<Vec2> measures_of(const Shape& shape) {
    std::vector<Vec2> all = polygon_points(shape);
    if (all.empty()) all = points_of(shape);
    if (all.empty()) all = {position(shape)};
    if (const auto* circle = std::get_if<Circle>(&shape)) all.push_back({circle->r, 0});
    if (const auto* capsule = std::get_if<Capsule>(&shape)) all.push_back({capsule->r, 0});
    if (const auto* oval = std::get_if<Ellipse>(&shape))
        all.insert(all.end(), {{oval->rx, oval->ry}, {oval->angle, 0}});
    return all;
}

bool are_close(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](Vec2 p, Vec2 q) { return is_close(p, q); });
}

/// The rotation nearest to the old one, give or take whole `period`s, that points the node's y axis along
/// `direction`, which is in the scene.
double rotation_towards(const Collider& collider, Vec2 direction, double period) {
    const Vec2 wanted = collider.frame.inverse().of_vector(direction);
    const Vec2 old = collider.placing.matrix().y_axis;
    const double turn = std::remainder(std::atan2(cross(old, wanted), dot(old, wanted)), period);
    return length(direction) == 0 || std::abs(turn) < 1e-9 ? collider.placing.rotation
                                                           : collider.placing.rotation + turn;
}

std::vector<Vec2> local_points(const Collider& collider, std::vector<Vec2> points) {
    const Transform back = collider.global().inverse();
    for (Vec2& point : points) point = back(point);
    return points;
}

bool fit_rect(Collider& collider, const Shape& shape) {
    const std::vector<Vec2> corners = polygon_points(shape);
    if (corners.size() != 4) return false;
    collider.placing.position = collider.frame.inverse()((corners[0] + corners[2]) * 0.5);
    std::vector<double> rotations{collider.placing.rotation};
    for (const Vec2 side : {corners[1] - corners[0], corners[3] - corners[0]})
        rotations.push_back(rotation_towards(collider, side, std::numbers::pi));
    std::ranges::stable_sort(rotations, {},
                             [old = rotations[0]](double each) { return std::abs(each - old); });
    return std::ranges::any_of(rotations, [&](double rotation) {
        collider.placing.rotation = rotation;
        const std::vector<Vec2> local = local_points(collider, corners);
        const Vec2 half{std::abs(local[0].x), std::abs(local[0].y)};
        collider.form.size = half * 2;
        // Placing::matrix takes what is nearly a right angle for one.
        const double slack = 1e-6 + 3e-5 * length(half);
        return std::ranges::all_of(local, [&](Vec2 corner) {
            return length(Vec2{std::abs(corner.x), std::abs(corner.y)} - half) <= slack;
        });
    });
}

/// The radii of a circle or an ellipse, in the node's own space.
std::optional<Vec2> local_radii(const Collider& collider, const Shape& shape) {
    const Shape local = transformed(shape, collider.global().inverse());
    if (const auto* circle = std::get_if<Circle>(&local)) return Vec2{circle->r, circle->r};
    if (const auto* oval = std::get_if<Ellipse>(&local)) return Vec2{oval->rx, oval->ry};
    return std::nullopt;
}

bool fit_circle(Collider& collider, const Shape& shape) {
    const std::optional<Vec2> radii = local_radii(collider, shape);
    if (!radii || std::abs(radii->x - radii->y) > 1e-3 * radii->x) return false;
    collider.form.size.x = radii->x;
    collider.placing.position = collider.frame.inverse()(position(shape));
    return true;
}

bool fit_capsule(Collider& collider, const Shape& shape) {
    const auto* capsule = std::get_if<Capsule>(&shape);
    if (capsule == nullptr) return false;
    collider.placing.position = collider.frame.inverse()((capsule->from + capsule->to) * 0.5);
    collider.placing.rotation = rotation_towards(collider, capsule->to - capsule->from, std::numbers::pi);
    const Transform whole = collider.global();
    const double radius = capsule->r / length(whole.x_axis);
    collider.form.size = {radius, length(capsule->to - capsule->from) / length(whole.y_axis) + 2 * radius};
    return std::holds_alternative<Capsule>(collider.shape());
}

bool fit_ray(Collider& collider, const Shape& shape) {
    const auto* ray = std::get_if<Segment>(&shape);
    if (ray == nullptr) return false;
    collider.placing.position = collider.frame.inverse()(ray->from);
    collider.placing.rotation = rotation_towards(collider, ray->to - ray->from, 2 * std::numbers::pi);
    collider.form.size.y = length(ray->to - ray->from) / length(collider.global().y_axis);
    return true;
}

std::string fit_points(Collider& collider, const Shape& shape) {
    using Kind = Form::Kind;
    Form& form = collider.form;
    const bool is_filled = form.kind == Kind::convex || form.kind == Kind::polygon;
    const bool is_chain = form.kind == Kind::segment ? std::holds_alternative<Segment>(shape)
                                                     : std::holds_alternative<Polyline>(shape);
    std::vector<Vec2> points = local_points(collider, is_filled ? polygon_points(shape) : points_of(shape));
    if (points.empty() || (!is_filled && !is_chain)) return "Godot cannot make it another kind of shape";
    if (collider.pieces > 1) return "its segments do not all join up, so it can only be moved";
    if (form.kind == Kind::convex && is_convex(form.points) && !is_convex(points))
        return "a ConvexPolygonShape2D must stay convex; for a dent, use a CollisionPolygon2D";
    if (form.kind == Kind::outline) {
        if (points.size() < 3 || !is_close(points.front(), points.back()))
            return "a CollisionPolygon2D's outline is closed";
        points.pop_back();
    }
    form.points.clear();
    for (std::size_t at = 0; at < points.size(); ++at) {
        const bool is_joint = form.kind == Kind::concave && at > 0 && at + 1 < points.size();
        form.points.insert(form.points.end(), is_joint ? 2 : 1, points[at]);
    }
    return {};
}

}  // namespace

bool is_close(double a, double b) { return std::abs(a - b) <= 1e-7 + 1e-12 * std::abs(a); }

bool is_close(const Form& a, const Form& b) {
    return a.kind == b.kind && is_close(a.size, b.size) && are_close(a.points, b.points);
}

std::vector<Vec2> polygon_points(const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape)) return polygon->points;
    const std::optional<RotatedRect> rect = as_rotated_rect(shape);
    if (!rect) return {};
    const Transform frame = Transform::turning(rect->angle).then(Transform::shift({rect->x, rect->y}));
    return {frame({}), frame({rect->w, 0}), frame({rect->w, rect->h}), frame({0, rect->h})};
}

std::optional<Vec2> shift_between(const Shape& before, const Shape& after) {
    if (before.index() != after.index()) return std::nullopt;
    const Vec2 shift = position(after) - position(before);
    return are_close(measures_of(translated(before, shift)), measures_of(after)) ? std::optional(shift)
                                                                                 : std::nullopt;
}

Fit fitted(const Collider& collider, const Shape& before, const Shape& after) {
    Fit fit{collider};
    const std::optional<Vec2> shift = shift_between(before, after);
    if (shift && is_close(*shift, {})) return fit;
    const Transform whole = shift ? collider.frame : collider.global();
    if (!(std::abs(cross(whole.x_axis, whole.y_axis)) > 1e-12)) return {collider, "its scale is zero"};
    if (shift) {
        fit.collider.placing.position =
            collider.placing.position + collider.frame.inverse().of_vector(*shift);
        return fit;
    }
    bool fits = false;
    switch (collider.form.kind) {
        case Form::Kind::rect: fits = fit_rect(fit.collider, after); break;
        case Form::Kind::circle: fits = fit_circle(fit.collider, after); break;
        case Form::Kind::capsule: fits = fit_capsule(fit.collider, after); break;
        case Form::Kind::ray: fits = fit_ray(fit.collider, after); break;
        case Form::Kind::boundary: return {collider, "a world boundary is endless, so it can only be moved"};
        default: fit.why_not = fit_points(fit.collider, after); return fit;
    }
    if (fits) return fit;
    return {collider,
            unevenness(whole) > 1e-4
                ? "it is scaled unevenly, so Godot cannot give it that shape; set its scale to 1 there"
                : fmt::format("in Godot it is a {}, and must stay one", name(collider.form.kind))};
}

Shape nearest_shape(const Collider& collider, const Shape& before, const Shape& after) {
    const std::vector<Vec2> old = points_of(before);
    std::vector<Vec2> points = points_of(after);
    // The ends of a closed outline are one point.
    if (std::holds_alternative<Polyline>(after) && old.size() > 2 && old.front() == old.back() &&
        points.front() != points.back()) {
        if (points.size() < old.size()) {
            points.push_back(points.front());
        } else {
            points.front() = points.back() = points.front() == old.front() ? points.back() : points.front();
        }
        return Polyline{points};
    }
    const Transform whole = collider.global();
    if (collider.form.kind != Form::Kind::circle || !std::holds_alternative<Ellipse>(after) ||
        shift_between(before, after) || !(std::abs(cross(whole.x_axis, whole.y_axis)) > 1e-12))
        return after;
    const std::optional<Vec2> was = local_radii(collider, before);
    const std::optional<Vec2> now = local_radii(collider, after);
    if (!was || !now) return after;
    Collider round = collider;
    round.form.size.x = std::abs(now->x - was->x) > std::abs(now->y - was->x) ? now->x : now->y;
    return placed_at(round.shape(), position(after));
}

std::optional<Collider> collider_for(const Shape& shape, const Transform& frame) {
    using Kind = Form::Kind;
    Collider collider{.form = {.size = {1, 2}}, .frame = frame};
    if (!(std::abs(cross(frame.x_axis, frame.y_axis)) > 1e-12)) return std::nullopt;
    for (const Kind kind :
         {Kind::rect, Kind::circle, Kind::capsule, Kind::polygon, Kind::segment, Kind::concave}) {
        if (kind == Kind::rect && !as_rotated_rect(shape)) continue;
        collider.form.kind = kind;
        if (const Fit fit = fitted(collider, Point{max_magnitude, 0}, shape);
            fit.why_not.empty() && !std::holds_alternative<Point>(shape))
            return fit.collider;
    }
    return std::nullopt;
}

}  // namespace graze::godot
