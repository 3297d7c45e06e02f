#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/finding_commands.hpp"
#include "features/levels/level_panels.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/levels/role_commands.hpp"
#include "numeric/number_text.hpp"
#include "reach/reach_findings.hpp"
#include "widgets/parts.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

namespace {

void toggle(Kit& kit, bool LevelsFeature::*flag) {
    kit.send(
        [flag](Workbench& w) { w.feature<LevelsFeature>().*flag = !(w.feature<LevelsFeature>().*flag); });
}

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
}

bool is_chosen(const Selection& selection, const LintFinding& finding) {
    if (selection.size() != 1 || finding.shapes.empty()) return false;
    const ShapeId lead = selection.ids().front();
    return std::ranges::is_permutation(std::array{lead, selection.partner() ? selection.partner()->id : lead},
                                       std::array{finding.shapes.front(), finding.shapes.back()});
}

/// Fix and Ignore, from the right of `line`. Returns where they start.
double draw_finding_links(Kit& kit, const LintFinding& finding, bool is_ignored, bool is_current,
                          Bounds line) {
    line.min.x = line.max.x - kit.px(60);
    if (kit.link("ignore", line, is_ignored ? "Restore" : "Ignore", kit.palette.muted)) {
        kit.send([key = finding.key, is_ignored](Workbench& w) {
            change_setup(w, "Ignore a finding", [&](Setup& setup) { setup.set_ignored(key, !is_ignored); });
        });
    }
    kit.tooltip("Once saved, graze lint leaves an ignored finding out too");
    // Until every shape has been checked again, a fix may be for shapes as they were.
    if (!finding.fix || !is_current) return line.min.x;
    line = {{line.min.x - kit.px(40), line.min.y}, {line.min.x, line.max.y}};
    if (kit.link("fix", line, "Fix", kit.palette.a))
        kit.send([mend = *finding.fix](Workbench& w) { apply_fix(w, mend); });
    kit.tooltip(finding.fix->label);
    return line.min.x;
}

/// A slip in a level's own format is mended in its own editor.
bool is_in_format(const Workbench& workbench, const LintFinding& finding) {
    const Level* level = workbench.document.level().get();
    return level != nullptr && std::ranges::count(level->slips, finding.rule, &FormatSlip::rule) > 0;
}

std::string listed_message(const Workbench& workbench, const LintFinding& finding) {
    return finding.message + std::string(is_out_of_the_way(workbench, finding) ? never_there : "");
}

void draw_finding(Kit& kit, const Workbench& workbench, const LintFinding& finding, const FindingRow& place) {
    const Bounds& row = place.box;
    const Bounds card{row.min, row.max - Vec2{0, kit.px(4)}};
    const bool is_ignored = workbench.document.scene().setup().ignores(finding.key);
    const Severity severity = severity_of(workbench, finding);
    const bool is_fault = severity == Severity::fault && !is_ignored;
    const std::string message = listed_message(workbench, finding);
    kit.fill(card,
             is_chosen(workbench.document.selection(), finding) ? kit.palette.a.faded(0.17)
                                                                : kit.palette.raised.faded(0.55),
             5);

    Bounds line{card.min + Vec2{kit.px(8), kit.px(1)}, {card.max.x, card.min.y + kit.px(24)}};
    line.max.x = draw_finding_links(kit, finding, is_ignored,
                                    workbench.feature<LevelsFeature>().linter.waiting() == 0, line);
    const std::string places = finding.places > 1 ? " × " + count_text(finding.places) : "";
    kit.write_in(line,
                 fmt::format("{}{}{}", severity == Severity::note ? "note: " : "", finding.rule, places),
                 Face::heading, is_fault ? kit.palette.missed : kit.palette.muted);
    kit.write({line.min.x, line.max.y}, place.text, Face::small,
              is_fault ? kit.palette.text : kit.palette.muted, place.wrap);

    for (const Bounds& part : {Bounds{row.min, line.max}, Bounds{{row.min.x, line.max.y}, row.max}}) {
        move_pen(part.min);
        if (ImGui::InvisibleButton(
                part.min == row.min ? "title" : "text",
                to_imgui({std::max(part.max.x - part.min.x, 1.0), part.max.y - part.min.y})))
            kit.send([finding](Workbench& w) { show_finding(w, finding); });
        kit.tooltip(
            message +
            (finding.fix || is_in_format(workbench, finding)
                 ? "\nClick to go there."
                 : "\nClick to go there. No one mend is obvious: drag a shape or one of its points."));
    }
}

void draw_unchecked(Kit& kit, const Workbench& workbench, const LintFinding& finding) {
    constexpr std::size_t most_offered = 5;
    kit.label("⚠ Unchecked", Face::strong, kit.palette.touching);
    kit.paragraph(finding.message, Face::small, kit.palette.text);
    ImGui::PushID(&finding);
    for (std::size_t index = 0; index < std::min(finding.likely_layers.size(), most_offered); ++index) {
        const std::string& layer = finding.likely_layers[index];
        const Bounds box{pen(), pen() + Vec2{room().x, kit.px(28)}};
        kit.fill(box, kit.palette.a.faded(index == 0 ? 0.28 : 0.12), 5);
        if (kit.link(std::to_string(index).c_str(), box, fmt::format("Make {} solid", in_quotes(layer)),
                     kit.palette.text))
            kit.send([layer](Workbench& w) { choose_layer_role(w, layer, Role::solid); });
        kit.tooltip("Everything on this layer then blocks, in every level of the project");
    }
    ImGui::PopID();
    kit.action_button(workbench, layers_panel, room().x, "See all the layers");
}

