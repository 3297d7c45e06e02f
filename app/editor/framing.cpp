#include "editor/framing.hpp"

#include <utility>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

std::optional<Bounds> box_of(const Scene& scene, const std::vector<ShapeId>& ids) {
    std::optional<Bounds> box;
    for (const ShapeId id : ids) {
        const Item& item = scene.at(id);
        const Bounds start = bounds(item.shape);
        const Bounds own = united(start, {start.min + item.move, start.max + item.move});
        box = united(box.value_or(own), own);
    }
    return box;
}

double diagonal(const Bounds& box) { return length(box.max - box.min); }

/// A lesson may hide it until the task is done.
bool shows_map(const Editor& editor) {
    return editor.panel == Panel::formula && (editor.settings.show_map || editor.lesson);
}

/// The Minkowski region and a formula's map both lie where A's middle can be while it is near B.
Bounds with_surroundings(const Editor& editor, const Bounds& box) {
    const Inspection* pair = editor.inspection();
    const bool maps = shows_map(editor);
    if (pair == nullptr || (!maps && editor.overlay_kind != OverlayKind::minkowski)) return box;
    const Bounds a = bounds(editor.document.scene().at(pair->a).shape);
    const Bounds b = bounds(editor.document.scene().at(pair->b).shape);
    if (united(box, b) != box) return box;
    const Vec2 reach = (a.max - a.min) * 0.5;
    const Bounds region{b.min - reach, b.max + reach};
    return united(box, maps ? inflated(region, 0.02 * diagonal(region)) : region);
}

/// The part of the canvas that nothing is drawn over: the map has a legend, and an axis lies beside the pair.
Bounds clear_part(const Editor& editor) {
    const Camera& camera = editor.camera;
    const auto share = [&](double points) { return std::min(points * camera.ui_scale, camera.size.y / 5); };
    Bounds part = inflated({{}, camera.size}, editor.overlay_kind == OverlayKind::axes ? -share(64) : 0);
    if (shows_map(editor)) (editor.y_runs_up() ? part.min.y : part.max.y) -= editor.downwards() * share(60);
    return part;
}

void frame_with_room(Editor& editor, const Bounds& box) {
    editor.camera.frame(with_surroundings(editor, box), clear_part(editor));
}

bool lies_in(const Bounds& box, const Bounds& pixels, const Camera& camera) {
    return united({camera.to_screen(box.min), camera.to_screen(box.max)}, pixels) == pixels;
}

}  // namespace

void frame_all(Editor& editor) {
    editor.camera.look_at({}, 2 * editor.camera.ui_scale);
    if (const auto box =
            editor.backdrop.bounds_of_all(editor.document.level().get(), editor.document.scene()))
        frame_with_room(editor, *box);
}

void frame_selection(Editor& editor) {
    const Scene& scene = editor.document.scene();
    const std::optional<Bounds> selected = box_of(scene, editor.document.selection().ids());
    if (!selected) return frame_all(editor);

    Bounds box = *selected;
    if (const Inspection* pair = editor.inspection()) {
        const Bounds both = united(bounds(scene.at(pair->a).shape), bounds(scene.at(pair->b).shape));
        if (editor.document.selection().partner() || diagonal(box) == 0 || diagonal(both) < 3 * diagonal(box))
            box = both;
    }
    frame_with_room(editor, box);
}

void resize_canvas(Editor& editor, Vec2 size, double ui_scale) {
    Camera& camera = editor.camera;
    const Camera before = camera;
    camera.size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    camera.ui_scale = ui_scale;
    const std::tuple shown{editor.panel, editor.overlay_kind, shows_map(editor)};
    const bool shows_more = std::exchange(editor.framed_for, shown) != shown;
    if (std::exchange(editor.wants_framing, false)) {
        frame_all(editor);
        // A task needs room to drag in.
        if (editor.lesson && editor.panel == Panel::contacts && editor.overlay_kind == OverlayKind::none)
            camera.zoom_about(camera.size * 0.5, 0.8);
        return;
    }
    const Inspection* pair = shows_more && !editor.press ? editor.inspection() : nullptr;
    const std::optional<Bounds> both =
        pair != nullptr ? box_of(editor.document.scene(), {pair->a, pair->b}) : std::nullopt;
    if (!both || !lies_in(*both, {{}, before.size}, before) ||
        lies_in(with_surroundings(editor, *both), clear_part(editor), camera))
        return;
    frame_with_room(editor, *both);
    // Sliding may have been enough.
    if (camera.scale > before.scale)
        camera.zoom_about(centre_of(clear_part(editor)), before.scale / camera.scale);
}

}  // namespace graze
