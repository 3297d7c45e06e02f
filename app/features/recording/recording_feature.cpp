#include "features/recording/recording_feature.hpp"

#include "workbench/example_pair.hpp"

namespace graze {

namespace {

void open_case_log(Workbench& workbench, const std::string& path) {
    try {
        CaseLog log(full_path(path));
        log.read_more();
        if (log.entries().empty() && log.bad_lines() > 0) throw Failure({{}, 0, 0, log.first_problem()});
        workbench.feature<RecordingFeature>().cases = CaseBrowser{std::move(log)};
        show_panel(workbench, cases_panel);
    } catch (const Failure& failure) {
        tell_not_opened(workbench, failure);
    }
}

void choose_case_log(Workbench& workbench) {
    choose_file(workbench, "Open a log of cases", {".jsonl", ".ndjson", ".log"}, open_case_log);
}

/// To the next or the previous case that the filter lets through.
void step_case(Workbench& workbench, bool forwards) {
    if (!workbench.feature<RecordingFeature>().cases) return;
    show_panel(workbench, cases_panel);
    const CaseBrowser& browser = *workbench.feature<RecordingFeature>().cases;
    const std::vector<CaseLog::Entry>& entries = browser.log.entries();
    const std::ptrdiff_t step = forwards ? 1 : -1;
    std::ptrdiff_t place = browser.shown ? static_cast<std::ptrdiff_t>(*browser.shown)
                           : forwards    ? -1
                                         : std::ssize(entries);
    for (place += step; place >= 0 && place < std::ssize(entries); place += step) {
        if (!browser.only_wrong || entries[place].fault() != Fault::none)
            return show_case(workbench, static_cast<std::size_t>(place));
    }
    workbench.say(forwards ? "That is the last case." : "That is the first case.");
}

}  // namespace

void show_case(Workbench& workbench, std::size_t place) {
    if (!workbench.feature<RecordingFeature>().cases ||
        place >= workbench.feature<RecordingFeature>().cases->log.entries().size())
        return;
    const CaseLog::Entry entry = workbench.feature<RecordingFeature>().cases->log.entries()[place];
    workbench.feature<RecordingFeature>().cases->shown = place;
    show_example(workbench, entry.a, entry.b);
}

void RecordingFeature::add_actions(ActionTable& actions) const {
    actions.add({"File",
                 {{"open-log",
                   "Open a log of cases…",
                   {},
                   "Step through the pairs that a game has logged, as JSON Lines",
                   choose_case_log}},
                 {},
                 1});
    const auto has_cases = [](const Workbench& w) {
        return w.feature<RecordingFeature>().cases &&
               !w.feature<RecordingFeature>().cases->log.entries().empty();
    };
    actions.add({"Debug",
                 {panel_action(cases_panel, "Cases", '3', "Step through the pairs that a game has logged",
                               only_debug),
                  repeating({"previous-case",
                             "Previous case",
                             {plain('[')},
                             "Put the case before on the canvas",
                             [](Workbench& w) { step_case(w, false); },
                             has_cases}),
                  repeating({"next-case",
                             "Next case",
                             {plain(']')},
                             "Put the next case on the canvas",
                             [](Workbench& w) { step_case(w, true); },
                             has_cases})}});
}

void RecordingFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{".jsonl", ".ndjson"}, open_case_log});
}

WakeIn RecordingFeature::tick(Workbench& workbench, double /*seconds*/) {
    watch(workbench);
    return cases && cases->log.is_behind() && cases->problem.empty() ? WakeIn(0) : WakeIn();
}

bool RecordingFeature::watch(Workbench& /*workbench*/) {
    if (!cases || (!cases->following && !cases->log.is_behind())) return false;
    CaseBrowser& browser = *cases;
    try {
        const bool changed = browser.log.read_more();
        if (browser.shown >= browser.log.entries().size()) browser.shown.reset();
        return !std::exchange(browser.problem, {}).empty() || changed;
    } catch (const Failure& failure) {
        return std::exchange(browser.problem, failure.what()) != failure.what();
    }
}

}  // namespace graze
