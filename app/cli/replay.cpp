#include "recording/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "code/languages/language.hpp"
#include "recording/loggers.hpp"
#include "recording/replay_report.hpp"

namespace graze {
namespace {

void refuse_other_files(const Replay& replay) {
    if (replay.recording().frame_count() > 0 || replay.problems().empty()) return;
    if (replay.is_log_of_cases())
        throw Failure(
            {replay.file().path(), 0, 0, "this is a log of cases, with no frames; graze eval answers those"});
    throw Failure(replay.problems().front());
}

void warn_of_lines(const Replay& replay) {
    for (const Diagnostic& problem : replay.problems())
        fmt::print(stderr, "graze: warning: {}; the line is left out\n", problem.text());
    if (const std::size_t more = replay.bad_lines() - replay.problems().size(); more > 0)
        fmt::print(stderr, "graze: warning: {} left out\n", counted(more, "more bad line"));
}

}  // namespace

bool print_replay(const ReplayOptions& options) {
    const bool has_level = !options.over.path.empty();
    Replay replay(options.file,
                  has_level ? level_shapes_of(open_input(options.over).scene) : std::vector<LevelShape>());
    replay.read_all();
    refuse_other_files(replay);
    warn_of_lines(replay);

    std::vector<std::string> notes = replay_notes(replay);
    if (replay.file().waiting_line())
        notes.emplace_back("The last line is only half written, and was not read.");
    if (options.json) {
        fmt::print("{}\n", replay_json(replay, notes));
    } else {
        for (const ReplayEvent& event : replay.events())
            fmt::print("{}: {}\n", name(event.kind), event_text(replay, event));
        fmt::print("{}\n", replay_summary(replay));
        for (const std::string& note : notes) fmt::print("{}\n", note);
    }
    return options.strict ? !is_clean(replay) : !replay.events().empty();
}

void print_logger(const std::string& language) {
    const std::string& id = usercode::language_named(language).id;
    const auto found = std::ranges::find(loggers(), id, &Logger::language);
    if (found == loggers().end()) throw Failure({{}, 0, 0, "there is no logger for " + in_quotes(language)});
    fmt::print("{}", found->source());
}

}  // namespace graze
