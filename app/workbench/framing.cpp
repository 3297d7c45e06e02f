#include "workbench/framing.hpp"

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

/// Empty unless a pair is shown alone.
std::optional<Bounds> isolated_box(const Workbench& workbench) {
    const Selection& selection = workbench.document.selection();
    const auto& partner = selection.partner();
    if (!partner || !selection.is_isolating()) return std::nullopt;
    return box_of(workbench.document.scene(), {selection.ids().front(), partner->id});
}

double diagonal(const Bounds& box) { return length(box.max - box.min); }

Clearance clearance_of(const Workbench& workbench) {
    Clearance clearance;
    for (const auto& feature : workbench.features) feature->make_room(workbench, clearance);
    return clearance;
}

/// The part of the canvas that nothing is drawn over.
Bounds clear_part(const Workbench& workbench) {
    const Camera& camera = workbench.camera;
    const Clearance clearance = clearance_of(workbench);
    const auto share = [&](double points) { return std::min(points * camera.ui_scale, camera.size.y / 5); };
    Bounds part = inflated({{}, camera.size}, -share(clearance.border));
    (workbench.y_runs_up() ? part.min.y : part.max.y) -= workbench.downwards() * share(clearance.legend);
    return part;
}

Bounds with_surroundings(const Workbench& workbench, const Bounds& box) {
    const Inspection* pair = workbench.inspection();
    const std::optional<double> margin = clearance_of(workbench).around_b;
    if (pair == nullptr || !margin) return box;
    const Bounds a = bounds(workbench.document.scene().at(pair->a).shape);
    const Bounds b = bounds(workbench.document.scene().at(pair->b).shape);
    if (united(box, b) != box) return box;
    const Vec2 reach = (a.max - a.min) * 0.5;
    const Bounds region{b.min - reach, b.max + reach};
    return united(box, inflated(region, *margin * diagonal(region)));
}

void frame_with_room(Workbench& workbench, const Bounds& box) {
    workbench.camera.frame(with_surroundings(workbench, box), clear_part(workbench));
}

bool lies_in(const Bounds& box, const Bounds& pixels, const Camera& camera) {
    return united({camera.to_screen(box.min), camera.to_screen(box.max)}, pixels) == pixels;
}

}  // namespace

void frame_box(Workbench& workbench, const Bounds& box) {
    workbench.camera.frame(box, clear_part(workbench));
}

void frame_all(Workbench& workbench) {
    // While a counterexample is shown alone, it is all that there is to see.
    if (const auto pair = isolated_box(workbench)) return frame_with_room(workbench, *pair);
    workbench.camera.look_at({}, 2 * workbench.camera.ui_scale);
    if (const auto box = workbench.view.backdrop.bounds_of_all(workbench.document.level().get(),
                                                               workbench.document.scene())) {
        frame_with_room(workbench, *box);
        if (const double zoom = clearance_of(workbench).whole_zoom; zoom != 1)
            workbench.camera.zoom_about(centre_of(clear_part(workbench)), zoom);
    }
}

void frame_selection(Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const std::optional<Bounds> selected = box_of(scene, workbench.document.selection().ids());
    if (!selected) return frame_all(workbench);

    Bounds box = *selected;
    if (const Inspection* pair = workbench.inspection()) {
        const Bounds both = united(bounds(scene.at(pair->a).shape), bounds(scene.at(pair->b).shape));
        if (workbench.document.selection().partner() || diagonal(box) == 0 ||
            diagonal(both) < 3 * diagonal(box))
            box = both;
    }
    frame_with_room(workbench, box);
}

void resize_canvas(Workbench& workbench, Vec2 size, double ui_scale) {
    Camera& camera = workbench.camera;
    const Camera before = camera;
    camera.size = {std::max(size.x, 1.0), std::max(size.y, 1.0)};
    camera.ui_scale = ui_scale;
    const std::pair shown{workbench.view.panel, clearance_of(workbench)};
    const bool shows_more = std::exchange(workbench.view.framed_for, shown) != shown;
    if (std::exchange(workbench.view.wants_framing, false)) return frame_all(workbench);
    const Inspection* pair = shows_more && !workbench.input.press ? workbench.inspection() : nullptr;
    const std::optional<Bounds> both =
        pair != nullptr ? box_of(workbench.document.scene(), {pair->a, pair->b}) : std::nullopt;
    if (!both || !lies_in(*both, {{}, before.size}, before) ||
        lies_in(with_surroundings(workbench, *both), clear_part(workbench), camera))
        return;
    frame_with_room(workbench, *both);
    // Sliding may have been enough.
    if (camera.scale > before.scale)
        camera.zoom_about(centre_of(clear_part(workbench)), before.scale / camera.scale);
}

void follow_canvas(Workbench& workbench, const Bounds& before, const Bounds& now, bool keeps_subject) {
    Camera& camera = workbench.camera;
    if (!keeps_subject) {
        const std::optional<Bounds> pair = isolated_box(workbench);
        const bool was_in_view = pair && lies_in(*pair, {{}, camera.size}, camera);
        const Vec2 shift = centre_of(before) - centre_of(now);
        camera.pan({shift.x, shift.y * workbench.downwards()});
        // A counterexample brings the inspector with it, which must not cover it.
        const Vec2 margin = (camera.size - (now.max - now.min)) * 0.5;
        if (was_in_view && !lies_in(*pair, {margin, camera.size - margin}, camera))
            workbench.view.wants_framing = true;
        return;
    }
    // One measure of a canvas, so that going there and back leaves the zoom as it was.
    const auto extent = [](const Bounds& box) {
        return std::max(std::min(box.max.x - box.min.x, 1.5 * (box.max.y - box.min.y)), 1.0);
    };
    camera.zoom_about(camera.size * 0.5, extent(now) / extent(before));
}

void show_pair(Workbench& workbench, ShapeId a, ShapeId b) {
    workbench.document.select(Selection({a, b}));
    frame_selection(workbench);
}

}  // namespace graze
