#include "features/motion/paint_motion.hpp"

#include <fmt/format.h>

#include "canvas/handles.hpp"
#include "canvas/outline.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

constexpr int most_frames_drawn = 120;
constexpr std::size_t most_impacts_drawn = 24;

void paint_normal(Painter& painter, Vec2 place, Vec2 normal, double points, Colour colour) {
    const Vec2 spot = painter.view.camera.to_screen(place);
    if (!painter.on_canvas(spot)) return;
    painter.drawing.arrow(spot, spot + normal * painter.px(points), painter.px(points > 20 ? 1.8 : 1.1),
                          colour);
    if (points > 20) painter.labels.reserve_line(spot, spot + normal * painter.px(points));
}

}  // namespace

void paint_swept_area(Painter& painter, const MotionStudy& study) {
    const CanvasView& view = painter.view;
    Loops loops;
    for (const Outline& loop : study.swept_area)
        loops.push_back(visible_loop({loop.begin(), loop.end()}, view.camera));
    painter.drawing.fill_region(loops, view.palette.a.faded(0.07));
    for (Outline& loop : loops)
        painter.drawing.loop(std::move(loop), painter.px(1), view.palette.a.faded(0.3));

    const Shape& shape = view.scene.at(study.mover).shape;
    const double count = std::ceil(1 / study.frame_time);
    if (count > most_frames_drawn ||
        length(study.move) * study.frame_time * view.camera.scale < painter.px(4))
        return;
    for (int frame = 1; frame <= count; ++frame) {
        const Shape there = translated(shape, study.move * std::min(frame * study.frame_time, 1.0));
        const bool sees = study.frames && study.frames->seen_on_frame == frame;
        const Colour colour = sees ? view.palette.overlapping : view.palette.muted;
        if (points_of(shape).size() < 100) painter.shape(there, 1, colour.faded(sees ? 0.9 : 0.45), 0);
        const Vec2 spot = view.camera.to_screen(middle_of(there));
        painter.dot(spot, 2, colour);
        if (count <= 24)
            painter.labels.add(std::to_string(frame), Face::mono_small, colour, {{spot, {0, 1}}});
    }
}

void paint_impacts(Painter& painter, const MotionStudy& study, double time) {
    const CanvasView& view = painter.view;
    const Shape& shape = view.scene.at(study.mover).shape;
    if (time > 0) painter.shape(translated(shape, study.move * time), 2, view.palette.a, 0.25);

    const auto paint_impact = [&](const Impact& impact, bool labelled) {
        const Colour colour =
            impact.effect == Effect::blocks ? view.palette.overlapping : view.palette.touching;
        const Vec2 spot = view.camera.to_screen(impact.point);
        if (!painter.on_canvas(spot)) return;
        paint_normal(painter, impact.point, impact.normal, labelled ? 30 : 14, colour);
        painter.drawing.fill(diamond_outline(spot, painter.px(labelled ? 6 : 3.5)), colour);
        const bool is_missed = impact.effect == Effect::blocks && study.tunnels();
        if (labelled)
            painter.label(spot,
                          fmt::format("{} at t = {}{}", name(impact.effect), short_text(impact.time, 4),
                                      is_missed ? ", but tunnels" : ""),
                          colour);
    };
    const std::optional<Impact> block = study.blocker ? study.blocker->block : std::nullopt;
    if (block) {
        painter.shape(translated(shape, study.move * block->time), 1.5, view.palette.touching, 0.08);
        paint_impact(*block, true);
    }
    for (std::size_t index = 0; index < std::min(study.met.size(), most_impacts_drawn); ++index) {
        const Impact& impact = study.met[index].contact;
        if (!block || impact.time < block->time) paint_impact(impact, index == 0);
    }
}

void paint_trail(Painter& painter, const Trail& trail) {
    const CanvasView& view = painter.view;
    for (std::size_t index = 1; index < trail.path.size(); ++index) {
        const double freshness = static_cast<double>(index) / static_cast<double>(trail.path.size());
        if (const auto part = view.camera.visible_part(trail.path[index - 1], trail.path[index])) {
            painter.drawing.line(part->first, part->second, painter.px(1.5),
                                 view.palette.a.faded(0.1 + 0.6 * freshness));
        }
    }
    for (const Bump& bump : trail.bumps) {
        paint_normal(painter, bump.point, bump.normal, bump.is_snag ? 28 : 15,
                     bump.is_snag ? view.palette.overlapping : view.palette.touching.faded(0.8));
        if (bump.is_snag)
            painter.label(view.camera.to_screen(bump.point), "✗ snag", view.palette.overlapping, {0, 1});
    }
}

}  // namespace graze
