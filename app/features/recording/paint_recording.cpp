#include "features/recording/paint_recording.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "features/recording/frame_commands.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr std::size_t trail_frames = 120;
constexpr std::size_t most_trails = 100;
constexpr std::size_t most_event_pins = 20;

void paint_track_trail(Painter& painter, const Viewing& viewing, TrackId track, bool is_in_focus) {
    const CanvasView& view = painter.view;
    const std::vector<Vec2> trail = viewing.recording().trail_of(
        track, viewing.frame - std::min(viewing.frame, trail_frames), viewing.frame);
    const Colour colour = is_in_focus ? view.palette.a : view.palette.muted;
    // Steps too short to see are joined.
    std::size_t drawn = 0;
    for (std::size_t index = 1; index < trail.size(); ++index) {
        if (length(trail[index] - trail[drawn]) < view.camera.scene_length(4) && index + 1 < trail.size())
            continue;
        const auto part = view.camera.visible_part(trail[std::exchange(drawn, index)], trail[index]);
        if (!part) continue;
        const Colour faded =
            colour.faded(0.2 + 0.6 * static_cast<double>(index) / static_cast<double>(trail.size()));
        painter.drawing.line(part->first, part->second, painter.px(1.3), faded);
        if (is_in_focus)
            painter.drawing.block(inflated({part->second, part->second}, painter.px(1.4)), faded);
    }
}

void paint_trails(Painter& painter, const Viewing& viewing, std::optional<TrackId> focus) {
    const Bounds visible = painter.view.camera.visible();
    std::size_t count = 0;
    for (const TrackId track : viewing.recording().movers()) {
        const std::optional<ShapeId> id = viewing.frames.shape_of_track(track);
        if (id && track != focus && boxes_meet(bounds(viewing.frames.scene().at(*id).shape), visible) &&
            ++count <= most_trails)
            paint_track_trail(painter, viewing, track, false);
    }
    if (focus) paint_track_trail(painter, viewing, *focus, true);
}

/// Where it came from, and where it wanted to go.
void paint_wanted_move(Painter& painter, const Viewing& viewing, TrackId track) {
    const CanvasView& view = painter.view;
    const std::optional<LoggedShape> now = viewing.recording().shape_at(track, viewing.frame);
    const std::optional<Shape> before = viewing.shape_before(track);
    if (!now || !now->move || !before) return;
    const Vec2 start = centre_of(bounds(*before));
    const Vec2 end = centre_of(bounds(now->shape));
    const double least = view.camera.scene_length(8);
    if (length(end - start) > least) painter.shape(*before, 1, view.palette.a.faded(0.45), 0);
    const auto arrow = view.camera.visible_part(start, start + *now->move);
    if (!arrow || length(*now->move) < least) return;
    painter.drawing.arrow(arrow->first, arrow->second, painter.px(1.6), view.palette.touching);
    painter.labels.reserve_line(arrow->first, arrow->second);
    if (length(start + *now->move - end) <= least) return;
    if (const Shape wanted = translated(*before, *now->move); is_valid(wanted))
        painter.shape(wanted, 1, view.palette.touching.faded(0.6), 0);
    painter.label(arrow->second, "wanted", view.palette.touching);
}

/// A level's tiles would bury all else under their names, so only the shapes that do more are named.
void paint_actor_names(Painter& painter) {
    constexpr std::size_t most_looked_at = 2000;
    constexpr std::size_t most_named = 30;
    const CanvasView& view = painter.view;
    std::vector<ShapeId> ids;
    std::size_t seen = 0;
    const bool is_calm = view.world.tree().visit(view.camera.visible(), [&](ShapeId id, const Bounds&) {
        const Item& item = view.scene.at(id);
        if (!item.layer.empty() && !item.origin.is_tile() && !item.name.empty()) ids.push_back(id);
        return ++seen <= most_looked_at && ids.size() <= most_named;
    });
    if (!is_calm) return;
    std::sort(ids.begin(), ids.end());
    for (const ShapeId id : ids) {
        if (view.hovered == id || (view.inspection != nullptr && view.owner_of(id) != Owner::none)) continue;
        const Bounds box = bounds(view.scene.at(id).shape);
        const Vec2 top = view.camera.to_screen(Vec2{centre_of(box).x, box.min.y}) - Vec2{0, painter.px(2)};
        painter.labels.add(printable(view.scene.at(id).name), Face::small, view.palette.muted,
                           {{top, {0, -1}}});
    }
}

void paint_event_pins(Painter& painter, const Viewing& viewing) {
    const Colour colour = painter.view.palette.overlapping;
    std::size_t count = 0;
    for (const ReplayEvent& event : viewing.replay.events()) {
        if (event.frame > viewing.frame || count == most_event_pins) break;
        const Vec2 spot = painter.view.camera.to_screen(event.at);
        if (event.last_frame < viewing.frame || !painter.on_canvas(spot)) continue;
        ++count;
        painter.drawing.loop(disc_outline(spot, painter.px(9)), painter.px(2), colour);
        painter.labels.reserve(inflated({spot, spot}, painter.px(9)));
        painter.label(spot + Vec2{0, painter.px(8)}, std::string("✗ ") + name(event.kind), colour, {0, 1});
    }
}

}  // namespace

void decorate_with_recording(const Workbench& workbench, const Viewing& viewing, CanvasView& view) {
    if (view.art_opacity > 0 && viewing.level.level)
        view.art = viewing.art.raster(viewing.level.level, viewing.level.scene, workbench.camera);
    view.level = viewing.level.level.get();
    if (view.art != nullptr) view.show_grid = false;
    // A level's tiles all touch.
    view.marks_only_selected = true;
    if (!viewing.has_frames() || workbench.playback || workbench.view.panel != recording_panel) return;

    // The frame's own marks take the place of the handles and of the pair's construction.
    view.with_handles.clear();
    if (!view.explanation)
        view.explanation = [](Painter& painter) {
            if (painter.view.lit_step && painter.view.inspection != nullptr)
                paint_construction(painter, *painter.view.inspection);
        };
    const std::optional<TrackId> focus = track_in_focus(workbench);
    if (viewing.shows_trails)
        view.over_shapes.emplace_back(
            [&viewing, focus](Painter& painter) { paint_trails(painter, viewing, focus); });
    const bool shows_names = std::exchange(view.show_names, false);
    view.pins.emplace_back([&viewing, focus, shows_names](Painter& painter) {
        paint_event_pins(painter, viewing);
        if (focus) paint_wanted_move(painter, viewing, *focus);
        if (shows_names) paint_actor_names(painter);
    });
}

}  // namespace graze
