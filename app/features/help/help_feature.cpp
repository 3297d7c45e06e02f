#include "features/help/help_feature.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace graze {

void HelpFeature::add_actions(ActionTable& actions) const {
    actions.add({"Help",
                 {{"palette",
                   "Find a command…",
                   {ctrl('P'), ctrl('K'), ctrl_shift('P')},
                   "Search everything that Graze can do",
                   [](Workbench& w) { w.dialogs.sheet = "palette"; }},
                  {"shortcuts",
                   "Shortcuts",
                   {{Key::f1}, shift('/')},
                   "Every key and mouse gesture",
                   [](Workbench& w) { w.dialogs.sheet = "shortcuts"; }},
                  {"about", "About Graze", {}, "The version, and what the verdicts mean", [](Workbench& w) {
                       w.dialogs.sheet = "about";
                   }}}});
}

std::vector<FoundAction> search_actions(const Workbench& workbench, std::string_view query) {
    std::string words = folded(trimmed(query));
    std::ranges::replace(words, '-', ' ');
    std::vector<std::pair<std::pair<bool, int>, FoundAction>> ranked;
    for (const ActionGroup& group : workbench.actions.groups()) {
        for (const Action& each : group.actions) {
            const std::string label = folded(each.label);
            const std::string placed = folded(fmt::format("{} {} {}", label, group.menu, group.submenu));
            const int rank = label.starts_with(words)       ? 0
                             : has_all_words(label, words)  ? 1
                             : has_all_words(placed, words) ? 2
                                                            : 3;
            if (each.id != "palette" && !group.menu.empty() &&
                has_all_words(placed + " " + folded(each.hint), words))
                ranked.push_back({{!each.is_available(workbench), rank}, {&each, &group}});
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<FoundAction> found;
    found.reserve(ranked.size());
    for (const auto& entry : ranked) found.push_back(entry.second);
    return found;
}

std::span<const MouseHelp> mouse_help() {
    static constexpr std::array<MouseHelp, 10> help{{{"Click", "Select"},
                                                     {"Click again", "The shape underneath"},
                                                     {"Shift-click", "Add or remove a shape"},
                                                     {"Drag on nothing", "Box select"},
                                                     {"Shift-drag", "Lock an axis"},
                                                     {"Ctrl-drag", "No snapping"},
                                                     {"Alt-drag", "Duplicate"},
                                                     {"Right-drag", "Pan"},
                                                     {"Space-drag", "Pan"},
                                                     {"Wheel", "Zoom"}}};
    return help;
}

}  // namespace graze
