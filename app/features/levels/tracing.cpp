#include "features/levels/tracing.hpp"

#include <array>

#include "canvas/outline.hpp"
#include "canvas/regions.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// A box for each run of opaque pixels in a row.
Loops opaque_runs(const Picture& picture, const Bounds& part) {
    const auto bytes = [](std::uint32_t pixel) { return std::bit_cast<std::array<std::uint8_t, 4>>(pixel); };
    const bool has_clear = !std::ranges::all_of(picture.pixels, is_opaque);
    const auto counts = [&, back = bytes(picture.pixels[0])](int x, int y) {
        const auto pixel = bytes(picture.at(x, y));
        return has_clear ? is_opaque(picture.at(x, y))
                         : std::abs(pixel[0] - back[0]) + std::abs(pixel[1] - back[1]) +
                                   std::abs(pixel[2] - back[2]) >
                               72;
    };
    const auto within = [](double value, int most) {
        return static_cast<int>(std::clamp<double>(std::round(value), 0, most));
    };
    const int right = within(part.max.x, picture.width);
    Loops runs;
    for (int y = within(part.min.y, picture.height); y < within(part.max.y, picture.height); ++y) {
        const std::size_t row_start = runs.size();
        for (int x = within(part.min.x, picture.width); x < right; ++x) {
            const int from = x;
            while (x < right && counts(x, y)) ++x;
            if (x == from) continue;
            // A photograph has runs without end. Past a few, the row is taken as solid.
            const bool joins = runs.size() - row_start == 8;
            const double left = joins ? runs.back()[0].x : from;
            (joins ? runs.back() : runs.emplace_back()) = box_outline({{left, 1.0 * y}, {1.0 * x, y + 1.0}});
        }
    }
    return runs;
}

/// Welzl's method, written as loops. A hull's corners are few.
Circle circle_around(const Outline& points) {
    Circle circle{points[0].x, points[0].y, 0};
    const auto holds = [&](Vec2 point) {
        return length(point - Vec2{circle.x, circle.y}) <= circle.r + 1e-9;
    };
    const auto set = [&](Vec2 centre, Vec2 on) { circle = {centre.x, centre.y, length(on - centre)}; };
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (holds(points[i])) continue;
        set(points[i], points[i]);
        for (std::size_t j = 0; j < i; ++j) {
            if (holds(points[j])) continue;
            set((points[i] + points[j]) * 0.5, points[i]);
            for (std::size_t k = 0; k < j; ++k) {
                if (holds(points[k])) continue;
                const Vec2 u = points[j] - points[i];
                const Vec2 v = points[k] - points[i];
                set(points[i] + Vec2{v.y * dot(u, u) - u.y * dot(v, v), u.x * dot(v, v) - v.x * dot(u, u)} *
                                    (0.5 / cross(u, v)),
                    points[i]);
            }
        }
    }
    return circle;
}

/// Douglas and Peucker's method, for the points after `from` up to `to`.
void keep_needed_points(const Outline& points, std::size_t from, std::size_t to, double tolerance,
                        Outline& kept) {
    std::pair<double, std::size_t> farthest{tolerance, from};
    for (std::size_t index = from + 1; index < to; ++index) {
        farthest = std::max(
            farthest,
            {approach({points[from], points[to % points.size()]}, points[index]).distance.high, index});
    }
    if (farthest.second == from) return kept.push_back(points[to % points.size()]);
    keep_needed_points(points, from, farthest.second, tolerance, kept);
    keep_needed_points(points, farthest.second, to, tolerance, kept);
}

Shape simple_polygon(Outline outline) {
    constexpr std::size_t most_corners = 24;
    std::rotate(outline.begin(),
                std::ranges::min_element(outline, [](Vec2 a, Vec2 b) { return comes_before(a, b); }),
                outline.end());
    for (int round = 0; round < 40; ++round) {
        Polygon polygon;
        keep_needed_points(outline, 0, outline.size(), 0.95 * std::pow(1.3, round), polygon.points);
        if (polygon.points.size() < 3) break;
        if (polygon.points.size() <= most_corners && !self_crossing(polygon)) return polygon;
    }
    return Polygon{convex_outline(outline)};
}

/// Joins the rects that line up along `axis` and meet.
std::vector<Bounds> joined_along(std::vector<Bounds> boxes, Axis axis) {
    const auto lane = [axis](const Bounds& box) {
        return std::pair(along(box.min, other(axis)), along(box.max, other(axis)));
    };
    std::ranges::sort(boxes, {},
                      [&](const Bounds& box) { return std::pair(lane(box), along(box.min, axis)); });
    std::vector<Bounds> runs;
    for (const Bounds& box : boxes) {
        const bool joins = !runs.empty() && lane(runs.back()) == lane(box) &&
                           along(box.min, axis) <= along(runs.back().max, axis) + 1e-9;
        if (joins) runs.back() = united(runs.back(), box);
        if (!joins) runs.push_back(box);
    }
    return runs;
}

}  // namespace

bool is_opaque(std::uint32_t pixel) { return std::bit_cast<std::array<std::uint8_t, 4>>(pixel)[3] >= 128; }

std::optional<Shape> fit_to_pixels(const Picture& picture, const Bounds& part, FitKind kind) {
    const Loops runs = opaque_runs(picture, part);
    if (runs.empty()) return std::nullopt;
    Outline corners;
    for (const Outline& run : runs) corners.insert(corners.end(), run.begin(), run.end());
    const Bounds box = box_around(corners);
    if (kind == FitKind::rect)
        return Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    if (kind == FitKind::circle) {
        const Circle circle = circle_around(convex_outline(corners));
        return Circle{std::round(circle.x * 4) / 4, std::round(circle.y * 4) / 4,
                      std::ceil(circle.r * 4 - 1e-6) / 4};
    }
    const Loops pieces = united_loops(runs);
    return simple_polygon(*std::ranges::max_element(pieces, {}, signed_area));
}

std::vector<Shape> merged_rects(const std::vector<Rect>& rects) {
    std::vector<Bounds> boxes;
    boxes.reserve(rects.size());
    for (const Rect& rect : rects) boxes.push_back({{rect.x, rect.y}, {rect.x + rect.w, rect.y + rect.h}});
    std::vector<Shape> merged;
    for (const Bounds& box : joined_along(joined_along(std::move(boxes), Axis::x), Axis::y))
        merged.emplace_back(Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y});
    return merged;
}

std::vector<Shape> merged_outlines(const std::vector<Shape>& shapes) {
    Loops parts;
    for (const Shape& shape : shapes) {
        const RoundShape figure(shape);
        if (!figure.has_area()) continue;
        Outline& part = parts.emplace_back();
        for (const DoubleDoubleVec& corner : figure.corners()) part.push_back(corner.rounded());
    }
    Loops loops = united_loops(parts);
    const bool has_holes =
        std::ranges::any_of(loops, [](const Outline& loop) { return signed_area(loop) < 0; });
    std::vector<Shape> merged;
    for (Outline& loop : loops) {
        if (!has_holes && !self_crossing(Polygon{loop})) {
            merged.emplace_back(Polygon{std::move(loop)});
        } else {
            loop.push_back(loop.front());
            merged.emplace_back(Polyline{std::move(loop)});
        }
    }
    return merged;
}

}  // namespace graze
