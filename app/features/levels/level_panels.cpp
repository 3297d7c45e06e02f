#include "features/levels/level_panels.hpp"

#include "base/text.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/levels_feature.hpp"
#include "widgets/panels.hpp"

namespace graze {

void LevelsFeature::add_panels(Panels& panels) const {
    const auto count = [](const Workbench& w) { return count_text(listed_findings(w).size()); };
    panels.column_tabs.push_back({findings_panel, draw_findings_panel, count});
    panels.column_tabs.push_back({layers_panel, draw_layers_panel});
    panels.selection_tools.emplace_back(draw_bulk_tools);
}

}  // namespace graze
