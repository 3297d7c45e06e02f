#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/level_panels.hpp"
#include "features/levels/levels_feature.hpp"
#include "numeric/number_text.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

constexpr double finding_row_height = 28;

void draw_lint_options(Kit& kit, const Workbench& workbench) {
    const LintOptions& options = workbench.document.scene().setup().lint;
    const auto number = [&](const char* id, std::string_view prefix, double LintOptions::*option,
                            double points, std::string_view hint) {
        kit.field(id, options.*option == 0 && option == &LintOptions::speed ? "" : full_text(options.*option),
                  {kit.px(points), Face::small, prefix, "none"},
                  [option](Workbench& w, const std::string& typed) { set_lint_number(w, option, typed); });
        kit.tooltip(hint);
    };
    number("##gap", "Min gap", &LintOptions::min_gap, 104, "Cracks and steps smaller than this are findings");
    kit.same_line_if_room(140);
    kit.field("##actor", options.actor, {kit.px(140), Face::small, "Actor", "name or 12x16"},
              [](Workbench& w, const std::string& typed) {
                  change_setup(w, "Choose the actor",
                               [&](Setup& setup) { setup.lint.actor = trimmed(typed); });
              });
    kit.tooltip("A shape's name, or a size. Passages that are too tight for it become findings");
    kit.same_line_if_room(104);
    number("##speed", "Speed", &LintOptions::speed, 104,
           "In units a second. Walls that the actor can tunnel through at this speed become findings");
    kit.same_line_if_room(70);
    number("##fps", "fps", &LintOptions::frame_rate, 70,
           "How many times a second the game tests for overlap");
    if (workbench.document.scene().setup().ignored.empty()) return;
    kit.same_line_if_room(90);
    if (kit.toggle("Ignored", workbench.feature<LevelsFeature>().shows_ignored))
        kit.send([](Workbench& w) {
            w.feature<LevelsFeature>().shows_ignored = !w.feature<LevelsFeature>().shows_ignored;
        });
    kit.tooltip("List the ignored findings too");
}

void draw_finding(Kit& kit, const Workbench& workbench, const LintFinding& finding) {
    const Bounds row{pen(), pen() + Vec2{room().x, kit.px(finding_row_height)}};
    const bool is_ignored = workbench.document.scene().setup().ignores(finding.key);
    const Bounds ignore{{row.max.x - kit.px(64), row.min.y}, row.max};
    const Bounds fix{{ignore.min.x - kit.px(44), row.min.y}, {ignore.min.x, row.max.y}};

    if (ImGui::InvisibleButton("show",
                               to_imgui({std::max(fix.min.x - row.min.x, 1.0), kit.px(finding_row_height)})))
        kit.send([finding](Workbench& w) { show_finding(w, finding); });
    const Selection& selection = workbench.document.selection();
    const bool is_shown =
        selection.size() == 1 && !finding.shapes.empty() &&
        std::ranges::is_permutation(
            std::array{selection.ids().front(),
                       selection.partner() ? selection.partner()->id : selection.ids().front()},
            std::array{finding.shapes.front(), finding.shapes.back()});
    if (is_shown || ImGui::IsItemHovered())
        kit.fill(row, is_shown ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
    const std::string message =
        finding.message + (finding.places > 1
                               ? fmt::format(" The same in {}.", counted(finding.places - 1, "more place"))
                               : "");
    kit.tooltip(message +
                (finding.fix
                     ? "\nClick to go there."
                     : "\nClick to go there. No one mend is obvious: drag a shape or one of its points."));
    kit.write_in({row.min + Vec2{kit.px(8), 0}, {row.min.x + kit.px(100), row.max.y}}, finding.rule,
                 Face::heading, is_ignored ? kit.palette.muted : kit.palette.missed);
    kit.write_in({row.min + Vec2{kit.px(100), 0}, {fix.min.x, row.max.y}}, message, Face::small,
                 is_ignored ? kit.palette.muted : kit.palette.text);

    if (finding.fix) {
        if (kit.link("fix", fix, "Fix", kit.palette.a))
            kit.send([mend = *finding.fix](Workbench& w) { apply_fix(w, mend); });
        kit.tooltip(finding.fix->label);
    }
    if (kit.link("ignore", ignore, is_ignored ? "Restore" : "Ignore", kit.palette.muted)) {
        kit.send([key = finding.key, is_ignored](Workbench& w) {
            change_setup(w, "Ignore a finding", [&](Setup& setup) { setup.set_ignored(key, !is_ignored); });
        });
    }
    kit.tooltip("Once saved, graze lint leaves an ignored finding out too");
}

}  // namespace

void draw_findings_panel(Kit& kit, const Workbench& workbench, const Bounds& /*beside_tabs*/) {
    const std::vector<const LintFinding*> findings = listed_findings(workbench);
    draw_lint_options(kit, workbench);
    if (!workbench.feature<LevelsFeature>().linter.actor_problem().empty())
        kit.paragraph("⚠ Passages and walls are not checked: " +
                          workbench.feature<LevelsFeature>().linter.actor_problem(),
                      Face::small, kit.palette.touching);
    constexpr std::size_t worth_a_bar = 2000;
    if (workbench.feature<LevelsFeature>().linter.waiting() > worth_a_bar ||
        workbench.feature<LevelsFeature>().is_lint_paused) {
        if (kit.button(workbench.feature<LevelsFeature>().is_lint_paused ? "Go on" : "Stop", kit.px(70)))
            kit.send([](Workbench& w) {
                w.feature<LevelsFeature>().is_lint_paused = !w.feature<LevelsFeature>().is_lint_paused;
            });
        kit.tooltip("Stop checking, or go on with it");
        ImGui::SameLine();
        kit.progress_bar(
            1 - std::min(static_cast<double>(workbench.feature<LevelsFeature>().linter.waiting()) /
                             static_cast<double>(workbench.document.scene().size() + 1),
                         1.0),
            room().x);
    } else if (findings.empty()) {
        return kit.paragraph(
            "✓ No findings. Solids are checked as you edit; triggers and points are not. Layers sets which "
            "is which.",
            Face::small, kit.palette.good);
    }
    ImGui::BeginChild("findings rows");
    Kit::rows(findings.size(), kit.px(finding_row_height),
              [&](std::size_t index) { draw_finding(kit, workbench, *findings[index]); });
    ImGui::EndChild();
}

}  // namespace graze
