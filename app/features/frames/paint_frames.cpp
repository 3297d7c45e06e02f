#include "features/frames/paint_frames.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "canvas/outline.hpp"
#include "features/frames/box_style.hpp"
#include "features/frames/spar_commands.hpp"
#include "frames/frame_data.hpp"
#include "frames/sheet_cutting.hpp"
#include "numeric/number_text.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

constexpr std::size_t most_painted_boxes = 3000;
constexpr std::uint32_t earlier_tint = 0xff9070, later_tint = 0x70b0ff;

/// The frame before the one on view, or after it. A loop goes round.
std::optional<std::uint32_t> frame_beside(const Scene& scene, int by) {
    const Animation& animation = *shown_animation(scene);
    const auto count = static_cast<int>(animation.frames.size());
    const int step = static_cast<int>(scene.playhead().value_or(Playhead()).step) + by;
    if (count == 1 || (!animation.loops && (step < 0 || step == count))) return std::nullopt;
    return animation.frames[(step + count) % count];
}

void paint_box(Painter& painter, const Shape& shape, BoxKind kind, double strength = 1) {
    const CanvasView& view = painter.view;
    const Outline outline = visible_outline(shape, view.camera);
    if (outline.size() < 3 || !visible_lines(shape, view.camera).empty() || self_crossing(shape))
        return painter.shape(shape, 1.5, box_colour(kind, view.palette).faded(strength), 0);
    if (view.art != nullptr)
        painter.drawing.loop(outline, painter.px(3.5), view.palette.canvas.faded(0.5 * strength));
    paint_box_outline(painter.drawing, outline, kind, view.palette, view.camera.ui_scale, view.camera.size,
                      strength);
}

void paint_onion_boxes(Painter& painter, const Scene& scene) {
    const AnimationFrame& shown = scene.flipbook()->frames[shown_frame(scene).value_or(0)];
    for (const int by : {-1, 1}) {
        const std::optional<std::uint32_t> frame = frame_beside(scene, by);
        if (!frame) continue;
        for (const FrameBox& box : scene.flipbook()->frames[*frame].boxes) {
            const Shape* now = shown.box(box.track);
            if ((now != nullptr && *now == box.shape) || scene.flipbook()->tracks[box.track].item.hidden)
                continue;
            const Colour colour{by < 0 ? earlier_tint : later_tint, 0.75};
            painter.shape(box.shape, 1, colour, 0);
            if (kind_of(scene.flipbook()->tracks[box.track], scene.setup()) == BoxKind::hit)
                painter.label(screen_box(box.shape, painter.view.camera).max, by < 0 ? "before" : "after",
                              colour, {1, 1});
        }
    }
}

void paint_missed_target(Painter& painter, const Workbench& workbench) {
    const auto& frames = workbench.feature<FramesFeature>();
    const Scene& scene = workbench.document.scene();
    const Playhead at = scene.playhead().value_or(Playhead());
    for (const FrameFinding& finding : frames.report.findings) {
        if (frames.tab != FramesTab::findings || finding.lint.key != frames.chosen_finding ||
            !finding.missed || !finding.at || !finding.track || finding.at->animation != at.animation ||
            at.step < finding.at->step || at.step > finding.at->anchor)
            continue;
        const std::uint32_t other = at.step == finding.at->step ? finding.at->anchor : finding.at->step;
        if (const Shape* shape =
                scene.flipbook()->frames[shown_animation(scene)->frames[other]].box(*finding.track))
            paint_box(painter, *shape, BoxKind::hit, 0.45);
        painter.shape(*finding.missed, 1.5, painter.view.palette.missed, 0.15);
        painter.label(centre_of(screen_box(*finding.missed, painter.view.camera)), "never hit",
                      painter.view.palette.missed, {0, 0});
    }
}

}  // namespace

void draw_ghosts(Raster& raster, const Workbench& workbench, bool spars) {
    const Camera& camera = workbench.camera;
    raster.clear(camera.size);
    const Transform to_canvas{{camera.scale, 0}, {0, camera.scale}, camera.to_screen({})};
    if (length(to_canvas.origin) > 1e13 || camera.scale > 1e13) return;
    const auto stamp = [&](const ArtPiece& piece, const Transform& onto, double opacity, std::uint32_t tint) {
        raster.stamp(*piece.picture, piece.corner, piece.size, piece.transform.then(onto),
                     piece.opacity * opacity, tint & piece.tint);
    };
    const auto& frames = workbench.feature<FramesFeature>();
    if (spars) {
        const FrameArt art = target_art(workbench);
        const Transform onto = frames.sparring.result.placing.then(to_canvas);
        if (const std::optional<Playhead>& pose = frames.sparring.pose) {
            for (const ArtPiece& piece :
                 art.pieces(art.scene.flipbook()->animations[pose->animation].frames[pose->step]))
                stamp(piece, onto, 0.85, frames.sparring.other ? 0xFFFFFF : 0xB0B8D0);
        } else if (art.level != nullptr) {
            for_each_art_piece(*art.level, art.scene,
                               box_between(onto.inverse()({}), onto.inverse()(camera.size)),
                               [&](const ArtPiece& piece) { stamp(piece, onto, 0.85, 0xFFFFFF); });
        }
    }
    const FrameArt art = art_of(workbench);
    for (const int by : {-1, 1}) {
        const std::optional<std::uint32_t> frame =
            frames.shows_onion_skin ? frame_beside(art.scene, by) : std::nullopt;
        for (const ArtPiece& piece : frame ? art.pieces(*frame) : std::vector<ArtPiece>())
            stamp(piece, to_canvas, 0.35, by < 0 ? earlier_tint : later_tint);
    }
    for (const ArtPiece& piece : art.pieces(shown_frame(art.scene).value_or(0)))
        stamp(piece, to_canvas, 1, 0xFFFFFF);
}

