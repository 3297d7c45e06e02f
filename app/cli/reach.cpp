#include "cli/reach.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "formats/player_json.hpp"
#include "formats/shape_json.hpp"
#include "numeric/number_text.hpp"
#include "reach/reach_findings.hpp"
#include "scene/player_fields.hpp"

namespace graze {
namespace {

[[noreturn]] void refuse_flags(std::string cause) { throw Failure({{}, 0, 0, std::move(cause)}); }

PlayerPhysics player_from(const ReachCommandOptions& options, const std::optional<PlayerPhysics>& saved) {
    PlayerPhysics player = saved.value_or(PlayerPhysics());
    player.actor = options.actor.value_or(player.actor);
    player.top_down = player.top_down || options.top_down;
    player.closed_sides = player.closed_sides || options.closed_sides;
    const auto has = [&](std::string_view key) { return options.numbers.contains(key); };
    if (has("jump") && has("launch")) refuse_flags("give --jump or --launch, not both");
    if (has("jump")) player.launch = 0;
    for (const PlayerField& field : player_fields()) {
        if (!has(field.key)) continue;
        player.*field.number = parse_number(options.numbers.at(field.key)).value_or(-1);
        if (const std::string problem = field.problem(player.*field.number); !problem.empty())
            refuse_flags(fmt::format("{} {}, but is {}", flag_for(field.key), problem,
                                     in_quotes(options.numbers.at(field.key))));
    }
    if (has("launch") && player.launch == 0) player.jump = 0;

    // An answer for some other game's player would be worse than none.
    std::vector<std::string_view> missing;
    if (!options.actor) missing.emplace_back("--actor");
    if (!player.top_down && !has("run")) missing.emplace_back("--run");
    if (!player.top_down && !has("jump") && !has("launch")) missing.emplace_back("--jump");
    if (!player.top_down && !has("gravity")) missing.emplace_back("--gravity");
    if (!saved && !missing.empty())
        refuse_flags(
            fmt::format("no player is saved with the project, so give {}", fmt::join(missing, ", ")));
    return player;
}

std::string inputs_json(const Inputs& inputs) {
    std::string text = "[";
    for (const HeldInput& held : inputs) {
        fmt::format_to(std::back_inserter(text), R"({}{{"frames":{},"x":{},"y":{},"jump":{}}})",
                       text.size() > 1 ? "," : "", held.frames, full_text(held.input.x + 0.0),
                       full_text(held.input.y + 0.0), held.input.jump);
    }
    return text + "]";
}

/// Prints a member whose value is a list, with an element on each line.
template <class List, class Write>
void print_list(std::string_view key, const List& list, const Write& write) {
    fmt::print("\"{}\":[", key);
    bool is_first = true;
    for (const auto& each : list)
        fmt::print("{}\n{}", std::exchange(is_first, false) ? "" : ",", write(each));
    fmt::print("],\n");
}

void print_reach_json(const ReachReport& report, const std::vector<ReachFinding>& findings) {
    const Course& course = report.course;
    fmt::print("{{");
    print_list("targets", report.targets, [&](const ReachReport::Target& target) {
        const std::string common =
            fmt::format(R"({{"name":{},"reachable":{},"goal":{},"at":{})",
                        json_string(target_name(course.scene, target.id)), target.route.has_value(),
                        target.is_goal, pair_json(centre_of(bounds(course.scene.at(target.id).shape))));
        if (target.route)
            return fmt::format(R"({},"inputs":{}}})", common, inputs_json(report.inputs_of(*target.route)));
        if (!target.miss) return common + R"(,"inputs":[]})";
        return fmt::format(R"({},"inputs":[],"short":{},"nearest":{}}})", common,
                           full_text(target.miss->distance), pair_json(target.miss->feet));
    });
    for (const std::string_view rule : {"leak", "trap"}) {
        std::vector<ReachFinding> some = findings;
        std::erase_if(some, [&](const ReachFinding& finding) { return finding.rule != rule; });
        print_list(fmt::format("{}s", rule), some, [&](const ReachFinding& finding) {
            return fmt::format(R"({{"at":{},"inputs":{}}})", pair_json(finding.at),
                               inputs_json(report.inputs_of(finding.route.value_or(RouteEnd()))));
        });
    }
    print_list("tight_jumps", report.tight_jumps, [](const TightJump& jump) {
        return fmt::format(R"({{"at":{},"frames":{},"window":{},"spare_height":{}}})",
                           pair_json(jump.take_off), jump.frames, full_text(jump.window),
                           jump.spare_height ? full_text(*jump.spare_height) : "null");
    });
    print_list("findings", findings, [](const ReachFinding& finding) {
        return fmt::format(R"({{"rule":"{}","severity":"{}","at":{},"message":{},"key":{}}})", finding.rule,
                           finding.is_fault() ? "fault" : "note", pair_json(finding.at),
                           json_string(finding.message), json_string(finding.key));
    });
    print_list("assumes", assumptions_of(report), json_string);
    fmt::print("\"start\":{},\"resolution\":{},\"launch_speed\":{},\"player\":{}}}\n",
               pair_json(course.start.at), full_text(report.resolution()),
               full_text(course.motion.launch_speed()), player_json(course.motion.physics()));
}

void print_reach_text(const std::string& path, const ReachReport& report,
                      const std::vector<ReachFinding>& findings) {
    for (const ReachFinding& finding : findings) {
        fmt::print("{}: {} at {}: {}{}\n", printable(path), finding.rule, short_text(finding.at),
                   finding.message, finding.is_fault() ? "" : " [note]");
    }
    const auto count = [&](std::string_view rule) {
        return counted(static_cast<std::size_t>(std::ranges::count(findings, rule, &ReachFinding::rule)),
                       rule);
    };
    const auto reached =
        std::ranges::count_if(report.targets, [](const auto& each) { return each.route.has_value(); });
    fmt::print("{}, {}, {}. Searched {} among {}.\n",
               report.targets.empty()
                   ? "No pickups or goals"
                   : fmt::format("{} of {} in reach", reached, counted(report.targets.size(), "target")),
               count("leak"), count("trap"),
               counted(std::max<std::size_t>(report.graph.nodes().size(), 1) - 1, "ledge"),
               counted(report.course.solid_count, "solid"));
    for (const std::string& sentence : assumptions_of(report)) fmt::print("{}\n", sentence);
}

}  // namespace

std::string flag_for(std::string_view key) {
    std::string flag = "--" + std::string(key);
    std::ranges::replace(flag, '_', '-');
    return flag;
}

CourseLevel course_level_of(const Opened& opened) {
    return opened.level ? CourseLevel{opened.level->extent, opened.level->notes()} : CourseLevel();
}

bool print_reach(const ReachCommandOptions& options) {
    Opened opened = open_input(options.file);
    Setup setup = opened.scene.setup();
    setup.player = player_from(options, setup.player);
    setup.start = options.from.value_or(setup.start);
    opened.scene.set_setup(setup);

    const ReachReport report = [&] {
        try {
            return ReachSearch().run(opened.scene, course_level_of(opened));
        } catch (const Failure& failure) {
            const std::string& cause = failure.diagnostic.cause;
            throw Failure({options.file.path, 0, 0,
                           cause == no_spawn ? cause + ": give --from NAME or --from X,Y" : cause});
        }
    }();
    std::vector<ReachFinding> findings = findings_of(report);
    std::erase_if(findings, [&](const ReachFinding& finding) { return setup.ignores(finding.key); });
    options.json ? print_reach_json(report, findings) : print_reach_text(options.file.path, report, findings);
    return std::ranges::any_of(findings, &ReachFinding::is_fault);
}

}  // namespace graze
