#include "canvas/outline.hpp"
#include "canvas/paint_marks.hpp"
#include "geometry/operands.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// Where A's shadow and B's start and end, in pixels along the axis from the middle of the canvas.
using ShadowSpans = std::array<std::array<double, 2>, 2>;

/// How far to one side of the canvas's middle an axis should lie to clear the pair, and how far it can.
struct Lane {
    Vec2 across;
    double wanted;
    double furthest;
};

Lane lane_for(const Painter& painter, Vec2 direction, Vec2 across, const ShadowSpans& spans) {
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

void paint_shadows(Painter& painter, const ShadowPair& shadows, std::vector<PendingLabel>& labels) {
    const CanvasView& view = painter.view;
    const Vec2 along_axis = shadows.direction;
    const Vec2 centre = view.camera.size * 0.5;
    const double far = length(centre);

    ShadowSpans spans{};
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
            const Vec2 tip = at(spans[which][end], aside);
            const std::string name(shadow_ends.at(which).at(end));
            paint_hot_spot(painter, name, tip, tip);
            if (painter.on_canvas(source))
                painter.drawing.dashes(source, tip, painter.px(1), colour.faded(0.55));
            const Vec2 outwards = across * (aside / 6);
            const Vec2 beyond = along_axis * (end == 0 ? -1 : 1);
            labels.push_back({name,
                              colour,
                              {{tip + outwards * painter.px(3), outwards},
                               {tip, outwards + beyond},
                               {tip + outwards * painter.px(22), outwards}},
                              name});
        }
        painter.drawing.line(at(spans[which][0], aside), at(spans[which][1], aside), painter.px(5), colour);
        painter.labels.reserve_line(at(spans[which][0], aside), at(spans[which][1], aside));
    }
    // The gap, or the shorter way out of the overlap.
    const std::size_t first = spans[0][1] - spans[1][0] < spans[1][1] - spans[0][0] ? 0 : 1;
    const double from = spans[first][1];
    const double to = spans[1 - first][0];
    const Colour colour = view.palette.of(verdict_for(shadows.parting));
    paint_hot_spot(painter, shadows.symbol, at(from, 0), at(to, 0));
    painter.drawing.line(at(from, 0), at(to, 0), painter.px(4), colour);
    PendingLabel overlap{shadows.label, colour, {}, shadows.symbol};
    for (const double aside : {14, 34, -14, 54, -34})
        overlap.places.push_back({at((from + to) / 2, aside), across * (aside < 0 ? -1 : 1)});
    labels.push_back(std::move(overlap));
}

}  // namespace graze
