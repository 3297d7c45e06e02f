#include "widgets/icons.hpp"

namespace graze {
namespace {

/// `points`, given in interface points, in pixels.
Outline scaled(const Kit& kit, Outline points) {
    for (Vec2& point : points) point = point * kit.scale;
    return points;
}

Vec2 on_pixel(Vec2 place) { return {std::floor(place.x) + 0.5, std::floor(place.y) + 0.5}; }

}  // namespace

void draw_shape_icon(Kit& kit, Vec2 centre, const Shape& shape, Colour colour) {
    Drawing icon;
    const auto loop = [&](const Outline& points) { icon.loop(scaled(kit, points), 1.2 * kit.scale, colour); };
    std::visit(Overloaded{[&](const Point&) { icon.fill(disc_outline({}, 2.4 * kit.scale), colour); },
                          [&](const Rect&) {
                              loop(box_outline({{-5, -4}, {5, 4}}));
                          },
                          [&](const Circle&) { loop(disc_outline({}, 5.3)); },
                          [&](const Segment&) {
                              loop({{-5, 5}, {5, -5}});
                          },
                          [&](const Capsule&) {
                              Outline points = disc_outline({}, 3.6);
                              for (Vec2& point : points)
                                  point.y += point.y > 0.1 ? 3 : point.y < -0.1 ? -3 : 0;
                              loop(points);
                          },
                          [&](const Polygon&) {
                              loop({{-6, 5}, {-4, -5}, {1, -1}, {6, -4}, {5, 5}});
                          },
                          [&](const Polyline&) {
                              icon.items.emplace_back(
                                  Drawing::Stroke{scaled(kit, {{-7, 4}, {-2, -4}, {2, 3}, {7, -4}}), false,
                                                  1.2 * kit.scale, colour});
                          },
                          [&](const RotatedRect&) {
                              loop({{-3, -6}, {7, -1}, {3, 6}, {-7, 1}});
                          },
                          [&](const Ellipse&) {
                              Outline points = disc_outline({}, 7);
                              for (Vec2& point : points) point.y *= 0.55;
                              loop(points);
                          }},
               shape);
    kit.draw(icon, on_pixel(centre));
}

void draw_verdict_icon(Kit& kit, Vec2 centre, Verdict verdict) {
    Drawing icon;
    const Colour colour = kit.palette.of(verdict);
    if (verdict == Verdict::overlapping) icon.fill(disc_outline({}, 4.3 * kit.scale), colour);
    if (verdict == Verdict::touching) icon.fill(diamond_outline({}, 5.3 * kit.scale), colour);
    if (verdict == Verdict::separate) icon.loop(disc_outline({}, 4 * kit.scale), 1.4 * kit.scale, colour);
    kit.draw(icon, on_pixel(centre));
}

void draw_eye_icon(Kit& kit, Vec2 centre, bool hidden, Colour colour) {
    Drawing icon;
    icon.loop(scaled(kit, {{-7, 0}, {-4, -3}, {0, -4.2}, {4, -3}, {7, 0}, {4, 3}, {0, 4.2}, {-4, 3}}),
              1.2 * kit.scale, colour);
    icon.fill(disc_outline({}, 2 * kit.scale), colour);
    if (hidden) icon.loop(scaled(kit, {{-6, 6}, {6, -6}}), 1.6 * kit.scale, colour);
    kit.draw(icon, on_pixel(centre));
}

void draw_lock_icon(Kit& kit, Vec2 centre, bool locked, Colour colour) {
    Drawing icon;
    const Outline body = scaled(kit, box_outline({{-4, -1}, {4, 5}}));
    if (locked) icon.fill(body, colour);
    icon.loop(body, 1.2 * kit.scale, colour);
    const Outline shackle{{-2.5, -1}, {-2.5, -4.5}, {-1, -6},
                          {1, -6},    {2.5, -4.5},  {2.5, locked ? -1 : -3.8}};
    icon.items.emplace_back(Drawing::Stroke{scaled(kit, shackle), false, 1.2 * kit.scale, colour});
    kit.draw(icon, on_pixel(centre));
}

void draw_folder_icon(Kit& kit, Vec2 centre, Colour colour) {
    Drawing icon;
    icon.loop(scaled(kit, {{-7, -5}, {-2, -5}, {0, -3}, {7, -3}, {7, 5}, {-7, 5}}), 1.2 * kit.scale, colour);
    kit.draw(icon, on_pixel(centre));
}

void draw_line_icon(Kit& kit, Vec2 centre, const Outline& icon, Colour colour) {
    Drawing drawing;
    drawing.loop(scaled(kit, icon), 1.2 * kit.scale, colour);
    kit.draw(drawing, on_pixel(centre));
}

void draw_arrow_icon(Kit& kit, Vec2 centre, Colour colour) {
    Drawing icon;
    icon.arrow(Vec2{-6, 5} * kit.scale, Vec2{6, -5} * kit.scale, 1.2 * kit.scale, colour);
    kit.draw(icon, on_pixel(centre));
}

}  // namespace graze
