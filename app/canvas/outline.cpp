#include "canvas/outline.hpp"

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr double offscreen_margin = 100;

Vec2 pulled_in(Vec2 pixel, const Camera& camera) {
    return {std::clamp(pixel.x, -offscreen_margin, camera.size.x + offscreen_margin),
            std::clamp(pixel.y, -offscreen_margin, camera.size.y + offscreen_margin)};
}

void drop_repeats(Outline& points) {
    const auto close = [](Vec2 a, Vec2 b) { return length(a - b) < 1e-3; };
    points.erase(std::unique(points.begin(), points.end(), close), points.end());
    if (points.size() > 1 && close(points.front(), points.back())) points.pop_back();
}

/// A circle far larger than the canvas: only the arc near the view, built outwards from its nearest point
/// so that the huge centre and radius never meet in plain doubles.
Outline near_arc(const RoundedBox& circle, const Camera& camera) {
    const double reach = length(camera.size);
    const Polar to_view = polar(camera.centre - circle.min);
    const double height = (to_view.length - circle.radius).high * camera.scale;
    if (height > reach) return {};
    if (height < -reach)
        return box_outline({pulled_in({-reach, -reach}, camera), pulled_in({2 * reach, 2 * reach}, camera)});

    const double radius = circle.radius * camera.scale;
    const Vec2 outward = to_view.direction.rounded();
    const Vec2 sideways{-outward.y, outward.x};
    const Vec2 nearest = camera.size * 0.5 - outward * height;
    constexpr int half_count = 32;
    Outline points;
    for (int index = -half_count; index <= half_count; ++index) {
        const double across = reach * index / half_count;
        const double slope = across / radius;
        points.push_back(nearest + sideways * across -
                         outward * (across * slope / (1 + std::sqrt(1 - slope * slope))));
    }
    points.push_back(points.back() - outward * (3 * reach));
    points.push_back(points.front() - outward * (3 * reach));
    return points;
}

/// Keeps what is on the inner side of the edge `from` → `to`.
Outline clipped(const Outline& points, Vec2 from, Vec2 to) {
    Outline kept;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 here = points[index];
        const Vec2 next = points[(index + 1) % points.size()];
        const double here_depth = cross(to - from, here - from);
        const double next_depth = cross(to - from, next - from);
        if (here_depth >= 0) kept.push_back(here);
        if (here_depth * next_depth < 0)
            kept.push_back(here + (next - here) * (here_depth / (here_depth - next_depth)));
    }
    return kept;
}

}  // namespace

Bounds screen_box(const Shape& shape, const Camera& camera) {
    const RoundedBox box = rounded_box(shape);
    const WideVec radius{box.radius, box.radius};
    return {pulled_in(camera.to_screen(box.min - radius), camera),
            pulled_in(camera.to_screen(box.max + radius), camera)};
}

Outline visible_outline(const Shape& shape, const Camera& camera) {
    const RoundedBox box = rounded_box(shape);
    const double radius = box.radius * camera.scale;
    if (radius > 2 * length(camera.size)) return near_arc(box, camera);

    const Bounds on_screen = screen_box(shape, camera);
    const Vec2 margin = Vec2{1, 1} * (offscreen_margin / 2);
    if (!boxes_meet(on_screen, {margin * -1, camera.size + margin})) return {};
    Outline points = radius > 0 ? disc_outline(camera.to_screen(box.min), radius) : box_outline(on_screen);
    drop_repeats(points);
    return points;
}

Outline common_outline(const Outline& a, const Outline& b) {
    if (a.empty() || b.empty()) return {};
    if (b.size() < 3 && a.size() > b.size()) return common_outline(b, a);
    if (a.size() == 1) return a;

    Outline common = a;
    for (std::size_t index = 0; index < b.size(); ++index)
        common = clipped(common, b[index], b[(index + 1) % b.size()]);
    drop_repeats(common);
    return common;
}

Bounds box_around(const Outline& points) {
    Bounds box{points.front(), points.front()};
    for (const Vec2 point : points) box = united(box, {point, point});
    return box;
}

std::vector<std::pair<Vec2, Vec2>> hatching(const Outline& convex, double spacing, Vec2 size) {
    std::vector<std::pair<Vec2, Vec2>> lines;
    const Outline region = common_outline(convex, box_outline({{0, 0}, size}));
    if (region.size() < 3) return lines;

    const Bounds box = box_around(region);
    const int first = static_cast<int>((box.min.x + box.min.y) / spacing) + 1;
    for (int index = first; index * spacing < box.max.x + box.max.y; ++index) {
        const double sum = index * spacing;
        const Outline inside =
            common_outline({{sum - box.max.y, box.max.y}, {sum - box.min.y, box.min.y}}, region);
        if (inside.size() < 2) continue;
        const Bounds ends = box_around(inside);
        lines.emplace_back(Vec2{ends.min.x, ends.max.y}, Vec2{ends.max.x, ends.min.y});
    }
    return lines;
}

}  // namespace graze
