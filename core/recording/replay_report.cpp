#include "recording/replay_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <string_view>

#include "base/text.hpp"
#include "formats/shape_json.hpp"

namespace graze {
namespace {

std::string json_list(const std::vector<std::string>& elements) {
    return elements.empty() ? "[]" : fmt::format("[\n{}\n]", fmt::join(elements, ",\n"));
}

std::string event_json(const Replay& replay, const ReplayEvent& event) {
    std::vector<std::string> names;
    names.reserve(event.bodies.size());
    for (const BodyId id : event.bodies) names.push_back(json_string(replay.finder().bodies()[id].name));
    return fmt::format(R"({{"frame":{},"kind":"{}","shapes":[{}],"last_frame":{},"at":{},"message":{}}})",
                       replay.recording().number_of(event.frame), name(event.kind), fmt::join(names, ","),
                       replay.recording().number_of(event.last_frame), pair_json(event.at, ","),
                       json_string(event.what));
}

}  // namespace

std::string event_text(const Replay& replay, const ReplayEvent& event) {
    const Recording& recording = replay.recording();
    return fmt::format("frame {}: {}{}.", recording.number_of(event.frame), event.what,
                       event.last_frame == event.frame
                           ? ""
                           : fmt::format(". It lasts until frame {}", recording.number_of(event.last_frame)));
}

std::string why_unchecked(const Replay& replay) {
    const ReplayCoverage& coverage = replay.finder().coverage();
    if (replay.recording().frame_count() == 0) return "there are no frames yet";
    if (coverage.moves == 0) {
        return coverage.unjudged.count > 0 ? "only triggers and one-way platforms have a \"move\""
                                           : "no shape has a \"move\". Log the move that each mover wanted";
    }
    if (replay.finder().bodies().solids_seen() == 0)
        return "there are no solids. Log them once, or play the recording over its level";
    if (!coverage.has_met_solids) return "no mover came near a solid. Are both in the same coordinates?";
    return {};
}

bool is_clean(const Replay& replay) {
    const auto crowd = static_cast<std::size_t>(StepVerdict::Excuse::crowd);
    return replay.events().empty() && why_unchecked(replay).empty() && replay.bad_lines() == 0 &&
           replay.limit_reached().empty() && !replay.file().is_behind() &&
           replay.finder().bodies().tangled().empty() && replay.finder().coverage().excused[crowd].count == 0;
}

std::string replay_summary(const Replay& replay) {
    const std::string why = why_unchecked(replay);
    if (replay.events().empty() && !why.empty())
        return fmt::format("Nothing was checked: {}{}", why, why.ends_with('?') ? "" : ".");
    const ReplayCoverage& coverage = replay.finder().coverage();
    return fmt::format(
        "{} in {}{}. Checked {} of {} against {}.",
        replay.events().empty() ? "No events" : counted(replay.events().size(), "event"),
        counted(replay.recording().frame_count(), "frame"),
        replay.bad_lines() == 0 ? "" : ", with " + counted(replay.bad_lines(), "line") + " left out",
        counted(coverage.moves, "move"), counted(coverage.movers, "shape"),
        counted(replay.finder().bodies().solids_seen(), "solid"));
}

std::vector<std::string> replay_notes(const Replay& replay) {
    std::vector<std::string> notes;
    const ReplayBodies& bodies = replay.finder().bodies();
    const ReplayCoverage& coverage = replay.finder().coverage();
    if (!replay.limit_reached().empty())
        notes.push_back(fmt::format("Reading stopped at the limit of {}.", replay.limit_reached()));
    if (coverage.has_too_many_events)
        notes.push_back(fmt::format("Only the first {} are listed.", counted(max_replay_events, "event")));
    if (const Replay::EarlierRuns& earlier = replay.earlier_runs(); earlier.count > 0) {
        notes.push_back(fmt::format("The game started again at line {}. Left out: {} before it, with {}.",
                                    earlier.last_line, counted(earlier.frames, "frame"),
                                    counted(earlier.events, "event")));
    }
    for (const BodyId id : bodies.tangled())
        notes.push_back(fmt::format("{} crosses itself, so it is left out.", in_quotes(bodies[id].name)));

    const auto note = [&](const ReplayCoverage::Tally& tally, std::string_view what) {
        if (tally.count == 0) return;
        notes.push_back(fmt::format("{}: {}, {}{} in frame {}.", what, counted(tally.count, "move"),
                                    tally.count > 1 ? "first by " : "by ", in_quotes(bodies[tally.body].name),
                                    replay.recording().number_of(tally.frame)));
    };
    constexpr std::array<std::string_view, StepVerdict::excuses> excuses{
        "",
        "Taken for a teleport, being far longer than wanted",
        "Taken to be stopped by something that was not logged",
        "Taken to be slowed on purpose, to under a quarter of its \"move\", which must not be a speed",
        "Taken to stand on a slope by the middle of its feet",
        "Not checked, with over 4,000 shapes near"};
    for (std::size_t index = 0; index < excuses.size(); ++index)
        note(coverage.excused.at(index), excuses.at(index));
    note(coverage.reshaped, "Checked only for where it ended, as the shape changed");
    note(coverage.unjudged, "Not checked, as nothing stops a trigger or a one-way platform");
    return notes;
}

std::string replay_json(const Replay& replay, const std::vector<std::string>& notes) {
    std::vector<std::string> events;
    std::vector<std::string> problems;
    std::vector<std::string> assumes;
    for (const ReplayEvent& event : replay.events()) events.push_back(event_json(replay, event));
    for (const Diagnostic& problem : replay.problems())
        problems.push_back(
            fmt::format(R"({{"line":{},"message":{}}})", problem.line, json_string(problem.cause)));
    assumes.reserve(notes.size());
    for (const std::string& note : notes) assumes.push_back(json_string(note));
    const ReplayCoverage& coverage = replay.finder().coverage();
    return fmt::format(
        R"({{"frames":{},"events":{},"clean":{},"summary":{},"movers":{},"moves":{},"solids":{},)"
        R"("assumes":{},"bad_lines":{},"problems":{}}})",
        replay.recording().frame_count(), json_list(events), is_clean(replay),
        json_string(replay_summary(replay)), coverage.movers, coverage.moves,
        replay.finder().bodies().solids_seen(), json_list(assumes), replay.bad_lines(), json_list(problems));
}

}  // namespace graze
