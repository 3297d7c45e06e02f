#include "canvas/painter.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/grid.hpp"
#include "canvas/handles.hpp"
#include "canvas/outline.hpp"
#include "canvas/regions.hpp"

namespace graze {
namespace {

/// With more shapes than this in view, names would be noise.
constexpr std::size_t most_named_shapes = 120;
constexpr std::size_t longest_name = 28;

void paint_grid(Painter& painter) {
    const CanvasView& view = painter.view;
    std::string origins;
    for (const Axis axis : {Axis::x, Axis::y}) {
        const GridLines grid = grid_lines(view.camera, axis, view.grid_unit);
        if (!grid.origin.empty()) {
            origins += fmt::format("{} {} = {}", origins.empty() ? "from" : ",", axis == Axis::x ? 'x' : 'y',
                                   grid.origin);
        }
        for (const GridLine& line : grid.lines) {
            Bounds strip{{0, 0}, view.camera.size};
            along(strip.min, axis) = std::floor(line.pixel);
            along(strip.max, axis) = std::floor(line.pixel) + 1;
            const Colour plain = line.major ? view.palette.grid_major : view.palette.grid_minor;
            painter.drawing.block(strip, line.is_axis ? view.palette.grid_axis : plain);
            if (!line.major) continue;
            const Vec2 side = axis == Axis::x ? Vec2{1, 1} : Vec2{1, -0.5};
            painter.labels.add(line.label, Face::mono_small, view.palette.muted.faded(0.85),
                               {{strip.min, side}});
        }
    }
    if (origins.empty()) return;
    painter.labels.add(origins, Face::mono_small, view.palette.muted,
                       {{{view.camera.size.x / 2, painter.px(26)}, {0, 1}}});
}

Owner role_of(const CanvasView& view, ShapeId id) {
    if (view.inspection != nullptr && view.inspection->b == id) return Owner::b;
    return view.is_selected(id) || (view.inspection != nullptr && view.inspection->a == id) ? Owner::a
                                                                                            : Owner::none;
}

void paint_shape(Painter& painter, ShapeId id) {
    const CanvasView& view = painter.view;
    const Owner role = role_of(view, id);
    const bool hovered = view.hovered == id;
    Colour colour = view.palette.of(role);
    if (role == Owner::none && !hovered) colour = view.group_colour(view.world.group(id));

    const Shape& shape = view.scene.at(id).shape;
    const Bounds box = screen_box(shape, view.camera);
    if (length(box.max - box.min) < painter.px(3))
        return painter.dot(centre_of(box), role == Owner::none ? 4 : 5, colour);
    if (role == Owner::none && !hovered && !painter.affords(box, painter.tints_left)) {
        const std::array pixels{std::round(box.min.x), std::round(box.min.y), std::round(box.max.x),
                                std::round(box.max.y)};
        if (!has_rounded_box(shape) || painter.outlined.emplace(shape.index(), pixels).second)
            painter.shape(shape, 1, colour, 0);
        return;
    }
    // Over art, a dark rim keeps a thin outline readable. Tiles are many, so they stay faint.
    const bool is_tile = view.scene.at(id).origin.is_tile() && role == Owner::none && !hovered;
    if (is_tile) return painter.shape(shape, 1, colour.faded(0.55), view.art != nullptr ? 0 : 0.15);
    if (view.art != nullptr) painter.shape(shape, 3.5, view.palette.canvas.faded(0.55), 0);
    painter.shape(shape, role == Owner::none ? 1.3 : 2, colour, hovered && role != Owner::none ? 0.18 : 0.11);
}

void paint_self_crossing(Painter& painter, const Shape& shape) {
    const Vec2 spot = painter.view.camera.to_screen(self_crossing(shape).value_or(Vec2{}));
    if (!painter.on_canvas(spot)) return;
    const Colour colour = painter.view.palette.missed;
    painter.drawing.loop(disc_outline(spot, painter.px(10)), painter.px(2), colour);
    for (const Vec2 arm : {Vec2{4, 4}, Vec2{4, -4}})
        painter.drawing.line(spot - arm * painter.px(1), spot + arm * painter.px(1), painter.px(2), colour);
    painter.labels.reserve(inflated({spot, spot}, painter.px(9)));
    painter.label(spot, "crosses itself: no verdict", colour);
}

void paint_move_arrow(Painter& painter, ShapeId id) {
    const CanvasView& view = painter.view;
    const Item& item = view.scene.at(id);
    const DoubleDoubleVec start = middle_of(item.shape);
    const auto part = view.camera.visible_part(start, start + item.move);
    if (!part) return;
    const bool is_studied = view.mover == id;
    painter.drawing.arrow(part->first, part->second, painter.px(is_studied ? 2 : 1.3),
                          is_studied ? view.palette.a : view.palette.shape);
    painter.labels.reserve_line(part->first, part->second);
}

void paint_sketch(Painter& painter) {
    const CanvasView& view = painter.view;
    for (std::size_t index = 0; index + 1 < view.sketch.size(); ++index) {
        if (const auto part = view.camera.visible_part(view.sketch[index], view.sketch[index + 1]))
            painter.drawing.line(part->first, part->second, painter.px(2), view.palette.a);
        painter.dot(view.camera.to_screen(view.sketch[index]), index == 0 ? 5 : 3, view.palette.a);
    }
}

/// The shapes to draw one by one, sorted. If there are too many, this paints the rest as a crowd.
std::vector<ShapeId> detailed_shapes(Painter& painter, bool& is_crowded) {
    const CanvasView& view = painter.view;
    std::vector<ShapeId> ids = view.isolated;
    std::erase_if(ids, [&](ShapeId id) { return !view.world.contains(id); });
    is_crowded = view.isolated.empty() &&
                 !view.world.tree().visit(view.camera.visible(), [&](ShapeId id, const Bounds&) {
                     ids.push_back(id);
                     return view.crowd == nullptr || ids.size() <= Crowd::most_detailed;
                 });
    std::sort(ids.begin(), ids.end());
    if (!is_crowded) return ids;
    ids = view.crowd->update(view);
    painter.drawing.items.emplace_back(view.crowd->raster().image(1));
    painter.labels.add("Zoom in to see every contact marked", Face::mono_small, view.palette.text,
                       {{{view.camera.size.x / 2, view.camera.size.y}, {0, -1}}});
    return ids;
}

void paint_handles(Painter& painter, ShapeId id) {
    const CanvasView& view = painter.view;
    const Colour colour = view.palette.of(role_of(view, id));
    for (const Handle& handle : handles_of(view.scene.at(id), view.camera)) {
        const Vec2 whole{std::round(handle.pixel.x), std::round(handle.pixel.y)};
        const Bounds box = inflated({whole, whole}, std::round(painter.px(4)));
        painter.labels.reserve(box);
        if (handle.kind == Handle::Kind::insert) {
            painter.dot(whole, 4, view.palette.canvas);
            for (const Vec2 arm : {Vec2{3.5, 0}, Vec2{0, 3.5}})
                painter.drawing.line(whole - arm * painter.px(1), whole + arm * painter.px(1),
                                     painter.px(1.3), colour);
        } else if (handle.kind == Handle::Kind::turn) {
            Outline arc = disc_outline(whole, painter.px(5));
            arc.resize(arc.size() * 3 / 4 + 1);
            painter.drawing.arrow(arc.back(), arc.back() + Vec2{painter.px(5), 0}, painter.px(1), colour);
            painter.drawing.items.emplace_back(Drawing::Stroke{arc, false, painter.px(1.5), colour});
        } else if (handle.kind == Handle::Kind::arrow) {
            painter.drawing.loop(disc_outline(whole, painter.px(6)), painter.px(1.3), colour);
        } else {
            painter.drawing.block(box, colour);
            const bool is_chosen = handle.kind == Handle::Kind::vertex && id == view.with_handles.front() &&
                                   view.chosen_vertex == handle.index;
            if (!is_chosen)
                painter.drawing.block(inflated(box, -std::round(painter.px(1.4))), view.palette.canvas);
        }
    }
}

/// The box of a slanted or hollow shape may be far from the shape. These are inside it, or beside its edges.
void add_places_on_outline(std::vector<Labels::Place>& places, const Outline& outline, Vec2 size) {
    constexpr std::size_t most_corners = 24;
    if (outline.size() > most_corners) return;
    Vec2 middle;
    for (const Vec2 corner : outline) middle = middle + corner * (1.0 / static_cast<double>(outline.size()));
    const Stretch across{middle - Vec2{size.x * 0.7, 0}, middle + Vec2{size.x * 0.7, 0}};
    const std::vector<Stretch> inside = parts_inside(across, {outline});
    if (inside.size() == 1 && length(inside[0].second - inside[0].first) > 1.39 * size.x)
        places.push_back({middle, {0, 0}});
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 span = outline[(index + 1) % outline.size()] - outline[index];
        if (length(span) > size.y)
            places.push_back({outline[index] + span * 0.4, left_of(polar(span).direction).rounded() * 1.5});
    }
}

void add_name(Painter& painter, ShapeId id) {
    const CanvasView& view = painter.view;
    const Shape& shape = view.scene.at(id).shape;
    const Outline seen =
        common_outline(visible_outline(shape, view.camera), box_outline({{0, 0}, view.camera.size}));
    if (seen.empty()) return;

    std::u32string name = to_code_points(printable(view.scene.label(id)));
    if (name.size() > longest_name) name.replace(longest_name - 1, std::u32string::npos, U"…");
    const Owner role = role_of(view, id);
    const bool lettered = view.inspection != nullptr && role != Owner::none;
    const std::string text = (lettered ? (role == Owner::a ? "A  " : "B  ") : "") + from_code_points(name);
    const Face face = role == Owner::none ? Face::small : Face::strong;

    const Bounds box = box_around(seen);
    const Vec2 middle = centre_of(box);
    const Vec2 room = box.max - box.min - painter.labels.size_of(text, face);
    const double inset = painter.px(3);
    std::vector<Labels::Place> places;
    const bool is_rect = std::holds_alternative<Rect>(shape);
    if (is_rect && std::min(room.x, room.y) > painter.px(14)) {
        places = {{box.min + Vec2{inset, inset}, {1, 1}},
                  {{box.min.x + inset, box.max.y - inset}, {1, -1}},
                  {box.max - Vec2{inset, inset}, {-1, -1}}};
    }
    if (!has_rounded_box(shape)) add_places_on_outline(places, seen, painter.labels.size_of(text, face));
    const Bounds around = inflated(box, inset);
    const bool fills_canvas =
        box.max.y - box.min.y >= view.camera.size.y - 1 || box.max.x - box.min.x >= view.camera.size.x - 1;
    if (fills_canvas) {
        Vec2 sum;
        for (const Vec2 corner : seen) sum = sum + corner;
        const Vec2 inner = is_rect ? middle : sum * (1.0 / static_cast<double>(seen.size()));
        places = {{inner, {0, 0}},
                  {inner + Vec2{0, painter.px(40)}, {0, 0}},
                  {inner - Vec2{0, painter.px(40)}, {0, 0}}};
    }
    places.insert(places.end(), {{{middle.x, around.min.y}, {0, -1}},
                                 {{around.max.x, middle.y}, {1, 0}},
                                 {{middle.x, around.max.y}, {0, 1}},
                                 {{around.min.x, middle.y}, {-1, 0}},
                                 {around.min, {-1, -1}},
                                 {{around.max.x, around.min.y}, {1, -1}},
                                 {around.max, {1, 1}},
                                 {{around.min.x, around.max.y}, {-1, 1}}});
    painter.labels.add(
        text, face, role == Owner::none && view.art == nullptr ? view.palette.muted : view.palette.of(role),
        places);
}

/// `ids` are in painting order. Those on top get the better places.
void add_names(Painter& painter, const std::vector<ShapeId>& ids, bool names_all) {
    const CanvasView& view = painter.view;
    const auto is_worth_naming = [&](ShapeId id) {
        return !view.scene.at(id).name.empty() && !view.scene.at(id).origin.is_tile();
    };
    names_all = names_all &&
                static_cast<std::size_t>(std::ranges::count_if(ids, is_worth_naming)) <= most_named_shapes;
    for (const ShapeId id : ids) {
        if (names_all && is_worth_naming(id))
            painter.labels.avoid(visible_outline(view.scene.at(id).shape, view.camera));
    }
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        const bool inspected =
            view.inspection != nullptr && (view.inspection->a == *id || view.inspection->b == *id);
        if ((names_all && is_worth_naming(*id)) || inspected || view.hovered == *id) add_name(painter, *id);
    }
}

}  // namespace

