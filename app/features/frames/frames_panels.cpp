#include "features/frames/frames_panels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "features/frames/box_style.hpp"
#include "features/frames/sheet_commands.hpp"
#include "features/frames/spar_commands.hpp"
#include "features/frames/timeline_commands.hpp"
#include "frames/sheet_cutting.hpp"
#include "numeric/number_text.hpp"
#include "widgets/panels.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

void draw_frame_finding(Kit& kit, const Workbench& workbench, const FrameFinding& finding) {
    const LintFinding& lint = finding.lint;
    const bool is_ignored = workbench.document.scene().setup().ignores(lint.key);
    const bool is_fault = lint.severity == Severity::fault && !is_ignored;
    const double width = room().x - kit.px(14);
    const Bounds card{pen(),
                      pen() + Vec2{room().x, kit.px(30) + kit.measure(lint.message, Face::small, width).y}};
    kit.fill(card,
             lint.key == workbench.feature<FramesFeature>().chosen_finding ? kit.palette.a.faded(0.17)
                                                                           : kit.palette.raised.faded(0.55),
             5);
    const Bounds ignore{{card.max.x - kit.px(60), card.min.y}, {card.max.x, card.min.y + kit.px(24)}};
    if (kit.link("ignore", ignore, is_ignored ? "Restore" : "Ignore", kit.palette.muted)) {
        kit.send([key = lint.key, is_ignored](Workbench& w) {
            change_setup(w, "Ignore a finding", [&](Setup& setup) { setup.set_ignored(key, !is_ignored); });
        });
    }
    kit.tooltip("Once saved, graze lint leaves an ignored finding out too");
    const Bounds fix{ignore.min - Vec2{kit.px(40), 0}, {ignore.min.x, ignore.max.y}};
    if (!finding.mend.empty()) {
        if (kit.link("fix", fix, "Fix", kit.palette.a))
            kit.send([finding](Workbench& w) { mend_frame_finding(w, finding); });
        kit.tooltip(finding.mend_label);
    }
    kit.write_in({card.min + Vec2{kit.px(8), 0}, {fix.min.x, fix.max.y}},
                 fmt::format("{}{}", lint.severity == Severity::note ? "note: " : "", lint.rule),
                 Face::heading, is_fault ? kit.palette.missed : kit.palette.muted);
    kit.write({card.min.x + kit.px(8), fix.max.y}, lint.message, Face::small,
              is_fault ? kit.palette.text : kit.palette.muted, width);
    for (const Bounds& part :
         {Bounds{card.min, {fix.min.x, fix.max.y}}, Bounds{{card.min.x, fix.max.y}, card.max}}) {
        move_pen(part.min);
        if (ImGui::InvisibleButton(
                part.min == card.min ? "title" : "text",
                to_imgui({std::max(part.max.x - part.min.x, 1.0), part.max.y - part.min.y})))
            kit.send([finding](Workbench& w) { show_frame_finding(w, finding); });
        if (finding.at) kit.tooltip("Click to go to those frames");
    }
}

void draw_frame_findings(Kit& kit, const Workbench& workbench) {
    constexpr int most_listed = 200;
    const auto& frames = workbench.feature<FramesFeature>();
    const std::size_t faults = count_frame_faults(workbench);
    const bool is_clear = faults == 0 && frames.report.rules_checked > 0;
    kit.label(faults > 0 ? counted(faults, "fault")
              : is_clear ? "✓ No faults"
                         : "Nothing to check",
              Face::strong, is_clear ? kit.palette.good : kit.palette.text);
    kit.paragraph(frames.report.checked, Face::small, kit.palette.muted);
    int listed = 0;
    bool has_ignored = false;
    for (const FrameFinding& finding : frames.report.findings) {
        const bool is_ignored = workbench.document.scene().setup().ignores(finding.lint.key);
        has_ignored = has_ignored || is_ignored;
        if ((is_ignored && !frames.shows_ignored) || ++listed > most_listed) continue;
        ImGui::PushID(listed);
        draw_frame_finding(kit, workbench, finding);
        ImGui::PopID();
    }
    if (listed > most_listed)
        kit.paragraph(fmt::format("And {} more, which graze lint lists.", listed - most_listed), Face::small,
                      kit.palette.muted);
    if (!has_ignored) return;
    if (kit.toggle("Show the ignored", frames.shows_ignored))
        kit.send([shows = !frames.shows_ignored](Workbench& w) {
            w.feature<FramesFeature>().shows_ignored = shows;
        });
    kit.tooltip("List the ignored findings too, so that they can be restored");
}

