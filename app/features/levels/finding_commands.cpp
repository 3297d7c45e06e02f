#include "features/levels/finding_commands.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "features/levels/levels_feature.hpp"
#include "levels/level_scene.hpp"
#include "lint/fix_all.hpp"
#include "numeric/number_text.hpp"
#include "reach/reach_findings.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

bool advance_lint(Workbench& workbench) {
    if (workbench.view.workspace != Workspace::level || workbench.playback ||
        workbench.document.scene().playhead())
        return false;
    workbench.feature<LevelsFeature>().linter.follow(workbench.document.scene(), workbench.document.world());
    const auto end =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(workbench.input.press ? 2 : 8);
    while (!workbench.feature<LevelsFeature>().is_lint_paused &&
           workbench.feature<LevelsFeature>().linter.work(workbench.document.world(), 16)) {
        if (std::chrono::steady_clock::now() > end) return true;
    }
    return false;
}

bool is_out_of_the_way(const Workbench& workbench, const LintFinding& finding) {
    return workbench.player_area && finding.places == 1 &&
           is_out_of_the_way(*workbench.player_area, workbench.document.scene(), finding.rule,
                             finding.shapes);
}

Severity severity_of(const Workbench& workbench, const LintFinding& finding) {
    return is_out_of_the_way(workbench, finding) ? Severity::note : finding.severity;
}

std::vector<const LintFinding*> listed_findings(const Workbench& workbench) {
    std::vector<const LintFinding*> listed;
    const Setup& setup = workbench.document.scene().setup();
    const auto& levels = workbench.feature<LevelsFeature>();
    for (const FindingList::Row& row : levels.linter.findings()) {
        if (severity_of(workbench, *row.finding) == Severity::note && !levels.shows_notes) continue;
        if (levels.shows_ignored || !setup.ignores(row.finding->key)) listed.push_back(row.finding);
    }
    std::stable_partition(listed.begin(), listed.end(), [&](const LintFinding* each) {
        return severity_of(workbench, *each) == Severity::fault;
    });
    return listed;
}

void show_finding(Workbench& workbench, const LintFinding& finding) {
    const Scene& scene = workbench.document.scene();
    if (std::ranges::any_of(finding.shapes, [&](ShapeId id) { return scene.find(id) == nullptr; })) return;
    if (finding.shapes.empty()) return workbench.camera.frame(inflated({finding.place, finding.place}, 96));
    // A is the one that moves, and moving a tile's shape would move it wherever the tile is.
    std::vector<ShapeId> ids = finding.shapes;
    std::stable_partition(ids.begin(), ids.end(), [&](ShapeId id) { return !scene.at(id).origin.is_tile(); });
    workbench.document.select(ids.size() == 1 ? Selection(ids) : Selection(ids[0], {ids[1]}));
    // A crack or a lip is small, however large its shapes are.
    double radius = max_magnitude;
    for (const ShapeId id : finding.shapes)
        radius = std::min(radius, length(bounds(scene.at(id).shape).max - bounds(scene.at(id).shape).min));
    if (finding.rule == "gap" || finding.rule == "step" || radius == 0)
        radius = 48 * scene.setup().lint.min_gap;
    workbench.camera.frame(inflated({finding.place, finding.place},
                                    workbench.document.level() ? std::max(radius, 48.0) : radius));
}

void apply_fix(Workbench& workbench, const LintFinding::Fix& fix) {
    workbench.say(fix.label + ": done. Ctrl+Z takes it back.");
    workbench.edit("Fix a finding", [&](Document::State& state) { fix.apply(state.scene); });
}

void set_lint_number(Workbench& workbench, double LintOptions::*option, std::string_view typed) {
    const double value = trimmed(typed).empty() ? LintOptions().*option : parse_number(typed).value_or(-1);
    if (value < (option == &LintOptions::frame_rate ? least_pace : 0) || value > max_magnitude)
        return workbench.warn("Type a positive number, up to 1e18.");
    change_setup(workbench, "Change the checks", [&](Setup& setup) { setup.lint.*option = value; });
}

void fix_all_faults(Workbench& workbench) {
    const Level* level = workbench.document.level().get();
    const auto spread = [level](const Scene& before, Scene& after) {
        if (level != nullptr) spread_tile_edits(*level, before, after);
    };
    FixAllResult result;
    const auto fix = [&](Document::State& state) {
        result = fix_all(state.scene, level != nullptr ? level->notes() : LevelNotes(), spread);
    };
    if (!workbench.edit("Fix all", fix)) return;
    workbench.say(fmt::format(
        "Fixed {}{}. Ctrl+Z takes it back.", counted(result.fixed, "fault"),
        result.left > 0 ? fmt::format(", and left {} that only you can judge", result.left) : ""));
}

FindingCounts count_findings(const Workbench& workbench) {
    FindingCounts counts;
    for (const FindingList::Row& row : workbench.feature<LevelsFeature>().linter.findings()) {
        const LintFinding& finding = *row.finding;
        const bool is_ignored = workbench.document.scene().setup().ignores(finding.key);
        ++(is_ignored                                          ? counts.ignored
           : severity_of(workbench, finding) == Severity::note ? counts.notes
                                                               : counts.faults);
        counts.fixable += !is_ignored && finding.severity == Severity::fault && finding.fix ? 1 : 0;
    }
    return counts;
}

}  // namespace graze
