#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "features/motion/reach/player_panel.hpp"
#include "features/motion/reach/reach_commands.hpp"
#include "widgets/panels.hpp"
#include "widgets/parts.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

constexpr double reached_row_height = 26;
/// A search that is over sooner shows no bar, which would only flicker.
constexpr double seconds_before_bar = 0.3;

void flip(Kit& kit, bool ReachFeature::*flag) {
    kit.send([flag](Workbench& w) { w.feature<ReachFeature>().*flag ^= true; });
}

/// From the right of `line`, which it shortens.
bool draw_end_link(Kit& kit, Bounds& line, std::string_view label, Colour colour) {
    const Bounds box{{line.max.x - kit.measure(label, Face::small).x - kit.px(18), line.min.y}, line.max};
    line.max.x = box.min.x;
    return kit.link(std::string(label).c_str(), box, label, colour);
}

void draw_replay_link(Kit& kit, Bounds& line, const ReachChoice& choice, std::string_view hint) {
    if (draw_end_link(kit, line, "Replay", kit.palette.a)) {
        kit.send([choice](Workbench& w) {
            choose_route(w, choice);
            run_action(w, "replay-route");
        });
    }
    kit.tooltip(hint, "J");
}

void draw_choosing_area(Kit& kit, const char* id, const Bounds& box, const ReachChoice& choice,
                        std::string_view hint) {
    move_pen(box.min);
    if (ImGui::InvisibleButton(id, to_imgui({std::max(box.max.x - box.min.x, 1.0), box.max.y - box.min.y})))
        kit.send([choice](Workbench& w) { choose_route(w, choice); });
    kit.tooltip(hint);
}

void draw_reach_finding(Kit& kit, const Workbench& workbench, const ReachFinding& finding,
                        const FindingRow& place) {
    const Bounds& row = place.box;
    const Bounds card{row.min, row.max - Vec2{0, kit.px(4)}};
    const std::optional<ReachChoice>& chosen = workbench.feature<ReachFeature>().choice;
    const bool is_chosen =
        chosen && (finding.rule == "unreachable" ? chosen->target == finding.target
                                                 : chosen->rule == finding.rule && chosen->at == finding.at);
    const bool is_ignored = workbench.document.scene().setup().ignores(finding.key);
    const bool is_fault = finding.is_fault() && !is_ignored;
    kit.fill(card, is_chosen ? kit.palette.a.faded(0.17) : kit.palette.raised.faded(0.55), 5);

    const ReachChoice choice{std::string(finding.rule), finding.at,
                             finding.miss ? finding.target : std::nullopt};
    Bounds line{card.min + Vec2{kit.px(8), kit.px(1)}, {card.max.x, card.min.y + kit.px(24)}};
    if (draw_end_link(kit, line, is_ignored ? "Restore" : "Ignore", kit.palette.muted)) {
        kit.send([key = finding.key, is_ignored](Workbench& w) {
            change_setup(w, "Ignore a finding", [&](Setup& setup) { setup.set_ignored(key, !is_ignored); });
        });
    }
    kit.tooltip("Once saved, graze reach leaves an ignored finding out too");
    if (finding.route || finding.miss)
        draw_replay_link(kit, line, choice,
                         finding.miss ? "Watch the best try" : "Watch the player get there");
    kit.write_in(line, (finding.is_fault() ? "" : "note: ") + finding.title(), Face::heading,
                 is_fault ? kit.palette.missed : kit.palette.muted);
    kit.write({line.min.x, line.max.y}, place.text, Face::small,
              is_fault ? kit.palette.text : kit.palette.muted, place.wrap);
    const std::string hint =
        finding.message + (finding.route || finding.miss ? "\nClick to see the route." : "");
    draw_choosing_area(kit, "title", {row.min, line.max}, choice, hint);
    draw_choosing_area(kit, "text", {{row.min.x, line.max.y}, row.max}, choice, hint);
}

void draw_reached_target(Kit& kit, const ReachFeature& reach, const Scene& scene, ShapeId id) {
    Bounds line{pen(), pen() + Vec2{room().x, kit.px(reached_row_height)}};
    if (reach.choice && reach.choice->target == id) kit.fill(line, kit.palette.a.faded(0.17), 5);
    const ReachChoice choice{{}, centre_of(bounds(scene.at(id).shape)), id};
    draw_replay_link(kit, line, choice, "Watch the player get it");
    kit.write_in({line.min + Vec2{kit.px(8), 0}, line.max}, "✓ " + printable(target_name(scene, id)),
                 Face::small, kit.palette.text);
    draw_choosing_area(kit, "target", line, choice, "Click to see the route");
}

