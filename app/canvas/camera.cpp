#include "canvas/camera.hpp"

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// Zoomed out this far, every legal shape is on the canvas.
constexpr double least_scale = 50 / max_magnitude;

/// DoubleDouble has 106 bits; stop while a pixel is still a thousand of its last.
double greatest_scale(const DoubleDoubleVec& place) {
    return 0x1p96 / std::max({std::abs(place.x.high), std::abs(place.y.high), 1e-250});
}

}  // namespace

Vec2 Camera::to_screen(const DoubleDoubleVec& place) const {
    return (place - centre).rounded() * scale + size * 0.5;
}

DoubleDoubleVec Camera::to_scene(Vec2 pixel) const { return centre + (pixel - size * 0.5) * (1 / scale); }

Bounds Camera::visible() const {
    const Vec2 margin = Vec2{16, 16} * ui_scale;
    const Bounds nearly{to_scene(margin * -1).rounded(), to_scene(size + margin).rounded()};
    return inflated(nearly, std::numeric_limits<double>::denorm_min());
}

std::optional<std::pair<Vec2, Vec2>> Camera::visible_part(const DoubleDoubleVec& from,
                                                          const DoubleDoubleVec& to) const {
    const Polar line = polar(to - from);
    const DoubleDoubleVec to_centre = centre - from;
    const DoubleDouble nearest = to_centre.x * line.direction.x + to_centre.y * line.direction.y;
    const DoubleDouble reach = length(size) / 2 / scale;
    const DoubleDouble start = std::max(DoubleDouble(0), nearest - reach);
    const DoubleDouble end = std::min(line.length, nearest + reach);
    if (end < start) return std::nullopt;

    const Vec2 first = to_screen(from + line.direction * start);
    if (length(first - size * 0.5) > length(size)) return std::nullopt;
    return std::pair{first, to_screen(from + line.direction * end)};
}

void Camera::pan(Vec2 pixels) { look_at(centre - pixels * (1 / scale), scale); }

void Camera::zoom_about(Vec2 pixel, double factor) {
    const DoubleDoubleVec pinned = to_scene(pixel);
    const double new_scale = std::clamp(scale * factor, least_scale, std::max(greatest_scale(pinned), scale));
    look_at(pinned - (pixel - size * 0.5) * (1 / new_scale), new_scale);
}

void Camera::look_at(const DoubleDoubleVec& place, double new_scale) {
    const DoubleDouble limit = 4 * max_magnitude;
    centre = {std::clamp(place.x, -limit, limit), std::clamp(place.y, -limit, limit)};
    scale = std::clamp(new_scale, least_scale, greatest_scale(centre));
}

void Camera::frame(const Bounds& box, const Bounds& pixels) {
    constexpr double filled = 0.8;
    const Vec2 extent = box.max - box.min;
    const Vec2 room = pixels.max - pixels.min;
    const double tightness = std::max(extent.x / room.x, extent.y / room.y);
    look_at((DoubleDoubleVec(box.min) + box.max) * 0.5,
            extent == Vec2{} ? scale : filled / std::max(tightness, 1e-300));
    pan(centre_of(pixels) - size * 0.5);
}

}  // namespace graze
