#include "editor/view_commands.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/lesson_commands.hpp"
#include "editor/level_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/shape_commands.hpp"
#include "editor/snapping.hpp"
#include "geometry/measure.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/number_text.hpp"

namespace graze {

void show_pair(Editor& editor, ShapeId a, ShapeId b) {
    editor.document.select(Selection({a, b}));
    frame_selection(editor);
}

void zoom_to_contact(Editor& editor) {
    const Inspection* pair = editor.inspection();
    if (pair == nullptr) return;
    const Scene& scene = editor.document.scene();
    const Measurement found = measure(scene.at(pair->a).shape, scene.at(pair->b).shape);
    const double size = std::abs(found.contact.distance);
    const double wanted_pixels = 0.3 * std::min(editor.camera.size.x, editor.camera.size.y);
    editor.camera.look_at((found.on_a + found.on_b) * 0.5,
                          size == 0 ? editor.camera.scale * 16 : wanted_pixels / size);

    if (size == 0) {
        editor.say("They touch exactly: no zoom will show a gap. Press F to zoom back out.");
    } else if (size * editor.camera.scale < 1) {
        editor.warn(fmt::format("A {} is finer than the canvas can zoom. Press F to zoom back out.",
                                distance_text(found.contact)));
    } else {
        editor.say("Press F to zoom back out.");
    }
}

void zoom_by(Editor& editor, double factor) { editor.camera.zoom_about(editor.camera.size * 0.5, factor); }

void change_text_size(Editor& editor, int steps) {
    const double tenths = steps == 0 ? 10 : std::round(editor.settings.text_scale * 10) + steps;
    editor.settings.text_scale = std::clamp(tenths / 10, least_text_scale, greatest_text_scale);
    editor.say(fmt::format("Text size {:.0f}%", editor.settings.text_scale * 100));
}

bool shows_sweep(const Editor& editor) { return editor.panel == Panel::motion && editor.motion.study; }

CanvasView canvas_view(const Editor& editor, TextMeasure measure) {
    const Document& document = editor.document;
    CanvasView view{document.scene(), document.world(), editor.camera,
                    palette_for(editor.settings.light_theme), std::move(measure)};
    const Selection& selection = document.selection();
    view.selected = selection.sorted();
    if (selection.is_isolating() && selection.partner())
        view.isolated = {selection.ids().front(), selection.partner()->id};
    view.group_colour = [&editor](std::uint32_t group) {
        return layer_colour(editor, editor.document.layers().row_of_group(group).name);
    };
    view.crowd = &editor.crowd;
    view.art_opacity = editor.settings.art_opacity;
    if (view.art_opacity > 0)
        view.art = editor.backdrop.raster(document.level(), document.scene(), editor.camera);
    if (editor.panel == Panel::findings && !editor.motion.play) {
        const Bounds visible = editor.camera.visible();
        for (const LintFinding* finding : listed_findings(editor)) {
            // A polygon that crosses itself is always marked.
            if (boxes_meet(visible, {finding->place, finding->place}) && finding->rule != "self-crossing")
                view.pins.emplace_back(finding->place, finding->rule);
        }
    }
    view.hovered = hover(editor).shape;
    for (const ShapeId id : resizable_shapes(editor)) {
        if (id == document.selection().ids().front() || id == view.hovered) view.with_handles.push_back(id);
    }
    const Inspection* pair = editor.inspection();
    if (pair != nullptr && !shows_sweep(editor) && !editor.motion.play && view.world.contains(pair->a) &&
        view.world.contains(pair->b))
        view.inspection = pair;
    if (editor.press) view.marquee = editor.press->gesture->marquee();
    view.chosen_vertex = chosen_vertex(editor);
    view.sketch = editor.sketch;
    if (!view.sketch.empty()) {
        view.sketch.push_back(editor.pointer ? Snapper(editor, editor.pointer->modifiers)
                                                   .point(editor.camera.to_scene(editor.pointer->pixel))
                                             : view.sketch.back());
    }
    if (view.inspection != nullptr || editor.overlay_kind == OverlayKind::broad_phase)
        view.overlay = editor.overlay();
    if (const std::optional<MotionStudy>& study = editor.motion.study;
        study && view.world.contains(study->mover))
        view.motion = &*study;
    view.motion_time = editor.motion.time;
    if (shows_sweep(editor)) view.sweep_steps = &editor.motion.study->steps;
    view.trail = editor.motion.play ? &editor.motion.play->trail : nullptr;
    view.map = editor.bench.map ? &*editor.bench.map : nullptr;
    view.ulp_view = editor.bench.ulp_view ? &*editor.bench.ulp_view : nullptr;
    view.judged = editor.bench.judgement ? &editor.bench.judgement->pairs : nullptr;
    view.grid_unit = editor.settings.grid_size;
    // The construction illustrates the exact steps, and would only clutter a map.
    view.show_construction = editor.settings.show_construction &&
                             editor.inspector_tab == InspectorTab::exact && editor.panel != Panel::findings;
    constexpr std::size_t most_pairs_over_index = 500;
    const bool shows_large_index =
        editor.overlay_kind == OverlayKind::broad_phase && view.world.pair_count() > most_pairs_over_index;
    view.marks_only_selected = shows_large_index || editor.motion.play ||
                               (editor.lesson && editor.lesson->current().shows("gravity"));
    view.show_names = editor.settings.show_names;
    view.y_up = editor.y_runs_up();
    if (hides_verdict(editor)) {
        view.show_contacts = false;
        view.overlay = nullptr;
        view.map = nullptr;
        view.motion = nullptr;
        view.sweep_steps = nullptr;
    }
    if (editor.png_path) {
        view.with_handles.clear();
        view.hovered.reset();
    }
    return view;
}

std::string document_name(const Editor& editor) {
    const std::string& path = editor.document.path();
    if (editor.lesson && path.empty()) return printable(editor.lesson->lesson.title);
    const std::string level = editor.document.level() ? editor.document.level()->level_name : "";
    return path.empty() ? "Untitled"
                        : printable(path.substr(path.rfind('/') + 1) + (level.empty() ? "" : ": " + level));
}

std::string window_title(const Editor& editor) {
    return fmt::format("{}{} - Graze", editor.work().is_modified() ? "*" : "", document_name(editor));
}

std::string_view status_hint(const Editor& editor) {
    if (editor.press && editor.press->dragging) return editor.press->gesture->hint();
    if (editor.motion.play)
        return editor.settings.gravity ? "Play mode · ← → run · ↑ or Space jumps · Esc puts everything back"
                                       : "Play mode · Arrow keys steer · Esc puts everything back";
    if (editor.is_presenting) return "F5 or Esc leaves the presentation";
    switch (editor.tool) {
        case Tool::point: return "Click to place a point · Esc goes back to Select";
        case Tool::rect: return "Drag from corner to corner · Shift makes a square · Esc goes back to Select";
        case Tool::circle: return "Drag from the centre outwards · Esc goes back to Select";
        case Tool::ellipse: return "Drag from the centre to a corner of its box · Esc goes back to Select";
        case Tool::segment:
        case Tool::capsule: return "Drag from end to end · Shift keeps it straight · Esc goes back to Select";
        case Tool::turned_rect:
            return "Drag along its top edge · Shift turns in steps of 15° · Esc goes back to Select";
        case Tool::polygon:
        case Tool::polyline:
            return "Click each point · Enter, or the last point again, finishes · Backspace takes one back · "
                   "Esc cancels";
        case Tool::arrow: return "Drag from a shape to where it should move · Esc goes back to Select";
        case Tool::select: break;
    }
    if (editor.document.selection().empty()) {
        return "Click a shape, or drag a box · Right-drag pans · Wheel zooms · F1 lists the shortcuts";
    }
    const Selection& selection = editor.document.selection();
    const Item& lead = editor.document.scene().at(selection.ids().front());
    if (lead.hidden || lead.locked)
        return lead.hidden ? "Hidden · H shows it again" : "Locked · K unlocks it";
    if (const std::optional<Handle> handle = hover(editor).handle) {
        constexpr std::array<const char*, 5> hints{
            "Drag to resize", "Drag to move this point · Click it, then Delete removes it",
            "Click or drag to add a point", "Drag to turn", "Drag to change the move"};
        return hints.at(static_cast<std::size_t>(handle->kind));
    }
    if (chosen_vertex(editor)) return "Delete removes this point · Its numbers are in the inspector";
    if (selection.is_isolating())
        return "Only this pair is shown · Drag either shape · Esc shows the whole scene";
    if (selection.size() > 1)
        return "Drag to move them together · Click one to move it alone · F frames the selection";
    return "Drag to move · Shift-click picks B · Alt-drag duplicates · Arrows nudge · F frames the selection";
}

std::string zoom_text(const Camera& camera) {
    const double zoom = camera.scale / camera.ui_scale;
    return zoom >= 1e-3 && zoom < 1e3 ? short_text(zoom * 100, 2) + "%" : fmt::format("{:.2g}×", zoom);
}

}  // namespace graze