void draw_frames_column(Kit& kit, const Workbench& workbench, double& field_width) {
    const FramesTab current = workbench.feature<FramesFeature>().tab;
    const auto tab = [&](FramesTab which, std::string_view label, const std::string& count,
                         std::string_view hint) {
        if (which != FramesTab::boxes) ImGui::SameLine(0, 0);
        if (kit.tab(label, count, which == current))
            kit.send([which](Workbench& w) {
                which == FramesTab::spar ? show_spar(w) : void(w.feature<FramesFeature>().tab = which);
            });
        kit.tooltip(hint);
    };
    kit.fill({pen() + Vec2{0, kit.px(29) - 1}, pen() + Vec2{room().x, kit.px(29)}}, kit.palette.border);
    const std::size_t faults = count_frame_faults(workbench);
    tab(FramesTab::boxes, "Boxes", "", "Add boxes, and edit the chosen one over frames");
    tab(FramesTab::findings, "Findings", faults == 0 ? "" : std::to_string(faults),
        "Slips in the boxes, over all the animations");
    tab(FramesTab::spar, "Spar", "", workbench.actions.at("spar").hint);
    ImGui::PushID(static_cast<int>(current));
    ImGui::BeginChild("tab");
    if (current == FramesTab::boxes) draw_boxes_tab(kit, workbench, field_width);
    if (current == FramesTab::findings) draw_frame_findings(kit, workbench);
    if (current == FramesTab::spar) draw_spar_tab(kit, workbench);
    ImGui::EndChild();
    ImGui::PopID();
}

void draw_cutting_bar(Kit& kit, const Workbench& workbench) {
    const std::optional<SheetCut>& cut = workbench.feature<FramesFeature>().cut;
    const Picture* sheet = art_of(workbench).sheet;
    if (!cut || sheet == nullptr) return;
    const auto number = [&](const char* id, std::string_view prefix, Vec2 SheetCut::*member,
                            std::optional<Axis> axis, std::string_view hint) {
        kit.field(id, full_text(along((*cut).*member, axis.value_or(Axis::x))),
                  {kit.px(88), Face::small, prefix}, [member, axis](Workbench& w, const std::string& typed) {
                      set_cut_number(w, member, axis, typed);
                  });
        kit.tooltip(hint);
        ImGui::SameLine();
    };
    move_pen(pen() + Vec2{kit.px(8), kit.px(7)});
    number("##width", "Width", &SheetCut::cell, Axis::x, "Of one frame, in the picture's pixels");
    number("##height", "Height", &SheetCut::cell, Axis::y, "Of one frame, in the picture's pixels");
    number("##margin", "Margin", &SheetCut::margin, {}, "Pixels before the first frame");
    number("##spacing", "Spacing", &SheetCut::spacing, {}, "Pixels between frames");
    if (const std::size_t shapes = workbench.document.scene().size(); shapes > 0 && !is_animated(workbench)) {
        const bool keeps = workbench.feature<FramesFeature>().keeps_shapes;
        if (kit.toggle("Keep " + counted(shapes, "shape"), keeps))
            kit.send([keeps](Workbench& w) { w.feature<FramesFeature>().keeps_shapes = !keeps; });
        kit.tooltip("A kept shape that lies on a frame becomes its box. Any other stays, on every frame");
        ImGui::SameLine();
    }
    const std::string whole = "Cut into " + counted(count_cells(*cut, *sheet), "frame");
    const bool is_roomy = room().x >= kit.measure(whole, Face::body).x + kit.px(104);
    if (kit.button(is_roomy ? whole : "Cut", 0, true)) kit.send(finish_cutting);
    kit.tooltip(whole + ". Each of several rows becomes an animation");
    ImGui::SameLine();
    if (kit.button(is_roomy ? "Cancel" : "×"))
        kit.send([](Workbench& w) { w.feature<FramesFeature>().cut.reset(); });
    kit.tooltip("Leave the picture whole");
}

}  // namespace

void draw_box_swatch(Kit& kit, const Bounds& box, BoxKind kind) {
    Drawing swatch;
    const Vec2 size = box.max - box.min;
    paint_box_outline(swatch, box_outline({{}, size}), kind, kit.palette, 0.75 * kit.scale, size);
    kit.draw(swatch, box.min);
}

void FramesFeature::add_panels(Panels& panels) const {
    panels.bottom_tabs.push_back({timeline_panel, draw_timeline});
    panels.menu_items.emplace_back("sample-godot", [](Kit& kit, const Workbench& w) {
        kit.menu_item(w, w.actions.at("sample-character"));
    });
    panels.whole_column.push_back({[field_width = 0.0](Kit& kit, const Workbench& w) mutable {
                                       draw_frames_column(kit, w, field_width);
                                   },
                                   shows_a_frame, only_level});
    panels.above_canvas.push_back(
        {draw_cutting_bar, [](const Workbench& w) { return w.feature<FramesFeature>().cut.has_value(); },
         only_level});
}

}  // namespace graze