void paint_frame_boxes(Painter& painter, const Workbench& workbench) {
    const CanvasView& view = painter.view;
    const Flipbook& book = *view.scene.flipbook();
    const double axis = view.camera.to_screen(Vec2{book.axis, 0}).x;
    if (painter.on_canvas({axis, 0}))
        painter.drawing.line({axis, 0}, {axis, view.camera.size.y}, 1, view.palette.muted.faded(0.25));
    if (workbench.feature<FramesFeature>().shows_onion_skin) paint_onion_boxes(painter, view.scene);
    paint_missed_target(painter, workbench);

    std::vector<std::pair<BoxKind, ShapeId>> boxes;
    view.world.tree().visit(view.camera.visible(), [&](ShapeId id, const Bounds&) {
        const std::optional<std::uint32_t> track = track_of(book, id);
        boxes.emplace_back(track ? kind_of(book.tracks[*track], view.scene.setup()) : BoxKind::other, id);
        return boxes.size() < most_painted_boxes;
    });
    // Hitboxes go on top.
    std::sort(boxes.rbegin(), boxes.rend());
    for (const auto& [kind, id] : boxes) paint_box(painter, view.scene.at(id).shape, kind);
    for (const auto& [kind, id] : boxes) {
        if (!view.show_names || view.is_selected(id) || view.hovered == id ||
            view.scene.at(id).origin.is_tile())
            continue;
        const Bounds box = screen_box(view.scene.at(id).shape, view.camera);
        const bool is_body = kind == BoxKind::push;
        painter.label(is_body ? Vec2{box.min.x, box.max.y} : box.min,
                      printable(short_box_name(view.scene.label(id))), box_colour(kind, view.palette),
                      {1, is_body ? 1.0 : -1.0});
    }
}

void paint_spar(Painter& painter, const Workbench& workbench) {
    const CanvasView& view = painter.view;
    const Sparring& sparring = workbench.feature<FramesFeature>().sparring;
    const Transform& placing = sparring.result.placing;
    const std::vector<FrameBox> hits =
        boxes_of_kind(view.scene, shown_frame(view.scene).value_or(0), BoxKind::hit);
    std::size_t left = most_painted_boxes;
    bool is_marked = false;
    for (const Shape& own : sparring.target.bodies)
        paint_box(painter, transformed(own, placing), BoxKind::push, 0.5);
    for (const Shape& own : sparring.target.shapes) {
        const Shape shape = transformed(own, placing);
        if (left == 0 || !is_valid(shape) || !boxes_meet(bounds(shape), view.camera.visible())) continue;
        --left;
        paint_box(painter, shape, sparring.pose ? BoxKind::hurt : BoxKind::other, 0.8);
        for (const FrameBox& hit : hits) {
            if (self_crossing(shape) || !collides(hit.shape, shape)) continue;
            const Bounds common =
                common_box(screen_box(hit.shape, view.camera), screen_box(shape, view.camera));
            painter.shape(shape, 3, view.palette.text, 0.12);
            if (!std::exchange(is_marked, true))
                painter.label({centre_of(common).x, common.max.y}, "connects", view.palette.text, {0, 1});
        }
    }
    if (!sparring.pose) return;
    const Vec2 feet = placing(sparring.target.feet);
    const double floor = view.camera.to_screen(feet + Vec2{0, sparring.place.height}).y + painter.px(34);
    const Vec2 from{std::max(view.camera.to_screen(Vec2{view.scene.flipbook()->axis, 0}).x, -1e4), floor};
    const Vec2 to{std::clamp(view.camera.to_screen(feet).x, -1e4, 1e4), floor};
    if (!painter.on_canvas((from + to) * 0.5)) return;
    painter.drawing.line(from, to, 1, view.palette.muted);
    for (const Vec2 end : {from, to})
        painter.drawing.line(end - Vec2{0, painter.px(5)}, end + Vec2{0, painter.px(5)}, 1,
                             view.palette.muted);
    painter.label((from + to) * 0.5, short_text(sparring.place.distance), view.palette.text, {0, 1});
}

void paint_cut_lines(Painter& painter, const Workbench& workbench) {
    const std::optional<SheetCut>& cut = workbench.feature<FramesFeature>().cut;
    const Picture* sheet = art_of(workbench).sheet;
    if (!cut || sheet == nullptr) return;
    const Setup& setup = workbench.document.scene().setup();
    const std::size_t count = std::min(count_cells(*cut, *sheet), most_painted_boxes);
    for (std::uint32_t frame = 0; frame < count; ++frame) {
        const Vec2 corner = setup.image_at + cell_corner(*cut, frame) * setup.image_scale;
        const Rect cell{corner.x, corner.y, cut->cell.x * setup.image_scale, cut->cell.y * setup.image_scale};
        painter.shape(cell, 1, painter.view.palette.a, 0);
        if (cell.w * painter.view.camera.scale > painter.px(40))
            painter.label(painter.view.camera.to_screen(corner), std::to_string(frame),
                          painter.view.palette.a, {1, 1});
    }
}

}  // namespace graze