bool Painter::on_canvas(Vec2 pixel) const { return boxes_meet({pixel, pixel}, {{0, 0}, view.camera.size}); }

void Painter::dot(Vec2 pixel, double radius, Colour colour) {
    if (!on_canvas(pixel)) return;
    drawing.fill(disc_outline(pixel, px(radius + 1.2)), view.palette.canvas.faded(0.8));
    drawing.fill(disc_outline(pixel, px(radius)), colour);
}

bool Painter::affords(const Bounds& box, double& canvases_left) const {
    const Vec2 size = view.camera.size;
    const Bounds seen = common_box(box, {{0, 0}, size});
    const double part =
        std::max(seen.max.x - seen.min.x, 0.0) * std::max(seen.max.y - seen.min.y, 0.0) / (size.x * size.y);
    if (part > 0.005 && canvases_left <= 0) return false;
    canvases_left -= part;
    return true;
}

void Painter::shape(const Shape& shape, double width, Colour colour, double tint) {
    const std::vector<Stretch> lines = visible_lines(shape, view.camera);
    for (const auto& [from, to] : lines) drawing.line(from, to, px(1.5 * width), colour);
    if (!lines.empty()) return;
    Outline outline = visible_outline(shape, view.camera);
    if (outline.size() == 1) return dot(outline[0], 3, colour);
    if (tint > 0)
        drawing.fill_region(is_convex(outline) ? Loops{outline} : untangled(outline), colour.faded(tint));
    drawing.loop(std::move(outline), px(width), colour);
}

