#pragma once

#include "features/inspect/overlay.hpp"
#include "features/inspect/stepper/stepper.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// The math of the inspected pair, its overlays, the stepper, and the table of contacts.
class InspectFeature final : public Feature {
public:
    /// The separating axis that has been stepped to; empty for the one that decides.
    std::optional<std::size_t> shown_axis;
    Stepper stepper;

    /// The canvas explains one thing at a time, so this is none while the stepper covers the chosen overlay.
    [[nodiscard]] OverlayKind overlay_kind(const Workbench& workbench) const;
    /// Choosing any but none closes the stepper.
    void choose_overlay(Workbench& workbench, OverlayKind kind);
    /// The shown overlay of the inspected pair; null without either. Good until the next edit or change of
    /// selection.
    [[nodiscard]] const Overlay* overlay(const Workbench& workbench) const;

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
    void offer_math(const Workbench& workbench, Markup markup, std::string& text) const override;

private:
    OverlayKind chosen_overlay_ = OverlayKind::none;
    mutable std::optional<Overlay> overlay_;
    /// What it was made from. Only the broad phase depends on the camera.
    mutable std::tuple<OverlayKind, std::optional<std::size_t>, std::uint64_t, Selection, Camera> overlaid_;
};

[[nodiscard]] inline const Overlay* shown_overlay(const Workbench& workbench) {
    return workbench.feature<InspectFeature>().overlay(workbench);
}

/// What the inspector's first tab shows: the pair's own math, or that of the axes overlay.
[[nodiscard]] const Working& shown_working(const Workbench& workbench, const Inspection& pair);

}  // namespace graze
