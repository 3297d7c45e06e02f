#include "canvas/paint_marks.hpp"

#include "canvas/outline.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

std::vector<Labels::Place> places_around(const Painter& painter, Vec2 spot, Vec2 side) {
    std::vector<Labels::Place> places;
    for (const double distance : {3.0, 10.0, 22.0}) {
        for (const Vec2 way : {side, Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{1, 1}})
            places.push_back({spot + way * painter.px(distance), way});
    }
    return places;
}

/// A bar beside the pair, A's nearer than B's, joined to the shape's ends by faint guides.
std::pair<Vec2, Vec2> paint_interval(Painter& painter, const Mark& mark, const Shape& shape, Colour colour,
                                     double width) {
    const Camera& camera = painter.view.camera;
    const Axis axis = other(main_axis(mark.side));
    const Bounds box = screen_box(shape, camera);
    const double edge = std::clamp(along(camera.to_screen(mark.from), other(axis)), 0.0,
                                   std::max(along(camera.size, other(axis)) - painter.px(54), 0.0));
    const double lane = std::round(edge + painter.px(mark.owner == Owner::a ? 24 : 34));

    std::pair<Vec2, Vec2> bar{box.min, box.max};
    along(bar.first, other(axis)) = along(bar.second, other(axis)) = lane;
    for (const Vec2 end : {bar.first, bar.second}) {
        Vec2 source = end;
        along(source, other(axis)) = std::min(along(box.max, other(axis)), lane);
        painter.drawing.dashes(source, end, painter.px(1), colour.faded(0.4));
        painter.drawing.line(end - mark.side * painter.px(4), end + mark.side * painter.px(4),
                             painter.px(1.5), colour);
    }
    painter.drawing.line(bar.first, bar.second, painter.px(2.5) * width, colour);
    return bar;
}

void paint_interval_mark(Painter& painter, const Mark& mark, Colour colour, double width,
                         std::vector<PendingLabel>& labels) {
    const CanvasView& view = painter.view;
    const Inspection& pair = *view.inspection;
    const Shape& shape = view.scene.at(mark.owner == Owner::a ? pair.a : pair.b).shape;
    const auto spans_view = [&](ShapeId id) {
        const Axis axis = other(main_axis(mark.side));
        const Bounds box = screen_box(view.scene.at(id).shape, view.camera);
        return along(box.min, axis) < 0 && along(box.max, axis) > along(view.camera.size, axis);
    };
    if (spans_view(pair.a) && spans_view(pair.b)) return;
    const auto [from, to] = paint_interval(painter, mark, shape, colour, width);
    painter.labels.reserve_line(from, to);
    labels.push_back(
        {mark.label, colour, places_along(painter, from, to, mark.side * (mark.owner == Owner::a ? -1 : 1))});
}

}  // namespace

std::vector<Labels::Place> places_along(const Painter& painter, Vec2 from, Vec2 to, Vec2 side) {
    const Outline seen = common_outline({from, to}, box_outline({{0, 0}, painter.view.camera.size}));
    if (seen.empty()) return {};
    if (seen.size() == 2) std::tie(from, to) = std::pair{seen[0], seen[1]};

    std::vector<Labels::Place> places;
    for (const Vec2 way : {side, side * -1}) {
        for (const double part : {0.6, 0.75, 0.3, 1.0, 0.0})
            places.push_back({from + (to - from) * part, way});
    }
    for (const double distance : {10.0, 24.0}) {
        places.push_back({(from + to) * 0.5 + side * painter.px(distance), side});
    }
    return places;
}

void paint_hot_spot(Painter& painter, const std::string& symbol, Vec2 from, Vec2 to) {
    if (symbol.empty()) return;
    painter.drawing.hot_spots.push_back({symbol, from, to});
    if (symbol != painter.view.lit_symbol) return;
    const Colour halo = painter.view.palette.touching.faded(0.45);
    if (length(to - from) > 1) return painter.drawing.line(from, to, painter.px(10), halo);
    painter.drawing.fill(disc_outline(from, painter.px(11)), halo);
}

void paint_mark(Painter& painter, const Mark& mark, Emphasis emphasis, std::vector<PendingLabel>& labels) {
    const CanvasView& view = painter.view;
    const Colour colour = view.palette.of(mark.owner).faded(emphasis.opacity);
    if (mark.kind == Mark::Kind::interval)
        return paint_interval_mark(painter, mark, colour, emphasis.width, labels);
    const auto part = view.camera.visible_part(mark.from, mark.to);
    if (!part) return;
    const Vec2 from = part->first;
    const Vec2 to = mark.kind == Mark::Kind::direction ? from + mark.side * painter.px(38) : part->second;
    paint_hot_spot(painter, mark.symbol, from, to);
    if (mark.kind == Mark::Kind::dot) {
        painter.dot(from, 4 * std::sqrt(emphasis.width), colour);
        labels.push_back({mark.label, colour, places_around(painter, from, mark.side), mark.symbol});
        return;
    }

    if (mark.kind == Mark::Kind::leg) {
        painter.drawing.dashes(from, to, painter.px(1.2) * emphasis.width, colour.faded(0.85));
    } else if (mark.kind == Mark::Kind::arrow || mark.kind == Mark::Kind::direction) {
        if (length(to - from) > 1)
            painter.drawing.arrow(from, to, painter.px(1.7) * std::sqrt(emphasis.width), colour);
    } else {
        const bool is_radius = mark.kind == Mark::Kind::length && mark.owner != Owner::none;
        painter.drawing.line(from, to, painter.px(is_radius ? 1.3 : 2.2) * emphasis.width, colour);
        if (is_radius) painter.dot(view.camera.to_screen(mark.from), 3.5, colour);
    }
    painter.labels.reserve_line(from, to);
    if (mark.kind == Mark::Kind::direction) {
        labels.push_back({mark.label, colour, places_around(painter, to, mark.side), mark.symbol});
    } else if (length(to - from) > painter.px(12) || emphasis.width > 1 || mark.drawn == Drawn::with_symbol) {
        labels.push_back({mark.label, colour, places_along(painter, from, to, mark.side), mark.symbol});
    }
}

void paint_shading(Painter& painter, const Shading& shading) {
    const CanvasView& view = painter.view;
    const Colour colour = shading.owner == Owner::none ? view.palette.muted : view.palette.of(shading.owner);
    const double width = painter.px(shading.is_strong ? 2.2 : 1);
    if (shading.corners.size() == 2) {
        if (const auto part = view.camera.visible_part(shading.corners[0], shading.corners[1]))
            painter.drawing.line(part->first, part->second, width, colour);
    } else if (shading.corners.size() > 2) {
        Outline loop = visible_loop(shading.corners, view.camera);
        painter.drawing.fill_region({loop}, colour.faded(shading.is_strong              ? 0.2
                                                         : shading.owner == Owner::none ? 0.07
                                                                                        : 0.12));
        painter.drawing.loop(std::move(loop), width, colour.faded(shading.is_strong ? 1 : 0.55));
    }
}

void add_labels(Painter& painter, std::vector<PendingLabel> labels) {
    for (PendingLabel& label : labels) {
        if (label.text.empty() ||
            !painter.labels.add(std::move(label.text), Face::mono_small, label.colour, label.places) ||
            label.symbol.empty())
            continue;
        const Bounds& box = painter.labels.last_box();
        painter.drawing.hot_spots.push_back({label.symbol, box.min, box.max, true});
    }
}

}  // namespace graze
