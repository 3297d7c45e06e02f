#include "features/inspect/inspect_feature.hpp"

#include "features/inspect/paint_overlay.hpp"

namespace graze {

OverlayKind InspectFeature::overlay_kind(const Workbench& workbench) const {
    return is_stepping(workbench) ? OverlayKind::none : chosen_overlay_;
}

void InspectFeature::choose_overlay(Workbench& workbench, OverlayKind kind) {
    chosen_overlay_ = kind;
    shown_axis.reset();
    if (kind != OverlayKind::none) close_stepper(workbench);
}

const Overlay* InspectFeature::overlay(const Workbench& workbench) const {
    const Document& document = workbench.document;
    const OverlayKind kind = overlay_kind(workbench);
    const bool is_index = kind == OverlayKind::broad_phase;
    const Inspection* pair = workbench.inspection();
    if (kind == OverlayKind::none || (pair == nullptr && !is_index)) return nullptr;
    const std::tuple inputs{kind, shown_axis, document.revision(),
                            is_index ? Selection() : document.selection(),
                            is_index ? workbench.camera : Camera()};
    if (!overlay_ || overlaid_ != inputs) {
        overlaid_ = inputs;
        overlay_ = is_index ? broad_phase_overlay(document.world(), workbench.camera.visible())
                            : overlay_for(kind, document.scene().at(pair->a).shape,
                                          document.scene().at(pair->b).shape, shown_axis);
    }
    return &*overlay_;
}

const Working& shown_working(const Workbench& workbench, const Inspection& pair) {
    const bool shows_axes = workbench.feature<InspectFeature>().overlay_kind(workbench) == OverlayKind::axes;
    return shows_axes ? shown_overlay(workbench)->working : pair.derivation.working;
}

void InspectFeature::document_replaced(Workbench& /*workbench*/) {
    stepper.wanted_step = 0;
    stepper.placed_for.reset();
    stepper.example_revision.reset();
}

WakeIn InspectFeature::tick(Workbench& workbench, double /*seconds*/) {
    place_stepper(workbench);
    return {};
}

void InspectFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    if (workbench.view.workspace == Workspace::level) return;
    if (is_stepping(workbench) && view.inspection != nullptr && stepper.suits_pair(workbench)) {
        // A sweep's own picture would give the end away, and crowd the steps.
        view.under_shapes = view.over_shapes = {};
        if (stepper.algorithm == Algorithm::prune) view.isolated.clear();
        view.explanation = [steps = stepper.steps_so_far(workbench)](Painter& painter) {
            paint_last_step(painter, steps);
        };
        return;
    }
    constexpr std::size_t most_pairs_over_index = 500;
    const bool is_index = overlay_kind(workbench) == OverlayKind::broad_phase;
    if (is_index && view.world.pair_count() > most_pairs_over_index) view.marks_only_selected = true;
    const Overlay* shown = view.inspection != nullptr || is_index ? overlay(workbench) : nullptr;
    if (shown == nullptr) return;
    view.under_shapes.emplace_back([shown](Painter& painter) { paint_overlay_areas(painter, *shown); });
    if (workbench.playback) return;
    view.explanation = [shown](Painter& painter) {
        paint_working(painter, shown->working);
        paint_marks(painter, shown->marks);
    };
}

void InspectFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    if (workbench.view.workspace == Workspace::level) return;
    const OverlayKind kind = overlay_kind(workbench);
    clearance.has_bar = kind != OverlayKind::none || is_stepping(workbench);
    if (kind == OverlayKind::minkowski) clearance.around_b = 0;
    // The axis lies beside the pair.
    if (kind == OverlayKind::axes || (is_stepping(workbench) && stepper.algorithm == Algorithm::axes))
        clearance.border = 64;
    const Inspection* pair = workbench.document.scene().size() == 2 ? workbench.inspection() : nullptr;
    const auto has_axis = [](const Step& step) {
        return std::ranges::count(step.shadows, Drawn::always, &ShadowPair::drawn) > 0;
    };
    if (pair != nullptr && clearance.border == 0 &&
        std::ranges::any_of(pair->derivation.working.steps, has_axis))
        clearance.whole_zoom = 0.68;
}

void InspectFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (is_stepping(workbench) && !workbench.playback && workbench.view.tool == select_tool)
        hint.text =
            "Page Down and Page Up step · Drag a shape and the step follows · Point at a symbol to find it";
}

void InspectFeature::offer_math(const Workbench& workbench, Markup markup, std::string& text) const {
    const Inspection* pair = workbench.inspection();
    if (pair == nullptr || !text.empty()) return;
    const std::string a = workbench.document.scene().heading(pair->a);
    const std::string b = workbench.document.scene().heading(pair->b);
    if (is_stepping(workbench)) {
        const std::span<const Step> steps = stepper.steps_so_far(workbench);
        const AlgorithmName& name = algorithm_names.at(static_cast<std::size_t>(stepper.algorithm));
        text = heading_text(a, b, name.label, std::string(name.hint) + ".", markup) +
               working_text({{steps.begin(), steps.end()}}, markup);
        return;
    }
    Derivation shown = pair->derivation;
    shown.working = shown_working(workbench, *pair);
    text = derivation_text(shown, a, b, markup, workbench.view.unfolds_exact);
}

}  // namespace graze
