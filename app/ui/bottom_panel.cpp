#include <fmt/core.h>

#include "base/text.hpp"
#include "editor/formula_commands.hpp"
#include "editor/level_commands.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

/// What the contact table leaves out, if anything.
std::string contacts_caption(const Editor& editor) {
    const ContactSet& world = editor.document.world();
    if (const std::optional<Judgement>& judgement = editor.bench.judgement) {
        const auto wrong = std::ranges::count_if(
            judgement->pairs, [](const JudgedPair& each) { return each.fault() != Fault::none; });
        const std::string scope =
            judgement->shapes.size() < world.size()
                ? fmt::format(" among {} in view", counted(judgement->shapes.size(), "shape"))
                : "";
        return fmt::format("The model is wrong on {}{}", counted(static_cast<std::size_t>(wrong), "pair"),
                           scope);
    }
    if (!world.has_all_pairs()) return "Only the first " + count_text(world.pair_count());
    const std::size_t hidden = editor.document.scene().size() - world.size();
    return hidden > 0                ? counted(hidden, "hidden shape") + " left out"
           : editor.document.level() ? "Tiles that only touch are left out"
                                     : "";
}

struct PanelTab {
    const char* action_id;
    std::string count;
};

/// Tabs or, where they would not fit, a drop-down list.
void draw_panel_tabs(Kit& kit, const Editor& editor, const std::vector<PanelTab>& tabs) {
    double width = 0;
    std::vector<std::string> labels;
    std::string current;
    for (const PanelTab& tab : tabs) {
        const Action& shows = action(tab.action_id);
        width += kit.tab_width(shows.label, tab.count);
        labels.push_back(std::string(shows.label) + (tab.count.empty() ? "" : "  " + tab.count));
        if (shows.is_on(editor)) current = labels.back();
    }
    if (width > room().x) {
        if (const auto chosen = kit.choice("panel", current, labels, "Which panel to show. Ctrl+1 to Ctrl+6"))
            kit.send(action(tabs[*chosen].action_id));
        return;
    }
    for (const PanelTab& tab : tabs) {
        const Action& shows = action(tab.action_id);
        if (&tab != tabs.data()) ImGui::SameLine(0, 0);
        if (kit.tab(shows.label, tab.count, shows.is_on(editor))) kit.send(shows);
        kit.tooltip(shows.hint, shows.shortcut());
    }
}

}  // namespace

void BottomPanel::draw(Kit& kit, TextFields& fields, const Editor& editor) {
    const Bounds bar{pen(), pen() + Vec2{room().x, kit.px(29)}};
    kit.fill({{bar.min.x, bar.max.y - 1}, bar.max}, kit.palette.border);
    const std::vector<const LintFinding*> findings =
        editor.panel == Panel::findings ? listed_findings(editor) : std::vector<const LintFinding*>();
    draw_panel_tabs(kit, editor,
                    {{"contacts", count_text(editor.document.world().pair_count())},
                     {"formula"},
                     {"cases", editor.cases ? count_text(editor.cases->log.entries().size()) : ""},
                     {"motion"},
                     {"findings", editor.panel == Panel::findings ? count_text(findings.size()) : ""},
                     {"layers"}});
    const Bounds rest{{last_item().max.x + kit.px(12), bar.min.y}, bar.max};
    switch (editor.panel) {
        case Panel::formula: return formula_.draw(kit, editor, rest);
        case Panel::motion: return draw_motion_panel(kit, fields, editor);
        case Panel::findings: return draw_findings_panel(kit, fields, editor, findings);
        case Panel::layers: return draw_layers_panel(kit, fields, editor);
        case Panel::cases: return cases_.draw(kit, editor, rest);
        case Panel::contacts: break;
    }
    kit.write_in(rest, contacts_caption(editor), Face::small, kit.palette.muted, 1);
    contacts_.draw(kit, editor);
}

}  // namespace graze
