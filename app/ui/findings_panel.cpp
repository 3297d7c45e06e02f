#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/level_commands.hpp"
#include "numeric/number_text.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

constexpr double finding_row_height = 28;

void draw_lint_options(Kit& kit, TextFields& fields, const Editor& editor) {
    const LintOptions& options = editor.document.scene().setup().lint;
    const auto number = [&](const char* id, std::string_view prefix, double LintOptions::*option,
                            double points, std::string_view hint) {
        fields.field(kit, id,
                     options.*option == 0 && option == &LintOptions::speed ? "" : full_text(options.*option),
                     {kit.px(points), Face::small, prefix, "none"},
                     [option](Editor& e, const std::string& typed) { set_lint_number(e, option, typed); });
        kit.tooltip(hint);
    };
    number("##gap", "Min gap", &LintOptions::min_gap, 104, "Cracks and steps smaller than this are findings");
    kit.same_line_if_room(140);
    fields.field(kit, "##actor", options.actor, {kit.px(140), Face::small, "Actor", "name or 12x16"},
                 [](Editor& e, const std::string& typed) {
                     change_setup(e, "Choose the actor",
                                  [&](Setup& setup) { setup.lint.actor = trimmed(typed); });
                 });
    kit.tooltip("A shape's name, or a size. Passages that are too tight for it become findings");
    kit.same_line_if_room(104);
    number("##speed", "Speed", &LintOptions::speed, 104,
           "In units a second. Walls that the actor can tunnel through at this speed become findings");
    kit.same_line_if_room(70);
    number("##fps", "fps", &LintOptions::frame_rate, 70,
           "How many times a second the game tests for overlap");
    if (editor.document.scene().setup().ignored.empty()) return;
    kit.same_line_if_room(90);
    if (kit.toggle("Ignored", editor.shows_ignored))
        kit.send([](Editor& e) { e.shows_ignored = !e.shows_ignored; });
    kit.tooltip("List the ignored findings too");
}

void draw_finding(Kit& kit, const Editor& editor, const LintFinding& finding) {
    const Bounds row{pen(), pen() + Vec2{room().x, kit.px(finding_row_height)}};
    const bool is_ignored = editor.document.scene().setup().ignores(finding.key);
    const Bounds ignore{{row.max.x - kit.px(64), row.min.y}, row.max};
    const Bounds fix{{ignore.min.x - kit.px(44), row.min.y}, {ignore.min.x, row.max.y}};

    if (ImGui::InvisibleButton("show",
                               to_imgui({std::max(fix.min.x - row.min.x, 1.0), kit.px(finding_row_height)})))
        kit.send([finding](Editor& e) { show_finding(e, finding); });
    const Selection& selection = editor.document.selection();
    const bool is_shown =
        selection.size() == 1 &&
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
            kit.send([mend = *finding.fix](Editor& e) { apply_fix(e, mend); });
        kit.tooltip(finding.fix->label);
    }
    if (kit.link("ignore", ignore, is_ignored ? "Restore" : "Ignore", kit.palette.muted)) {
        kit.send([key = finding.key, is_ignored](Editor& e) {
            change_setup(e, "Ignore a finding", [&](Setup& setup) { setup.set_ignored(key, !is_ignored); });
        });
    }
    kit.tooltip("Once saved, graze lint leaves an ignored finding out too");
}

}  // namespace

void draw_findings_panel(Kit& kit, TextFields& fields, const Editor& editor,
                         const std::vector<const LintFinding*>& findings) {
    draw_lint_options(kit, fields, editor);
    if (!editor.linter.actor_problem().empty())
        kit.paragraph("⚠ Passages and walls are not checked: " + editor.linter.actor_problem(), Face::small,
                      kit.palette.touching);
    constexpr std::size_t worth_a_bar = 2000;
    if (editor.linter.waiting() > worth_a_bar || editor.is_lint_paused) {
        if (kit.button(editor.is_lint_paused ? "Go on" : "Stop", kit.px(70)))
            kit.send([](Editor& e) { e.is_lint_paused = !e.is_lint_paused; });
        kit.tooltip("Stop checking, or go on with it");
        ImGui::SameLine();
        kit.progress_bar(1 - std::min(static_cast<double>(editor.linter.waiting()) /
                                          static_cast<double>(editor.document.scene().size() + 1),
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
              [&](std::size_t index) { draw_finding(kit, editor, *findings[index]); });
    ImGui::EndChild();
}

}  // namespace graze
