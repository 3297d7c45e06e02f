#include "workbench/showing.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "os/paths.hpp"

namespace graze {

CanvasView canvas_view(const Workbench& workbench, TextMeasure measure) {
    const Document& document = workbench.document;
    CanvasView view{document.scene(), document.world(), workbench.camera,
                    palette_for(workbench.settings.light_theme), std::move(measure)};
    const Selection& selection = document.selection();
    view.selected = selection.sorted();
    if (selection.is_isolating() && selection.partner())
        view.isolated = {selection.ids().front(), selection.partner()->id};
    view.crowd = &workbench.view.crowd;
    view.art_opacity = workbench.settings.art_opacity;
    if (view.art_opacity > 0)
        view.art = workbench.view.backdrop.raster(document.level(), document.scene(), workbench.camera);
    const Inspection* pair = workbench.view.workspace == Workspace::level ? nullptr : workbench.inspection();
    if (pair != nullptr && !workbench.playback && view.world.contains(pair->a) &&
        view.world.contains(pair->b))
        view.inspection = pair;
    if (workbench.input.press) view.marquee = workbench.input.press->gesture->marquee();
    view.level = document.level().get();
    view.grid_unit = workbench.scene_settings().grid_size;
    // The construction illustrates the exact steps, and would only clutter a map.
    view.show_construction =
        workbench.scene_settings().show_construction && workbench.view.inspector_tab == exact_tab;
    view.show_names = workbench.settings.show_names;
    view.y_up = workbench.y_runs_up();
    // The view follows what is being played, which need not be one of the scene's shapes.
    view.advises_when_empty = !workbench.playback;

    for (const auto& feature : workbench.features) feature->decorate(workbench, view);
    if (workbench.hides_verdict()) {
        view.show_contacts = false;
        view.under_shapes = view.over_shapes = {};
        view.explanation = {};
        view.insets = {};
    }
    return view;
}

CanvasView figure_view(const Workbench& workbench, TextMeasure measure) {
    CanvasView view = canvas_view(workbench, std::move(measure));
    view.with_handles.clear();
    view.hovered.reset();
    view.advises_when_empty = false;
    return view;
}

Hint current_hint(const Workbench& workbench) {
    Hint hint;
    for (const auto& feature : workbench.features) feature->suggest(workbench, hint);
    const std::optional<Press>& press = workbench.input.press;
    if (press && press->dragging) hint.text = press->gesture->hint();
    if (workbench.input.is_held(Key::space) || (press && press->button != Button::left))
        hint.cursor = Cursor::hand;
    return hint;
}

std::string document_name(const Workbench& workbench) {
    const std::string& path = workbench.document.path();
    if (workbench.staging && path.empty()) return printable(workbench.staging->title);
    if (path.empty() && !workbench.view.title.empty()) return printable(workbench.view.title);
    const std::string level = workbench.document.level() ? workbench.document.level()->level_name : "";
    return path.empty() ? "Untitled" : printable(file_name_of(path) + (level.empty() ? "" : ": " + level));
}

std::string window_title(const Workbench& workbench) {
    return fmt::format("{}{} - Graze", workbench.own_document().is_modified() ? "*" : "",
                       document_name(workbench));
}

std::string zoom_text(const Camera& camera) {
    const double zoom = camera.scale / camera.ui_scale;
    return zoom >= 1e-3 && zoom < 1e3 ? short_text(zoom * 100, 2) + "%" : fmt::format("{:.2g}×", zoom);
}

std::string answer_text(std::optional<bool> hit, Verdict truth) {
    if (!hit) return "no answer";
    const Fault fault = fault_in(hit, truth);
    return fmt::format("{}{}{}", *hit ? "hit" : "miss", fault == Fault::none ? "" : "  ✗ ", name(fault));
}

}  // namespace graze
