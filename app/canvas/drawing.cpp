#include "canvas/drawing.hpp"

#include <numbers>

#include "canvas/regions.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

std::string Drawing::symbol_at(Vec2 pixel, double reach) const {
    std::string nearest;
    double least = reach;
    for (const HotSpot& spot : hot_spots) {
        if (spot.is_box) {
            if (boxes_meet({spot.from, spot.to}, {pixel, pixel})) return spot.symbol;
            continue;
        }
        // A dot wins over the lines that end at it.
        const double distance =
            approach({spot.from, spot.to}, pixel).distance.high * (spot.from == spot.to ? 0.7 : 1) +
            (spot.from == spot.to ? 0 : reach / 3);
        if (distance >= least) continue;
        least = distance;
        nearest = spot.symbol;
    }
    return nearest;
}

void Drawing::fill(Outline convex, Colour colour) {
    if (convex.size() >= 3) items.emplace_back(Fill{std::move(convex), colour});
}

void Drawing::fill_region(std::vector<Outline> loops, Colour colour) {
    if (loops.size() == 1 && is_convex(loops[0])) return fill(std::move(loops[0]), colour);
    if (!loops.empty()) items.emplace_back(Region{std::move(loops), colour});
}

void Drawing::arrow(Vec2 from, Vec2 to, double width, Colour colour) {
    const Polar span = polar(to - from);
    const double size = std::min(5 * width + 2, span.length.high);
    const Vec2 ahead = span.direction.rounded() * size;
    const Vec2 aside = Vec2{-ahead.y, ahead.x} * 0.42;
    line(from, to - ahead * 0.8, width, colour);
    fill({to, to - ahead + aside, to - ahead - aside}, colour);
}

void Drawing::loop(Outline points, double width, Colour colour) {
    const bool closed = points.size() > 2;
    if (points.size() >= 2) items.emplace_back(Stroke{std::move(points), closed, width, colour});
}

void Drawing::line(Vec2 from, Vec2 to, double width, Colour colour) { loop({from, to}, width, colour); }

void Drawing::dashes(Vec2 from, Vec2 to, double width, Colour colour) {
    const double count = std::ceil(length(to - from) / (5 + 2 * width));
    for (int dash = 0; dash < count; ++dash) {
        line(from + (to - from) * (dash / count), from + (to - from) * ((dash + 0.55) / count), width,
             colour);
    }
}

void Drawing::turn_over(double height) {
    const auto turn_outline = [height](Outline& points) {
        for (Vec2& point : points) point.y = height - point.y;
        std::reverse(points.begin(), points.end());
    };
    const auto turn_box = [height](Bounds& box) {
        box = {{box.min.x, height - box.max.y}, {box.max.x, height - box.min.y}};
    };
    for (auto& item : items) {
        std::visit(Overloaded{[&](Fill& fill) { turn_outline(fill.convex); },
                              [&](Region& region) { std::ranges::for_each(region.loops, turn_outline); },
                              [&](Stroke& stroke) { turn_outline(stroke.points); },
                              [](Image& image) { image.is_upside_down = true; },
                              [&](auto& boxed) { turn_box(boxed.box); }},
                   item);
    }
}

Outline box_outline(const Bounds& box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Outline disc_outline(Vec2 centre, double radius) {
    // Enough sides to stay within a tenth of a pixel.
    const int sides = 4 * std::max(3, static_cast<int>(std::ceil(1.8 * std::sqrt(radius))));
    Outline points;
    points.reserve(sides);
    for (int side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * side / sides;
        points.push_back(centre + Vec2{std::cos(angle), std::sin(angle)} * radius);
    }
    return points;
}

Outline diamond_outline(Vec2 centre, double radius) {
    return {centre + Vec2{0, -radius}, centre + Vec2{radius, 0}, centre + Vec2{0, radius},
            centre + Vec2{-radius, 0}};
}

}  // namespace graze
