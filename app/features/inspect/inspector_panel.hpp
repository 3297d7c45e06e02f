#pragma once

#include "widgets/panels.hpp"

namespace graze {

class InspectorPanel {
public:
    /// Other features' tabs and tools are drawn from `panels`.
    explicit InspectorPanel(const Panels& panels) : panels_(panels) {}

    void draw(Kit& kit, const Workbench& workbench);

private:
    void draw_tab(Kit& kit, const Workbench& workbench, const Inspection& pair) const;
    /// Scrolls to the deciding row when it, or the room for it, changes. Otherwise scrolling is the user's.
    void reveal_deciding_row(const Kit& kit, const Inspection& pair);

    const Panels& panels_;
    std::tuple<ShapeId, ShapeId, double, double> revealed_;
    /// The room that A's and B's numbers need. It holds still during typing, so that no field moves under the
    /// pointer.
    std::array<double, 2> field_widths_{};
};

}  // namespace graze
