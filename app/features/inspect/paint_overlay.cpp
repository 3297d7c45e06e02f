#include "features/inspect/paint_overlay.hpp"

#include "canvas/outline.hpp"

namespace graze {
namespace {

/// Where A's shadow and B's start and end, in pixels along the axis from the middle of the canvas.
using Spans = std::array<std::array<double, 2>, 2>;

/// How far to one side of the canvas's middle an axis should lie to clear the pair, and how far it can.
struct Lane {
    Vec2 across;
    double wanted;
    double furthest;
};

Lane lane_for(const Painter& painter, Vec2 direction, Vec2 across, const Spans& spans) {
    const CanvasView& view = painter.view;
    const Vec2 centre = view.camera.size * 0.5;
    Lane lane{across, 0, length(centre)};
    for (const ShapeId id : {view.inspection->a, view.inspection->b}) {
        for (const Vec2 point : visible_outline(view.scene.at(id).shape, view.camera))
            lane.wanted = std::max(lane.wanted, dot(point - centre, across) + painter.px(34));
    }
    for (const Axis axis : {Axis::x, Axis::y}) {
        const double outwards = along(across, axis);
        if (std::abs(outwards) < 0.1) continue;
        for (const double place : {spans[0][0], spans[0][1], spans[1][0], spans[1][1]}) {
            const double used = along(direction, axis) * place * (outwards < 0 ? -1 : 1);
            lane.furthest =
                std::min(lane.furthest, (along(centre, axis) - painter.px(40) - used) / std::abs(outwards));
        }
    }
    return lane;
}

}  // namespace

void paint_overlay_areas(Painter& painter, const Overlay& overlay) {
    const CanvasView& view = painter.view;
    for (const Overlay::Area& area : overlay.areas) {
        Loops loops;
        for (const Outline& loop : area.loops)
            loops.push_back(visible_loop({loop.begin(), loop.end()}, view.camera));
        const Colour colour =
            area.owner == Owner::none && area.is_lit ? view.palette.good : view.palette.of(area.owner);
        painter.drawing.fill_region(loops, colour.faded(area.is_lit ? 0.15 : 0.05));
        for (Outline& loop : loops)
            painter.drawing.loop(std::move(loop), painter.px(area.is_lit ? 1.5 : 1),
                                 colour.faded(area.is_lit ? 0.8 : 0.55));
    }
}

void paint_shadows(Painter& painter, const Overlay::Shadows& shadows) {
    const CanvasView& view = painter.view;
    const Vec2 along_axis = shadows.direction;
    const Vec2 centre = view.camera.size * 0.5;
    const double far = length(centre);

    Spans spans{};
    for (std::size_t index = 0; index < 4; ++index) {
        const Vec2 source = view.camera.to_screen(shadows.ends[index / 2][index % 2]);
        spans[index / 2][index % 2] = std::clamp(dot(source - centre, along_axis), -far, far);
    }
    // The axis lies beside both shapes, on the side with more room, and never off the canvas.
    const Lane left = lane_for(painter, along_axis, {-along_axis.y, along_axis.x}, spans);
    const Lane right = lane_for(painter, along_axis, {along_axis.y, -along_axis.x}, spans);
    const Lane& best = left.furthest - left.wanted >= right.furthest - right.wanted ? left : right;
    const Vec2 across = best.across;
    const double lane = std::max(std::min(best.wanted, best.furthest), 0.0);
    const auto at = [&](double place, double points_aside) {
        return centre + along_axis * place + across * (lane + painter.px(points_aside));
    };
    painter.drawing.line(at(-far, 0), at(far, 0), painter.px(1), view.palette.muted);

    for (std::size_t which = 0; which < 2; ++which) {
        const Colour colour = which == 0 ? view.palette.a : view.palette.b;
        const double aside = which == 0 ? -6 : 6;
        for (std::size_t end = 0; end < 2; ++end) {
            const Vec2 source = view.camera.to_screen(shadows.ends[which][end]);

            if (painter.on_canvas(source))
                painter.drawing.dashes(source, at(spans[which][end], aside), painter.px(1),
                                       colour.faded(0.55));
        }
        painter.drawing.line(at(spans[which][0], aside), at(spans[which][1], aside), painter.px(5), colour);
        painter.labels.reserve_line(at(spans[which][0], aside), at(spans[which][1], aside));
        painter.label(at((spans[which][0] + spans[which][1]) / 2, aside), which == 0 ? "A" : "B", colour,
                      across * (aside / 6));
    }
    // The gap, or the shorter way out of the overlap.
    const std::size_t first = spans[0][1] - spans[1][0] < spans[1][1] - spans[0][0] ? 0 : 1;
    const double from = spans[first][1];
    const double to = spans[1 - first][0];
    painter.drawing.line(at(from, 0), at(to, 0), painter.px(4), view.palette.of(shadows.verdict));
    painter.label(at((from + to) / 2, 14), shadows.label, view.palette.of(shadows.verdict), across);
}

}  // namespace graze
