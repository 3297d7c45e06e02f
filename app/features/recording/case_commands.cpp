#include "features/recording/case_commands.hpp"

#include <utility>
#include <vector>

#include "features/recording/recording_feature.hpp"
#include "workbench/example_pair.hpp"

namespace graze {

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

void show_case(Workbench& workbench, std::size_t place) {
    std::optional<CaseBrowser>& cases = workbench.feature<RecordingFeature>().cases;
    if (!cases || place >= cases->log.entries().size()) return;
    const CaseLog::Entry entry = cases->log.entries()[place];
    cases->shown = place;
    show_example(workbench, entry.a, entry.b, entry.a_name, entry.b_name);
}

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

bool read_more_cases(CaseBrowser& browser) {
    if (!browser.following && !browser.log.is_behind()) return false;
    try {
        const bool changed = browser.log.read_more();
        if (browser.shown >= browser.log.entries().size()) browser.shown.reset();
        return !std::exchange(browser.problem, {}).empty() || changed;
    } catch (const Failure& failure) {
        return std::exchange(browser.problem, failure.what()) != failure.what();
    }
}

}  // namespace graze
