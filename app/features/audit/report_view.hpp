#pragma once

#include "audit/report.hpp"
#include "widgets/kit.hpp"

// An audit's report, as the Formula and Code panels both draw it.
namespace graze {

struct ReportCommands {
    std::function<void(Workbench&, const Finding&)> show;
    // These get the fault's place in the report. Null for no button.
    void (*copy)(Workbench&, std::size_t) = nullptr;
    void (*copy_test)(Workbench&, std::size_t) = nullptr;
};

/// A card that a click puts on the canvas.
void draw_finding_card(Kit& kit, const Finding& finding, const ReportCommands& commands);
void draw_report(Kit& kit, const AuditReport& report, const ReportCommands& commands);
/// Nothing if there are none.
void draw_sentences(Kit& kit, std::string_view heading, const std::vector<std::string>& sentences);
/// The map's and the ulp view's switches, if there is room for them beside the tabs.
void draw_map_switches(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

}  // namespace graze
