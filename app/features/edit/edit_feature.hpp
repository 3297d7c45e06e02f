#pragma once

#include "features/edit/annotating.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// Selecting, drawing and changing shapes, and a figure's labels and arrows.
class EditFeature final : public Feature {
public:
    /// The points so far of a polygon or a polyline that is being drawn.
    std::vector<Vec2> sketch;
    /// The shape whose name is being typed in the list.
    std::optional<ShapeId> renaming;
    Annotating annotating;

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    std::unique_ptr<Gesture> gesture_at(Workbench& workbench, const Pointer& pointer) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
};

}  // namespace graze
