#include "editor/actions.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "base/text.hpp"
#include "editor/action_table.hpp"
#include "editor/motion_commands.hpp"
#include "editor/pointer.hpp"

namespace graze {
namespace {

const Action* find_action(const std::function<bool(const Action&)>& wanted) {
    for (const ActionGroup& group : action_groups()) {
        const auto found = std::ranges::find_if(group.actions, wanted);
        if (found != group.actions.end()) return &*found;
    }
    return nullptr;
}

/// Any other action would see the scene with the steered shape out of its place.
bool works_in_play(const Action& chosen) {
    return std::ranges::any_of(action_groups(), [&](const ActionGroup& group) {
        const auto is_chosen = [&](const Action& each) { return &each == &chosen; };
        return (group.menu == "View" || group.menu == "Motion") && chosen.id != "toggle-arrow" &&
               std::ranges::any_of(group.actions, is_chosen);
    });
}

}  // namespace

std::span<const ActionGroup> action_groups() {
    static const std::vector<ActionGroup> groups = [] {
        std::vector<ActionGroup> all;
        using namespace table;
        for (const auto add :
             {add_file_actions, add_edit_actions, add_view_actions, add_scene_actions, add_motion_actions,
              add_level_actions, add_formula_actions, add_learn_actions, add_help_actions})
            add(all);
        return all;
    }();
    return groups;
}

const Action& action(std::string_view id) {
    const Action* found = find_action([id](const Action& each) { return each.id == id; });
    if (found == nullptr) throw std::out_of_range("no such action: " + std::string(id));
    return *found;
}

void run_action(Editor& editor, const Action& chosen) {
    if (editor.press || !chosen.is_available(editor)) return;
    editor.notice = {};
    if (editor.motion.play && !works_in_play(chosen)) stop_playing(editor);
    if (chosen.is_available(editor)) chosen.run(editor);
}

void press_key(Editor& editor, const Shortcut& shortcut, bool is_repeat) {
    if (editor.has_dialog()) return;
    if ((editor.press || editor.motion.play) && shortcut.key == Key::escape) return cancel_gesture(editor);
    if (editor.is_presenting && shortcut.key == Key::escape) return run_action(editor, action("present"));
    if (editor.motion.play && shortcut.key >= Key::right && shortcut.key <= Key::up) return;

    const Action* found =
        find_action([&](const Action& each) { return std::ranges::count(each.shortcuts, shortcut) > 0; });
    if (found == nullptr || (is_repeat && !found->repeats)) return;
    if (!editor.press && shortcut.key != Key::escape && !found->is_available(editor)) {
        return editor.say(fmt::format(
            "{} is not available now.{}", found->label,
            editor.document.selection().empty() && !shortcut.modifiers.ctrl ? " Select a shape first." : ""));
    }
    editor.key_is_repeating = is_repeat;
    run_action(editor, *found);
    editor.key_is_repeating = false;
}

std::vector<FoundAction> search_actions(const Editor& editor, std::string_view query) {
    std::string words = folded(trimmed(query));
    std::ranges::replace(words, '-', ' ');
    std::vector<std::pair<std::pair<bool, int>, FoundAction>> ranked;
    for (const ActionGroup& group : action_groups()) {
        for (const Action& each : group.actions) {
            const std::string label = folded(each.label);
            const std::string placed = folded(fmt::format("{} {} {}", label, group.menu, group.submenu));
            const int rank = label.starts_with(words)       ? 0
                             : has_all_words(label, words)  ? 1
                             : has_all_words(placed, words) ? 2
                                                            : 3;
            if (each.id != "palette" && has_all_words(placed + " " + folded(each.hint), words))
                ranked.push_back({{!each.is_available(editor), rank}, {&each, &group}});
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
