#include <fmt/core.h>

#include "editor/formula_commands.hpp"
#include "editor/level_commands.hpp"
#include "scene/text.hpp"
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

}  // namespace

void BottomPanel::draw(Kit& kit, TextFields& fields, const Editor& editor) {
    const Bounds bar{pen(), pen() + Vec2{room().x, kit.px(29)}};
    kit.fill({{bar.min.x, bar.max.y - 1}, bar.max}, kit.palette.border);
    const auto tab = [&](const char* id, const std::string& count) {
        const Action& shows = action(id);
        if (kit.tab(shows.label, count, shows.is_on(editor))) kit.send(shows);
        kit.tooltip(shows.hint, shows.shortcut());
    };
    tab("contacts", count_text(editor.document.world().pair_count()));
    ImGui::SameLine(0, 0);
    tab("formula", {});
    ImGui::SameLine(0, 0);
    tab("cases", editor.cases ? count_text(editor.cases->log.entries().size()) : "");

    ImGui::SameLine(0, 0);
    tab("motion", {});
    ImGui::SameLine(0, 0);
    const std::vector<const LintFinding*> findings =
        editor.panel == Panel::findings ? listed_findings(editor) : std::vector<const LintFinding*>();
    tab("findings", editor.panel == Panel::findings ? count_text(findings.size()) : "");
    ImGui::SameLine(0, 0);
    tab("layers", {});
    const Bounds rest{{last_item().max.x + kit.px(12), bar.min.y}, bar.max};
    if (editor.panel == Panel::formula) return formula_.draw(kit, editor, rest);
    if (editor.panel == Panel::motion) return draw_motion_panel(kit, fields, editor);
    if (editor.panel == Panel::findings) return draw_findings_panel(kit, fields, editor, findings);
    if (editor.panel == Panel::layers) return draw_layers_panel(kit, fields, editor);
    if (editor.panel == Panel::cases) return cases_.draw(kit, editor, rest);
    kit.write_in(rest, contacts_caption(editor), Face::small, kit.palette.muted, 1);
    contacts_.draw(kit, editor);
}

}  // namespace graze