/// Green only once every solid has been checked.
void draw_lint_summary(Kit& kit, const Workbench& workbench, const FindingCounts& counts, bool is_unchecked) {
    constexpr std::size_t worth_a_bar = 2000;
    const auto& levels = workbench.feature<LevelsFeature>();
    const std::size_t waiting = levels.linter.waiting();
    if (waiting > worth_a_bar || levels.is_lint_paused) {
        if (kit.button(levels.is_lint_paused ? "Go on" : "Stop", kit.px(70)))
            toggle(kit, &LevelsFeature::is_lint_paused);
        kit.tooltip("Stop checking, or go on with it");
        ImGui::SameLine();
        return kit.progress_bar(1 - std::min(static_cast<double>(waiting) /
                                                 static_cast<double>(workbench.document.scene().size() + 1),
                                             1.0),
                                room().x);
    }
    if (counts.faults > 0) {
        kit.write_in(Kit::reserve({room().x - kit.px(84), kit.px(28)}), counted(counts.faults, "fault"),
                     Face::strong, kit.palette.text);
        ImGui::SameLine();
        return kit.action_button(workbench, "fix-all", room().x);
    }
    if (is_unchecked) return;
    if (levels.linter.is_character())
        return kit.paragraph(
            "There is no terrain here to check. A character's boxes are checked frame by frame, "
            "under the timeline's Findings.",
            Face::small, kit.palette.muted);
    const bool is_done = waiting == 0 && !workbench.playback;
    kit.write_in(
        Kit::reserve({room().x, kit.px(28)}),
        is_done ? "✓ No faults in " + counted(levels.linter.solid_count(), "solid") : "Not checked yet…",
        Face::strong, is_done ? kit.palette.good : kit.palette.muted);
    const std::size_t hidden = workbench.document.scene().size() - workbench.document.world().size();
    kit.paragraph(
        "The outlined solids and one-way shapes were checked. If the game has others, give them their role "
        "in Layers." +
            (hidden > 0 ? " Left out: " + counted(hidden, "hidden shape") + "." : ""),
        Face::small, kit.palette.muted);
}

}  // namespace

void draw_findings_panel(Kit& kit, const Workbench& workbench, const Bounds& /*beside_tabs*/) {
    const auto& levels = workbench.feature<LevelsFeature>();
    std::vector<const LintFinding*> findings = listed_findings(workbench);
    FindingCounts counts = count_findings(workbench);
    ImGui::BeginChild("findings");
    const auto is_unchecked = [](const LintFinding* finding) { return finding->rule == "unchecked"; };
    for (const LintFinding* finding : findings) {
        if (is_unchecked(finding)) draw_unchecked(kit, workbench, *finding);
    }
    const std::size_t unchecked = std::erase_if(findings, is_unchecked);
    counts.faults -= std::min(unchecked, counts.faults);
    draw_lint_summary(kit, workbench, counts, unchecked > 0);
    if (!levels.linter.actor_problem().empty())
        kit.paragraph("⚠ Passages and walls are not checked: " + levels.linter.actor_problem(), Face::small,
                      kit.palette.touching);

    if (draw_fold_row(kit, "options", "What to check", levels.shows_lint_options))
        toggle(kit, &LevelsFeature::shows_lint_options);
    kit.tooltip("The smallest gap that is meant, and the player's size and speed");
    if (levels.shows_lint_options) draw_lint_options(kit, workbench);

    const auto faults = static_cast<std::size_t>(std::ranges::count(
        findings, Severity::fault, [&](const LintFinding* each) { return severity_of(workbench, *each); }));
    const auto draw_rows = [&](const char* id, std::size_t first, std::size_t count) {
        ImGui::PushID(id);
        draw_finding_rows(
            kit, count,
            [&](std::size_t index) { return listed_message(workbench, *findings[first + index]); },
            [&](std::size_t index, const FindingRow& place) {
                draw_finding(kit, workbench, *findings[first + index], place);
            });
        ImGui::PopID();
    };
    draw_rows("faults", 0, faults);
    if (counts.notes > 0 || faults < findings.size()) {
        if (draw_fold_row(kit, "notes", counted(counts.notes, "note") + ", probably meant",
                          levels.shows_notes))
            toggle(kit, &LevelsFeature::shows_notes);
        kit.tooltip("Things that do not change how the level plays, such as solids that overlap");
    }
    draw_rows("note rows", faults, findings.size() - faults);
    if (counts.ignored > 0 && kit.toggle("Show the ignored", levels.shows_ignored))
        toggle(kit, &LevelsFeature::shows_ignored);
    if (counts.ignored > 0) kit.tooltip("List the ignored findings too, so that they can be restored");
    ImGui::EndChild();
}

}  // namespace graze