void Painter::label(Vec2 pixel, std::string text, Colour colour, Vec2 side) {
    std::vector<Labels::Place> places;
    for (const double distance : {3.0, 14.0, 30.0}) {
        for (const Vec2 way : {side, Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}})
            places.push_back({pixel + way * px(distance), way});
    }
    labels.add(std::move(text), Face::mono_small, colour, places);
}

Drawing paint(const CanvasView& view) {
    Painter painter{view, {}, Labels(view.camera.size, view.camera.ui_scale, view.measure)};
    const Drawing insets = view.insets ? view.insets(painter) : Drawing();
    if (view.show_grid) paint_grid(painter);
    if (view.art != nullptr) painter.drawing.items.emplace_back(view.art->image(view.art_opacity));
    for (const PaintPass& pass : view.under_shapes) pass(painter);

    bool is_crowded = false;
    const std::vector<ShapeId> visible = detailed_shapes(painter, is_crowded);
    if (visible.empty() && view.sketch.empty() && !is_crowded && view.art == nullptr) {
        painter.labels.add(view.scene.size() == 0
                               ? "Press R, C or P, then drag here to draw a rect, a circle or a point."
                               : "Nothing is in view. Press Home to frame the scene.",
                           Face::body, view.palette.muted, {{view.camera.size * 0.5, {0, 0}}});
    }

    std::vector<ShapeId> layered = visible;
    std::stable_partition(layered.begin(), layered.end(),
                          [&](ShapeId id) { return role_of(view, id) == Owner::none; });
    for (const ShapeId id : layered) paint_shape(painter, id);

    if (view.show_contacts) paint_contacts(painter, visible);
    for (const ShapeId id : view.with_handles) paint_handles(painter, id);
    for (const ShapeId id : visible) {
        if (!view.world.is_answered(id)) paint_self_crossing(painter, view.scene.at(id).shape);
        if (view.show_moves && view.scene.at(id).move != Vec2{}) paint_move_arrow(painter, id);
    }
    for (const PaintPass& pass : view.over_shapes) pass(painter);
    if (view.explanation) {
        view.explanation(painter);
    } else if (view.inspection != nullptr && view.show_contacts) {
        paint_construction(painter, *view.inspection);
    }
    paint_sketch(painter);
    for (const PaintPass& pass : view.pins) pass(painter);

    add_names(painter, layered, view.show_names && !is_crowded);
    painter.labels.draw(painter.drawing, view.palette.canvas.faded(0.75), view.art != nullptr || is_crowded);

    if (view.marquee) {
        painter.drawing.block(*view.marquee, view.palette.a.faded(0.1));
        painter.drawing.loop(box_outline(*view.marquee), painter.px(1), view.palette.a);
    }
    if (view.y_up) painter.drawing.turn_over(view.camera.size.y);
    painter.drawing.items.insert(painter.drawing.items.end(), insets.items.begin(), insets.items.end());
    return std::move(painter.drawing);
}

}  // namespace graze
