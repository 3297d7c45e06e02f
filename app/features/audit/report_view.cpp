#include "features/audit/report_view.hpp"

#include <fmt/format.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/report_text.hpp"
#include "base/text.hpp"
#include "numeric/number_text.hpp"
#include "scene/annotation.hpp"
#include "scene/shape_fields.hpp"
#include "workbench/links.hpp"

namespace graze {
namespace {

/// The case alone, with the formula or the code that gets it wrong.
void copy_counterexample_link(Workbench& workbench, const ShapePair& example) {
    Scene scene = without_shapes(workbench.document.scene());
    scene.set_annotations({});
    const ShapeId a =
        scene.add({.shape = example.a, .name = "case a", .move = example.move.value_or(Vec2{})});
    for (const Shape& other : obstacles_of(example))
        scene.add({other, example.solids.empty() ? "case b" : ""});
    copy_scene_link(workbench, scene, std::pair(a, a + 1), "this counterexample");
}

/// "2 faults found (N cases tried)": the summary, without what it assumes.
std::string outcome_of(const AuditReport& report) {
    const std::string summary = report.summary();
    return summary.substr(0, summary.find(')') + 1);
}

void draw_copy_buttons(Kit& kit, const Finding& finding, std::size_t index, const ReportCommands& commands) {
    const UsingFace using_face(kit.fonts, Face::small);
    ImGui::PushID(static_cast<int>(index));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, to_imgui({kit.px(6), kit.px(5)}));
    if (kit.button("Copy report")) kit.send([copy = commands.copy, index](Workbench& w) { copy(w, index); });
    kit.tooltip("The code, the counterexample, the situation and the picture, to paste into a bug report");
    if (commands.copy_test != nullptr) {
        kit.same_line_if_room(100);
        if (kit.button("Copy as a test"))
            kit.send([copy = commands.copy_test, index](Workbench& w) { copy(w, index); });
        kit.tooltip("A test in your language that calls your function, and fails until this is fixed");
    }
    kit.same_line_if_room(68);
    if (kit.button("Copy link"))
        kit.send([example = finding.example](Workbench& w) { copy_counterexample_link(w, example); });
    kit.tooltip("A link that opens this case with your test, in a browser or in the desktop app");
    ImGui::PopStyleVar();
    ImGui::PopID();
}

}  // namespace

void draw_finding_card(Kit& kit, const Finding& finding, const ReportCommands& commands) {
    const bool is_fault = finding.kind == Finding::Kind::fault;
    const std::string text =
        is_fault ? fmt::format("✗ {}{}: {}", finding.title(),
                               finding.place ? " at " + short_text(*finding.place) : "", finding.message())
                 : finding.message();
    const std::string situation = situation_sentence(finding);
    const double wrap = room().x - kit.px(58);
    const double first_height = kit.measure(text, Face::small, wrap).y;
    const double whole_width = room().x - kit.px(14);
    const double second_height =
        situation.empty() ? 0 : kit.measure(situation, Face::small, whole_width).y + kit.px(2);
    ImGui::PushID(&finding);
    if (ImGui::InvisibleButton("finding",
                               to_imgui({std::max(room().x, 1.0), first_height + second_height + kit.px(8)})))
        kit.send([show = commands.show, finding](Workbench& w) { show(w, finding); });
    ImGui::PopID();
    const Bounds card = last_item();
    const Vec2 corner = card.min + Vec2{kit.px(7), kit.px(4)};
    kit.fill(card, ImGui::IsItemHovered() ? kit.palette.hover : kit.palette.raised, 5);
    kit.write(corner, text, Face::small, is_fault ? kit.palette.of(finding.fault) : kit.palette.text, wrap);
    kit.write(corner + Vec2{0, first_height + kit.px(2)}, situation, Face::small, kit.palette.text,
              whole_width);
    kit.write_in({corner, {card.max.x - kit.px(7), corner.y + kit.fonts.size(Face::small)}}, "Show",
                 Face::small, kit.palette.a, 1);
    const ShapePair& example = finding.example;
    kit.tooltip(fmt::format(
        "Put this case on the canvas:\nA: {}\n{}{}", describe(example.a),
        example.solids.empty() ? "B: " + describe(example.b) : counted(example.solids.size(), "solid"),
        example.move ? "\nMove: " + short_text(*example.move) : ""));
}

void draw_sentences(Kit& kit, std::string_view heading, const std::vector<std::string>& sentences) {
    if (!sentences.empty()) kit.heading(heading);
    for (const std::string& sentence : sentences)
        kit.paragraph(printable(sentence), Face::small, kit.palette.text);
}

void draw_report(Kit& kit, const AuditReport& report, const ReportCommands& commands) {
    const bool is_clean = report.faults.empty();
    // A clean result that comes with a warning is not green.
    kit.paragraph("Audit: " + outcome_of(report), Face::strong,
                  !is_clean              ? kit.palette.overlapping
                  : report.notes.empty() ? kit.palette.good
                                         : kit.palette.text);
    // A clean result is worth only as much as what it assumes, so all of that comes next.
    if (is_clean && !report.assumes.empty()) {
        draw_sentences(kit, "ASSUMES", report.assumes);
    } else if (!report.picked.empty()) {
        kit.paragraph(printable(fmt::format("Assuming that {}.", fmt::join(report.picked, ", and "))),
                      Face::small, kit.palette.muted);
    }
    for (const std::string& sentence : report.scope)
        kit.paragraph(printable(sentence), Face::small, kit.palette.text);
    for (const std::string& note : report.notes)
        kit.paragraph("⚠ " + printable(note), Face::small, kit.palette.touching);
    for (std::size_t index = 0; index < report.faults.size(); ++index) {
        draw_finding_card(kit, report.faults[index], commands);
        draw_copy_buttons(kit, report.faults[index], index, commands);
    }
    if (!report.conventions.empty()) {
        const TouchRule& rule = report.conventions.front();
        kit.paragraph(rule.touching == "mixed" ? "Some touches count as a hit, and some do not."
                                               : fmt::format("Touching counts as a {}.", rule.touching),
                      Face::small, kit.palette.text);
    }
    if (!report.caveats.empty()) kit.heading("CAVEATS");
    for (const Finding& finding : report.caveats) draw_finding_card(kit, finding, commands);
}

void draw_map_switches(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs) {
    const double switches = kit.px(176);
    if (beside_tabs.max.x - beside_tabs.min.x <= switches) return;
    const Vec2 start = pen();
    move_pen({beside_tabs.max.x - switches, beside_tabs.min.y});
    if (!workbench.withholds("map")) kit.action_toggle(workbench, "map", "Map");
    if (!workbench.withholds("ulps")) {
        ImGui::SameLine();
        kit.action_toggle(workbench, "ulps");
    }
    move_pen(start);
}

}  // namespace graze
