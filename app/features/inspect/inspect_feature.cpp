#include "features/inspect/inspect_feature.hpp"

#include "features/inspect/paint_overlay.hpp"

namespace graze {

const Overlay* InspectFeature::overlay(const Workbench& workbench) const {
    const Document& document = workbench.document;
    const bool is_index = overlay_kind == OverlayKind::broad_phase;
    const Inspection* pair = workbench.inspection();
    if (overlay_kind == OverlayKind::none || (pair == nullptr && !is_index)) return nullptr;
    const std::tuple inputs{overlay_kind, shown_axis, document.revision(),
                            is_index ? Selection() : document.selection(),
                            is_index ? workbench.camera : Camera()};
    if (!overlay_ || overlaid_ != inputs) {
        overlaid_ = inputs;
        overlay_ = is_index ? broad_phase_overlay(document.world(), workbench.camera.visible())
                            : overlay_for(overlay_kind, document.scene().at(pair->a).shape,
                                          document.scene().at(pair->b).shape, shown_axis);
    }
    return &*overlay_;
}

void InspectFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    if (workbench.view.workspace == Workspace::level) return;
    constexpr std::size_t most_pairs_over_index = 500;
    const bool is_index = overlay_kind == OverlayKind::broad_phase;
    if (is_index && view.world.pair_count() > most_pairs_over_index) view.marks_only_selected = true;
    const Overlay* shown = view.inspection != nullptr || is_index ? overlay(workbench) : nullptr;
    if (shown == nullptr) return;
    view.under_shapes.emplace_back([shown](Painter& painter) { paint_overlay_areas(painter, *shown); });
    if (workbench.playback) return;
    view.explanation = [shown](Painter& painter) {
        if (shown->shadows) paint_shadows(painter, *shown->shadows);
        paint_marks(painter, {{.marks = shown->marks}});
    };
}

void InspectFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    if (workbench.view.workspace == Workspace::level) return;
    clearance.has_bar = overlay_kind != OverlayKind::none;
    if (overlay_kind == OverlayKind::minkowski) clearance.around_b = 0;
    // The axis lies beside the pair.
    if (overlay_kind == OverlayKind::axes) clearance.border = 64;
}

}  // namespace graze
