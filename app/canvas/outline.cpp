#include "canvas/outline.hpp"

#include "canvas/regions.hpp"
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

/// The same in the scene, where a long edge keeps its place at any zoom. Keeps what is behind `normal`.
std::vector<DoubleDoubleVec> clipped(const std::vector<DoubleDoubleVec>& points,
                                     const DoubleDoubleVec& on_border, Vec2 normal) {
    std::vector<DoubleDoubleVec> kept;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const DoubleDoubleVec& here = points[index];
        const DoubleDoubleVec& next = points[(index + 1) % points.size()];
        const DoubleDouble here_height = precise_dot(here - on_border, normal);
        const DoubleDouble next_height = precise_dot(next - on_border, normal);
        if (here_height <= 0) kept.push_back(here);
        if ((here_height > 0) != (next_height > 0))
            kept.push_back(here + (next - here) * (here_height / (here_height - next_height)));
    }
    return kept;
}

Outline box_or_disc_outline(const RoundedBox& box, const Camera& camera) {
    const double radius = box.radius * camera.scale;
    if (radius > 2 * length(camera.size)) return near_arc(box, camera);

    const DoubleDoubleVec reach{box.radius, box.radius};
    const Bounds on_screen{pulled_in(camera.to_screen(box.min - reach), camera),
                           pulled_in(camera.to_screen(box.max + reach), camera)};
    const Vec2 margin = Vec2{1, 1} * (offscreen_margin / 2);
    if (!boxes_meet(on_screen, {margin * -1, camera.size + margin})) return {};
    Outline points = radius > 0 ? disc_outline(camera.to_screen(box.min), radius) : box_outline(on_screen);
    drop_repeats(points);
    return points;
}

/// Two discs and the band between them.
Outline capsule_outline(const Edge& spine, double radius, const Camera& camera) {
    const DoubleDoubleVec aside = left_of(polar(spine.span()).direction) * radius;
    Outline points =
        visible_loop({spine.from + aside, spine.to + aside, spine.to - aside, spine.from - aside}, camera);
    for (const DoubleDoubleVec& end : {spine.from, spine.to}) {
        const Outline disc = box_or_disc_outline({end, end, radius}, camera);
        points.insert(points.end(), disc.begin(), disc.end());
    }
    points = convex_outline(points);
    drop_repeats(points);
    return points;
}

}  // namespace

Bounds screen_box(const Shape& shape, const Camera& camera) {
    const RoundedBox box = rounded_box(shape);
    const DoubleDoubleVec radius{box.radius, box.radius};
    return {pulled_in(camera.to_screen(box.min - radius), camera),
            pulled_in(camera.to_screen(box.max + radius), camera)};
}

Outline visible_loop(const std::vector<DoubleDoubleVec>& corners, const Camera& camera) {
    const Bounds near = inflated({{0, 0}, camera.size}, 4 * length(camera.size));
    Outline points;
    points.reserve(corners.size());
    for (const DoubleDoubleVec& corner : corners) points.push_back(camera.to_screen(corner));
    if (!points.empty() && united(box_around(points), near) != near) {
        std::vector<DoubleDoubleVec> kept = corners;
        const Bounds border = inflated({{0, 0}, camera.size}, offscreen_margin);
        for (const Vec2 normal : {Vec2{1, 0}, Vec2{0, 1}}) {
            kept = clipped(clipped(kept, camera.to_scene(border.max), normal), camera.to_scene(border.min),
                           normal * -1);
        }
        points.clear();
        for (const DoubleDoubleVec& corner : kept)
            points.push_back(pulled_in(camera.to_screen(corner), camera));
    }
    drop_repeats(points);
    return points;
}

Outline visible_outline(const Shape& shape, const Camera& camera) {
    if (has_rounded_box(shape)) return box_or_disc_outline(rounded_box(shape), camera);
    const RoundShape figure(shape);
    std::vector<DoubleDoubleVec> corners = figure.corners();
    if (figure.radius() > 0) return capsule_outline(figure.edge(0), figure.radius(), camera);
    if (!figure.has_area() && corners.size() > 2)
        corners.insert(corners.end(), figure.corners().rbegin() + 1, figure.corners().rend() - 1);
    return visible_loop(corners, camera);
}

std::vector<Stretch> visible_lines(const Shape& shape, const Camera& camera) {
    const auto* rect = std::get_if<Rect>(&shape);
    if (has_rounded_box(shape) && (rect == nullptr || std::min(rect->w, rect->h) > 0)) return {};
    const RoundShape figure(shape);
    std::vector<Stretch> lines;
    if (figure.has_area() || figure.radius() > 0 || figure.corners().size() == 1) return lines;
    figure.for_each_edge(
        [region = camera.visible()](const Bounds& box) { return boxes_meet(box, region); },
        [&](std::size_t index) {
            if (const auto part = camera.visible_part(figure.edge(index).from, figure.edge(index).to))
                lines.push_back(*part);
        });
    return lines;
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
    if (points.empty()) return {};
    Bounds box{points.front(), points.front()};
    for (const Vec2 point : points) box = united(box, {point, point});
    return box;
}

std::vector<Stretch> hatching(const std::vector<Outline>& loops, double spacing, Vec2 size) {
    std::vector<Stretch> lines;
    for (const Outline& loop : loops) {
        // Too small to show a line, or the outline of a hole.
        if (signed_area(loop) <= spacing * spacing) continue;
        const Bounds all = box_around(loop);
        const Bounds box{{std::max(all.min.x, 0.0), std::max(all.min.y, 0.0)},
                         {std::min(all.max.x, size.x), std::min(all.max.y, size.y)}};
        if (box.min.x >= box.max.x || box.min.y >= box.max.y) continue;
        for (int index = static_cast<int>((box.min.x + box.min.y) / spacing) + 1;
             index * spacing < box.max.x + box.max.y; ++index) {
            const double sum = index * spacing;
            for (const Stretch& part :
                 parts_inside({{sum - box.max.y, box.max.y}, {sum - box.min.y, box.min.y}}, {loop}))
                lines.push_back(part);
        }
    }
    return lines;
}

}  // namespace graze
