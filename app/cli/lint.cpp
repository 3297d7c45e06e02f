#include "lint/lint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/frames.hpp"
#include "cli/reach.hpp"
#include "formats/shape_json.hpp"
#include "frames/frame_data.hpp"
#include "markup/patch.hpp"
#include "numeric/number_text.hpp"
#include "reach/reach_findings.hpp"
#include "scene/roles.hpp"

namespace graze {
namespace {

Scene scene_to_lint(const LintCommandOptions& options, Scene scene) {
    Setup setup = scene.setup();
    const auto take = [](const char* flag, std::optional<double> given, double least, double& into) {
        if (given && !(*given >= least && *given <= max_magnitude))
            throw Failure(
                {{}, 0, 0, fmt::format("{} must be a number from {} to 1e18", flag, full_text(least))});
        into = given.value_or(into);
    };
    take("--min-gap", options.min_gap, 0, setup.lint.min_gap);
    take("--speed", options.speed, 0, setup.lint.speed);
    take("--fps", options.frame_rate, 1e-9, setup.lint.frame_rate);
    setup.lint.actor = options.actor.value_or(setup.lint.actor);
    if (options.speed && setup.lint.actor.empty()) throw Failure({{}, 0, 0, "--speed needs an --actor"});
    scene.set_setup(std::move(setup));
    return scene;
}

/// With a player, cracks and steps where it can never be become notes.
std::vector<LintFinding> weighed_by_reach(std::vector<LintFinding> findings, const Opened& opened,
                                          const Scene& scene) {
    const auto is_crack = [](const LintFinding& each) { return each.rule == "gap" || each.rule == "step"; };
    if (!scene.setup().player || std::ranges::none_of(findings, is_crack)) return findings;
    std::shared_ptr<const ReachArea> area;
    try {
        const ReachReport report = ReachSearch().run(scene, course_level_of(opened));
        if (is_area_whole(report)) area = report.area;
    } catch (const Failure& failure) {
        fmt::print(stderr, "graze: note: every crack counts, since {}\n", failure.diagnostic.cause);
    }
    for (LintFinding& finding : findings) {
        if (!area || finding.places > 1 || !is_out_of_the_way(*area, scene, finding.rule, finding.shapes))
            continue;
        finding.severity = Severity::note;
        finding.message += never_there;
    }
    return findings;
}

std::string frame_members(const Scene& scene, const FrameFinding* finding) {
    if (finding == nullptr || !finding->at) return {};
    const Animation& animation = scene.flipbook()->animations[finding->at->animation];
    return fmt::format(R"(,"animation":{},"frame":{},"time":{})", json_string(animation.name),
                       frame_number(*scene.flipbook(), animation, finding->at->step),
                       tidy_text(start_of(*scene.flipbook(), animation, finding->at->step)));
}

std::string finding_line(const std::string& path, const std::string& level, const Scene& scene,
                         const LintFinding& finding, Format format, const FrameFinding* on_frames = nullptr) {
    std::vector<std::string> names;
    for (const ShapeId id : finding.shapes) {
        if (format.json || format.csv) names.push_back(scene.label(id));
    }
    if (on_frames != nullptr && on_frames->track)
        names.push_back(scene.flipbook()->tracks[*on_frames->track].item.name);
    for (std::string& each : names) each = format.json ? json_string(each) : csv_field(each);
    if (format.json) {
        std::vector<std::string> layers(finding.likely_layers.size());
        std::ranges::transform(finding.likely_layers, layers.begin(), json_string);
        return fmt::format(
            R"({{"rule":"{}","shapes":[{}],"message":{},"file":{},"at":{},"places":{},"key":{},"severity":"{}"{}{}{}}})",
            finding.rule, fmt::join(names, ","), json_string(finding.message), json_string(path),
            pair_json(finding.place), finding.places, json_string(finding.key), name(finding.severity),
            finding.rule == "unchecked" ? fmt::format(",\"likely_layers\":[{}]", fmt::join(layers, ",")) : "",
            level.empty() ? "" : ",\"level\":" + json_string(level), frame_members(scene, on_frames));
    }
    if (format.csv) {
        names.resize(2);
        return fmt::format("{},{},{},{},{},{},{},{},{}", csv_field(path), finding.rule, fmt::join(names, ","),
                           full_text(finding.place.x), full_text(finding.place.y), finding.places,
                           csv_field(finding.message), csv_field(level), name(finding.severity));
    }
    const std::string where = printable(level.empty() ? path : path + ": " + level);
    if (finding.rule == "unchecked") {
        return fmt::format(
            "{}: {}: {}{}", where, finding.rule, finding.message,
            finding.likely_layers.empty() ? "" : " Choose one with: graze role FILE solid --layer NAME");
    }
    return fmt::format(
        "{}: {} at {}: {}{}{}", where, finding.rule, short_text(finding.place), finding.message,
        finding.places > 1 ? fmt::format(" The same in {}.", counted(finding.places - 1, "more place")) : "",
        finding.severity == Severity::note ? " [note]" : "");
}

}  // namespace

bool print_findings(const LintCommandOptions& options) {
    std::vector<std::string> lines;
    std::size_t faults = 0, solids = 0, frames = 0;
    for (const std::string& path : options.files) {
        const auto check = [&](const Opened& opened) {
            print_warnings(opened);
            const Level* level = opened.level.get();
            if (level != nullptr && !options.all_levels && options.level.empty() &&
                level->level_names.size() > 1 && level->path() == path) {
                fmt::print(
                    stderr,
                    "graze: note: {}: of its {} levels only {} is checked; --all-levels checks them all\n",
                    printable(path), level->level_names.size(), in_quotes(level->level_name));
            }
            const Scene scene = scene_to_lint(options, opened.scene);
            const LevelNotes notes = level != nullptr ? level->notes() : LevelNotes();
            const auto take = [&](const LintFinding& finding, const FrameFinding* on_frames) {
                faults += finding.severity == Severity::fault ? 1 : 0;
                if (finding.severity == Severity::fault || !options.faults_only)
                    lines.push_back(
                        finding_line(path, notes.name, scene, finding, options.format, on_frames));
            };
            if (scene.flipbook() != nullptr) {
                const FrameReport report = check_frames_of(opened, path, scene);
                for (const FrameFinding& finding : report.findings) take(finding.lint, &finding);
                const bool has_checked_frames = report.rules_checked > 0;
                if (has_checked_frames) frames += scene.flipbook()->frames.size();
                if (has_checked_frames && !options.format.json && !options.format.csv)
                    fmt::print("{}: {}\n", printable(path), report.checked);
            }
            // A sprite's boxes are no terrain.
            if (scene.playhead()) return;
            for (const LintFinding& finding :
                 weighed_by_reach(lint(scene, notes, /*with_fixes=*/false), opened, scene))
                take(finding, nullptr);
            scene.for_each(
                [&](ShapeId, const Item& item) { solids += is_solid(item, scene.setup()) ? 1 : 0; });
        };
        if (options.all_levels && options.pose.animation.empty()) {
            for_each_level(path, check);
            continue;
        }
        const Opened opened = open_any(
            path, {.level = options.level, .animation = options.pose.animation, .time = options.pose.time});
        if (!options.pose.animation.empty() && !(opened.level && opened.level->godot))
            throw Failure({path, 0, 0, "lint poses only a Godot scene; a sprite's frames are all checked"});
        check(opened);
    }
    if (options.format.json) {
        fmt::print("{{\"findings\":[{}{}{}]}}\n", lines.empty() ? "" : "\n", fmt::join(lines, ",\n"),
                   lines.empty() ? "" : "\n");
    } else if (options.format.csv) {
        fmt::print("file,rule,a,b,x,y,places,message,level,severity\r\n{}{}", fmt::join(lines, "\r\n"),
                   lines.empty() ? "" : "\r\n");
    } else {
        for (const std::string& line : lines) fmt::print("{}\n", line);
        fmt::print("{} in {}. Checked {}: {}, {}.\n",
                   lines.empty() ? "No findings" : counted(lines.size(), "finding"),
                   counted(options.files.size(), "file"),
                   frames == 0
                       ? counted(solids, "solid")
                       : counted(frames, "frame") + (solids == 0 ? "" : " and " + counted(solids, "solid")),
                   counted(faults, "fault"),
                   options.faults_only ? "notes left out" : counted(lines.size() - faults, "note"));
    }
    return !lines.empty();
}

}  // namespace graze