/// Green only for a finished search of the scene as it is, which had targets to look for.
void draw_reach_summary(Kit& kit, const Workbench& workbench, std::size_t reached, std::size_t faults) {
    const auto& reach = workbench.feature<ReachFeature>();
    const bool is_stopped =
        !reach.job && !is_reach_current(workbench) && reach.asked == workbench.document.revision();
    if (is_stopped || (reach.job && reach.seconds_in_job > seconds_before_bar)) {
        if (kit.button(is_stopped ? "Go on" : "Stop", kit.px(70)))
            kit.send(is_stopped ? search_again : stop_reach);
        kit.tooltip("Stop searching until the next edit, or go on");
        ImGui::SameLine();
        if (reach.job) return kit.progress_bar(reach.job->progress(), room().x);
        kit.write_in(Kit::reserve({room().x, kit.px(28)}), "Stopped, and out of date", Face::small,
                     kit.palette.touching);
        return;
    }
    const std::size_t targets = reach.answer ? reach.answer->report.targets.size() : 0;
    const bool is_green =
        reach.answer && faults == 0 && targets > 0 && reached == targets && is_reach_current(workbench);
    const std::string text = !reach.answer
                                 ? (reach.problem.empty() ? "Searching…" : "Not searched")
                                 : fmt::format("{}{} · {}", is_green ? "✓ " : "",
                                               targets == 0 ? "No pickups or goals"
                                                            : fmt::format("{} of {} in reach", reached,
                                                                          counted(targets, "target")),
                                               faults == 0 ? "no faults" : counted(faults, "fault"));
    kit.write_in(Kit::reserve({room().x, kit.px(28)}), text, Face::strong,
                 is_green ? kit.palette.good : kit.palette.text);
    kit.tooltip("Targets are the pickups, and triggers named like a goal or an exit");
}

void draw_reach_problem(Kit& kit, const Workbench& workbench, const std::string& problem) {
    kit.paragraph(problem == no_spawn ? "⚠ No spawn is named like a player, so say where it starts."
                                      : "⚠ Nothing was searched: " + problem + ".",
                  Face::small, kit.palette.touching);
    if (problem == no_spawn && !workbench.feature<ReachFeature>().shows_more_physics)
        kit.action_button(workbench, "place-start", room().x);
}

void draw_reach_panel(Kit& kit, const Workbench& workbench, const PlayerPhysics& player) {
    const auto& reach = workbench.feature<ReachFeature>();
    const Setup& setup = workbench.document.scene().setup();
    std::vector<const ReachFinding*> listed;
    std::vector<ShapeId> reached;
    std::size_t faults = 0;
    std::size_t ignored = 0;
    if (reach.answer) {
        for (const ReachFinding& finding : reach.answer->findings) {
            const bool is_ignored = setup.ignores(finding.key);
            if (!is_ignored || reach.shows_ignored) listed.push_back(&finding);
            faults += !is_ignored && finding.is_fault() ? 1 : 0;
            ignored += is_ignored ? 1 : 0;
        }
        for (const ReachReport::Target& target : reach.answer->report.targets) {
            if (target.route) reached.push_back(target.id);
        }
    }
    draw_reach_summary(kit, workbench, reached.size(), faults);
    draw_player_physics(kit, workbench, player);
    if (workbench.y_runs_up())
        kit.paragraph("⚠ Gravity pulls towards larger y, which this view shows as up.", Face::small,
                      kit.palette.touching);
    if (!reach.problem.empty()) draw_reach_problem(kit, workbench, reach.problem);
    if (!reach.answer) return;

    ImGui::PushID("findings");
    draw_finding_rows(
        kit, listed.size(), [&](std::size_t index) { return listed[index]->message; },
        [&](std::size_t index, const FindingRow& place) {
            draw_reach_finding(kit, workbench, *listed[index], place);
        });
    ImGui::PopID();
    if (ignored > 0 && kit.toggle("Show the ignored", reach.shows_ignored))
        flip(kit, &ReachFeature::shows_ignored);
    if (ignored > 0) kit.tooltip("List the ignored findings too, so that they can be restored");
    if (!reached.empty()) {
        if (draw_fold_row(kit, "reached", counted(reached.size(), "target") + " in reach",
                          reach.shows_reached))
            flip(kit, &ReachFeature::shows_reached);
        kit.tooltip("Each has a route that can be drawn and replayed");
    }
    const Scene& searched = reach.answer->report.course.scene;
    Kit::rows(reach.shows_reached ? reached.size() : 0, kit.px(reached_row_height),
              [&](std::size_t index) { draw_reached_target(kit, reach, searched, reached[index]); });
    kit.paragraph(fmt::format("{}", fmt::join(assumptions_of(reach.answer->report), " ")), Face::small,
                  kit.palette.muted);
}

}  // namespace

void ReachFeature::add_panels(Panels& panels) const {
    const auto draw = [](Kit& kit, const Workbench& w, const Bounds&) {
        ImGui::BeginChild("reach");
        if (const std::optional<PlayerPhysics>& player = w.document.scene().setup().player) {
            draw_reach_panel(kit, w, *player);
        } else {
            kit.label("Can the player get there?", Face::strong, kit.palette.text);
            kit.paragraph(
                "Give your player's size, speed and jump. Graze then shades all that it can reach, and finds "
                "pickups that cannot be had, ways out of the level, and pits with no way back.",
                Face::small, kit.palette.muted);
            kit.action_button(w, "set-up-player", room().x);
        }
        ImGui::EndChild();
    };
    panels.column_tabs.push_back({reach_panel, draw});
}

}  // namespace graze
