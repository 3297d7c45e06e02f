// Objects whose numbers run along an isometric grid. They are projected first, and then turned on the screen.
#include <algorithm>
#include <cmath>

#include "levels/tiled/tiled_object.hpp"

namespace graze {
namespace {

/// The direction that turns with a shape, in degrees.
double heading_of(const Shape& shape) {
    if (const auto* ellipse = std::get_if<Ellipse>(&shape)) return ellipse->angle;
    if (const std::optional<RotatedRect> rect = as_rotated_rect(shape)) return rect->angle;
    const std::vector<Vec2> points = points_of(shape);
    return points.size() > 1 && points[0] != points[1] ? degrees_of(points[1] - points[0]) : 0;
}

bool have_one_outline(const Shape& a, const Shape& b) {
    constexpr double margin = 1e-7;
    for (int degrees = 0; degrees < 90; degrees += 15) {
        const Transform turn = Transform::turning(degrees, position(a));
        const Bounds first = bounds(transformed(a, turn));
        const Bounds second = bounds(transformed(b, turn));
        if (length(first.min - second.min) > margin || length(first.max - second.max) > margin) return false;
    }
    return points_of(a).size() == points_of(b).size() || points_of(a).empty() || points_of(b).empty();
}

}  // namespace

Transform TiledObject::frame() const {
    return Transform{projection.x_axis, projection.y_axis, {}}
        .then(Transform::turning(rotation))
        .then(Transform::shift(projection(place)));
}

TiledObject TiledObject::upright() const {
    TiledObject plain = *this;
    plain.place = projection(place);
    plain.projection = {};
    return plain;
}

TiledObject TiledObject::around(const Shape& wanted, double degrees) const {
    TiledObject fitted = *this;
    fitted.rotation = degrees;
    const Transform to_scene = fitted.frame();
    Bounds box = bounds(transformed(wanted, to_scene.inverse()));
    // A capsule cannot be slanted, so it is told by its ends alone.
    if (const auto* capsule = std::get_if<Capsule>(&wanted)) {
        const Vec2 radius = Vec2{1, 1} * (std::min(size.x, size.y) / 2);
        box = box_between(to_scene.inverse()(capsule->from), to_scene.inverse()(capsule->to));
        box = {box.min - radius, box.max + radius};
    }
    fitted.place = projection.inverse()(to_scene(box.min));
    fitted.size = box.max - box.min;
    return fitted;
}

std::optional<TiledObject> TiledObject::changed_in_projection(const Shape& before, const Shape& after) const {
    if (is_upright()) {
        std::optional<TiledObject> result = upright().changed(before, after);
        if (result) result->projection = projection;
        if (result) result->place = projection.inverse()(result->place);
        return result;
    }
    const double turned =
        rotation + std::remainder(heading_of(after) - heading_of(before), kind == Kind::ellipse ? 180 : 360);
    for (const double degrees : {rotation, turned}) {
        if (TiledObject fitted = around(after, degrees); have_one_outline(fitted.shape(), after))
            return fitted;
    }
    return std::nullopt;
}

Shape TiledObject::nearest_shape(const Shape& before, const Shape& after) const {
    const bool is_slanted_box = projection != Transform() && kind <= Kind::ellipse;
    const std::optional<TiledObject> now = is_slanted_box ? changed(shape(), before) : std::nullopt;
    if (!now || now->changed(before, after)) return after;
    const std::vector<Vec2> old = points_of(before);
    const std::vector<Vec2> dragged = points_of(after);
    if (kind == Kind::ellipse || old.size() != 4 || dragged.size() != 4)
        return kind == Kind::ellipse ? now->around(after, now->rotation).shape() : after;
    // The corner opposite the one that moved furthest stays.
    std::size_t moved = 0;
    for (std::size_t index = 1; index < 4; ++index) {
        if (length(dragged[index] - old[index]) > length(dragged[moved] - old[moved])) moved = index;
    }
    return now->around(Segment{dragged[moved], dragged[(moved + 2) % 4]}, now->rotation).shape();
}

}  // namespace graze
