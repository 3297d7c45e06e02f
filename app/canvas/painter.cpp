#include "canvas/painter.hpp"

#include <fmt/format.h>

#include "canvas/annotations.hpp"
#include "canvas/grid.hpp"
#include "canvas/handles.hpp"
#include "canvas/outline.hpp"
#include "canvas/regions.hpp"

namespace graze {
namespace {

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
            along(strip.max, axis) = std::floor(line.pixel) + std::max(1.0, std::floor(painter.px(1)));
            const Colour plain = line.major ? view.palette.grid_major : view.palette.grid_minor;
            painter.drawing.block(strip, line.is_axis ? view.palette.grid_axis : plain);
            // In the row of x labels, a y label would read as one of them.
            if (!line.major || (axis == Axis::y && line.pixel < painter.px(36))) continue;
            const Vec2 side = axis == Axis::x ? Vec2{1, 1} : Vec2{1, -0.5};
            painter.labels.add(line.label, Face::mono_small, view.palette.muted.faded(0.85),
                               {{strip.min, side}});
        }
    }
    if (origins.empty()) return;
    painter.labels.add(origins, Face::mono_small, view.palette.muted,
                       {{{view.camera.size.x / 2, painter.px(26)}, {0, 1}}});
}

void paint_shape(Painter& painter, ShapeId id) {
    const CanvasView& view = painter.view;
    const Owner role = view.owner_of(id);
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

/// The selected and hovered shapes in view, and those that they meet. Sorted.
std::vector<ShapeId> chosen_shapes(const CanvasView& view) {
    std::vector<ShapeId> ids;
    if (view.hovered) ids.push_back(*view.hovered);
    const Bounds visible = view.camera.visible();
    for (const ShapeId id : view.selected) {
        if (ids.size() > Crowd::most_detailed) break;
        if (!view.world.contains(id) || !boxes_meet(bounds(view.world.shape(id)), visible)) continue;
        ids.push_back(id);
        const std::span<const Link> links = view.world.links(id);
        for (const Link& link : links.first(std::min<std::size_t>(links.size(), 50))) {
            if (!view.is_selected(link.other)) ids.push_back(link.other);
        }
    }
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

/// The shapes to draw one by one, sorted. If there are too many, this paints the rest as a crowd.
std::vector<ShapeId> detailed_shapes(Painter& painter, bool& is_crowded) {
    const CanvasView& view = painter.view;
    if (view.keeps_names_out) return chosen_shapes(view);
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
    const Colour colour = view.palette.of(view.owner_of(id));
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
    const Drawing annotations = draw_annotations(painter);
    const bool has_own_grid = view.level != nullptr && !view.level->projection->is_orthogonal();
    if (view.show_grid && !has_own_grid) paint_grid(painter);
    if (view.art != nullptr) painter.drawing.items.emplace_back(view.art->image(view.art_opacity));
    for (Outline& cell : has_own_grid ? cell_outlines(*view.level, view.camera) : std::vector<Outline>())
        painter.drawing.loop(std::move(cell), std::max(1.0, std::floor(painter.px(1))),
                             view.palette.muted.faded(0.18));
    for (const PaintPass& pass : view.under_shapes) pass(painter);

    bool is_crowded = false;
    const std::vector<ShapeId> visible = detailed_shapes(painter, is_crowded);
    const bool sees_none =
        view.keeps_names_out
            ? view.world.tree().visit(view.camera.visible(), [](ShapeId, const Bounds&) { return false; })
            : visible.empty() && !is_crowded;
    if (sees_none && view.advises_when_empty && view.sketch.empty() && annotations.items.empty() &&
        view.art == nullptr) {
        painter.labels.add(view.scene.size() == 0
                               ? "Press R, C or P, then drag here to draw a rect, a circle or a point."
                               : "Nothing is in view. Press Home to frame the scene.",
                           Face::body, view.palette.muted, {{view.camera.size * 0.5, {0, 0}}});
    }

    std::vector<ShapeId> layered = visible;
    if (view.keeps_names_out)
        std::erase_if(layered, [&](ShapeId id) { return !view.is_selected(id) && view.hovered != id; });
    std::stable_partition(layered.begin(), layered.end(),
                          [&](ShapeId id) { return view.owner_of(id) == Owner::none; });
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
    painter.drawing.items.insert(painter.drawing.items.end(), annotations.items.begin(),
                                 annotations.items.end());
    for (const PaintPass& pass : view.pins) pass(painter);

    view.keeps_names_out ? add_names_in_open(painter, layered)
                         : add_names(painter, layered, view.show_names && !is_crowded);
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
