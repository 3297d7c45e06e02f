#include "shell/frame_parts.hpp"

namespace graze {
namespace {

struct PanelTab {
    std::string_view action_id;
    std::string count;
};

/// Tabs or, where they would not fit, a drop-down list.
void draw_panel_tabs(Kit& kit, const Workbench& workbench, const std::vector<PanelTab>& tabs) {
    double width = 0;
    std::vector<std::string> labels;
    std::string current;
    for (const PanelTab& tab : tabs) {
        const Action& shows = workbench.actions.at(tab.action_id);
        width += kit.tab_width(shows.label, tab.count);
        labels.push_back(std::string(shows.label) + (tab.count.empty() ? "" : "  " + tab.count));
        if (shows.is_on(workbench)) current = labels.back();
    }
    if (width > room().x) {
        if (const auto chosen = kit.choice("panel", current, labels, "Which panel to show. Ctrl+1 to Ctrl+6"))
            kit.send(workbench.actions.at(tabs[*chosen].action_id));
        return;
    }
    for (const PanelTab& tab : tabs) {
        const Action& shows = workbench.actions.at(tab.action_id);
        if (&tab != tabs.data()) ImGui::SameLine(0, 0);
        if (kit.tab(shows.label, tab.count, shows.is_on(workbench))) kit.send(shows);
        kit.tooltip(shows.hint, shows.shortcut());
    }
}

}  // namespace

void draw_bottom_panel(Kit& kit, const Workbench& workbench, const Panels& panels) {
    if (workbench.hides_verdict())
        return kit.paragraph("Hidden until you have answered.", Face::small, kit.palette.muted);
    const Bounds bar{pen(), pen() + Vec2{room().x, kit.px(29)}};
    kit.fill({{bar.min.x, bar.max.y - 1}, bar.max}, kit.palette.border);
    std::vector<PanelTab> tabs;
    tabs.reserve(panels.bottom_tabs.size());
    for (const Panels::Tab& tab : panels.bottom_tabs)
        tabs.push_back({tab.id, tab.count ? tab.count(workbench) : ""});
    std::ranges::sort(tabs, {},
                      [&](const PanelTab& tab) { return workbench.actions.at(tab.action_id).shortcut(); });
    draw_panel_tabs(kit, workbench, tabs);
    const Bounds rest{{last_item().max.x + kit.px(12), bar.min.y}, bar.max};
    std::ranges::find(panels.bottom_tabs, workbench.view.panel, &Panels::Tab::id)->draw(kit, workbench, rest);
}

}  // namespace graze
