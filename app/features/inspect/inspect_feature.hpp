#pragma once

#include "features/inspect/overlay.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// The math of the inspected pair, its overlays, and the table of contacts.
class InspectFeature final : public Feature {
public:
    OverlayKind overlay_kind = OverlayKind::none;
    /// The separating axis that has been stepped to; empty for the one that decides.
    std::optional<std::size_t> shown_axis;

    /// The chosen overlay of the inspected pair; null without either. Good until the next edit or change of
    /// selection.
    [[nodiscard]] const Overlay* overlay(const Workbench& workbench) const;

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void make_room(const Workbench& workbench, Clearance& clearance) const override;

private:
    mutable std::optional<Overlay> overlay_;
    /// What it was made from. Only the broad phase depends on the camera.
    mutable std::tuple<OverlayKind, std::optional<std::size_t>, std::uint64_t, Selection, Camera> overlaid_;
};

[[nodiscard]] inline const Overlay* shown_overlay(const Workbench& workbench) {
    return workbench.feature<InspectFeature>().overlay(workbench);
}

}  // namespace graze
