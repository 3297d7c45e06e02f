#include "shell/frame_parts.hpp"

namespace graze {

namespace {

struct TabLabel {
    const Action* shows;
    std::string count;
};

/// Those of this workspace that are available, in the order of their keys. In a browser some have none.
std::vector<TabLabel> labels_of(const Workbench& workbench, const std::vector<Panels::Tab>& tabs) {
    std::vector<TabLabel> labels;
    for (const Panels::Tab& tab : tabs) {
        const Action& shows = workbench.actions.at(tab.id);
        if (shows.workspaces.has(workbench.view.workspace) && shows.is_available(workbench))
            labels.push_back({&shows, tab.count ? tab.count(workbench) : ""});
    }
    std::ranges::stable_sort(labels, {}, [](const TabLabel& label) {
        return std::pair(label.shows->shortcuts.empty(), label.shows->shortcut());
    });
    return labels;
}

/// Tabs or, where they would not fit however close, a drop-down list.
void draw_tab_row(Kit& kit, const std::vector<TabLabel>& tabs, std::string_view current_id, double spare) {
    double width = 0;
    std::vector<std::string> labels;
    std::string current;
    for (const auto& [shows, count] : tabs) {
        width += kit.tab_width(shows->label, count, 0);
        labels.push_back(std::string(shows->label) + (count.empty() ? "" : "  " + count));
        if (shows->id == current_id) current = labels.back();
    }
    const auto margin_within = [&](double pixels) {
        return std::floor((pixels - width) / (2 * static_cast<double>(tabs.size()) * kit.scale));
    };
    constexpr double closest_for_spare = 5;
    const double tight = margin_within(room().x - kit.px(spare));
    const double margin = tight >= closest_for_spare ? tight : margin_within(room().x);
    if (margin < 3) {
        if (const auto chosen = kit.choice("panel", current, labels, "Which panel to show"))
            kit.send(*tabs[*chosen].shows);
        return;
    }
    for (const TabLabel& tab : tabs) {
        if (&tab != tabs.data()) ImGui::SameLine(0, 0);
        if (kit.tab(tab.shows->label, tab.count, tab.shows->id == current_id,
                    std::min(margin, Kit::tab_margin)))
            kit.send(*tab.shows);
        kit.tooltip(tab.shows->hint, tab.shows->shortcut());
    }
}

}  // namespace

void draw_tab_panel(Kit& kit, const Workbench& workbench, const std::vector<Panels::Tab>& tabs,
                    std::string_view current, double spare) {
    const Bounds bar{pen(), pen() + Vec2{room().x, kit.px(29)}};
    kit.fill({{bar.min.x, bar.max.y - 1}, bar.max}, kit.palette.border);
    draw_tab_row(kit, labels_of(workbench, tabs), current, spare);
    const Bounds rest{{last_item().max.x + kit.px(12), bar.min.y}, bar.max};
    std::ranges::find(tabs, current, &Panels::Tab::id)->draw(kit, workbench, rest);
}

}  // namespace graze
