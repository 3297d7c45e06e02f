#include "workbench/actions.hpp"

#include <fmt/format.h>

#include "workbench/pointer.hpp"

namespace graze {

namespace {

constexpr std::array<std::string_view, 11> menu_order{"File",  "Edit",   "View",  "Scene", "Pair", "Motion",
                                                      "Level", "Frames", "Debug", "Learn", "Help"};

std::pair<std::ptrdiff_t, int> place_in_menus(const ActionGroup& group) {
    return {std::ranges::find(menu_order, group.menu) - menu_order.begin(), group.rank};
}

template <class Test>
const Action* find_action(std::span<const ActionGroup> groups, const Test& is_wanted) {
    for (const ActionGroup& group : groups) {
        const auto found = std::ranges::find_if(group.actions, is_wanted);
        if (found != group.actions.end()) return &*found;
    }
    return nullptr;
}

/// `flag` gives the setting of a workbench, const or not.
template <class Flag>
Action setting_switch(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
                      const Flag& flag) {
    return {id,
            label,
            key.key == Key::none ? std::vector<Shortcut>() : std::vector{key},
            hint,
            [flag](Workbench& w) { flag(w) = !flag(w); },
            nullptr,
            flag};
}

}  // namespace

bool Action::is_available(const Workbench& workbench) const {
    return !workbench.withholds(id) && (!available || available(workbench));
}

void ActionTable::add(ActionGroup group) {
    const auto place = std::ranges::upper_bound(groups_, place_in_menus(group), {}, place_in_menus);
    groups_.insert(place, std::move(group));
}

void ActionTable::remove(std::string_view id) {
    for (ActionGroup& group : groups_)
        std::erase_if(group.actions, [id](const Action& each) { return each.id == id; });
    std::erase_if(groups_, [](const ActionGroup& group) { return group.actions.empty(); });
}

void ActionTable::change_each(const std::function<void(const ActionGroup&, Action&)>& change) {
    for (ActionGroup& group : groups_) {
        for (Action& each : group.actions) change(group, each);
    }
}

const Action& ActionTable::at(std::string_view id) const {
    const Action* found = find_action(groups_, [id](const Action& each) { return each.id == id; });
    if (found == nullptr) throw std::out_of_range("no such action: " + std::string(id));
    return *found;
}

const Action* ActionTable::with_shortcut(const Shortcut& shortcut) const {
    return find_action(groups_,
                       [&](const Action& each) { return std::ranges::count(each.shortcuts, shortcut) > 0; });
}

void run_action(Workbench& workbench, const Action& chosen) {
    if (workbench.withholds(chosen.id))
        return workbench.say(fmt::format("{} is switched off during this task.", chosen.label));
    if (workbench.input.press || !chosen.is_available(workbench)) return;
    workbench.notice = {};
    if (!chosen.keeps_playback) end_playback(workbench);
    if (chosen.is_available(workbench)) chosen.run(workbench);
}

void run_action(Workbench& workbench, std::string_view id) {
    run_action(workbench, workbench.actions.at(id));
}

void set_switch(Workbench& workbench, std::string_view id, bool on) {
    if (workbench.actions.at(id).is_on(workbench) != on) run_action(workbench, id);
}

void press_key(Workbench& workbench, const Shortcut& shortcut, bool is_repeat) {
    InputState& input = workbench.input;
    // A key that went down to steer, or in a dialog, does not start to edit when that ends.
    if (is_repeat && input.acting_key != shortcut.key) return;
    if (!is_repeat) input.acting_key = Key::none;
    if (workbench.dialogs.is_open()) return;
    if ((input.press || workbench.playback) && shortcut.key == Key::escape) return cancel_gesture(workbench);
    if (workbench.view.is_presenting && !workbench.view.is_embedded && shortcut.key == Key::escape)
        return run_action(workbench, "present");
    if (workbench.playback && shortcut.key >= Key::right && shortcut.key <= Key::up) return;

    const Action* found = workbench.actions.with_shortcut(shortcut);
    if (found == nullptr || (is_repeat && !found->repeats)) return;
    if (workbench.withholds(found->id)) return run_action(workbench, *found);
    if (!input.press && shortcut.key != Key::escape && !found->is_available(workbench)) {
        return workbench.say(fmt::format("{} is not available now.{}", found->label,
                                         workbench.document.selection().empty() && !shortcut.modifiers.ctrl
                                             ? " Select a shape first."
                                             : ""));
    }
    input.acting_key = shortcut.key;
    input.is_repeating = is_repeat;
    run_action(workbench, *found);
    input.is_repeating = false;
}

bool has_selection(const Workbench& workbench) { return !workbench.document.selection().empty(); }

bool has_pair(const Workbench& workbench) { return workbench.inspection() != nullptr; }

Action repeating(Action once) {
    once.repeats = true;
    return once;
}

ActionGroup during_playback(ActionGroup group) {
    for (Action& each : group.actions) each.keeps_playback = true;
    return group;
}

Action setting(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
               bool Settings::*flag) {
    return setting_switch(
        id, label, key, hint, [flag](auto& w) -> auto& { return w.settings.*flag; });
}

Action setting(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
               bool SceneSettings::*flag) {
    return setting_switch(
        id, label, key, hint, [flag](auto& w) -> auto& { return w.scene_settings().*flag; });
}

Action panel_action(std::string_view id, std::string_view label, char key, std::string_view hint,
                    Workspaces where) {
    return {
        .id = id,
        .label = label,
        .shortcuts = {ctrl(key)},
        .hint = hint,
        .run = [id](Workbench& w) { show_panel(w, id); },
        .is_on = [id](const Workbench& w) { return w.view.panel == id && !w.view.is_folded(Pane::bottom); },
        .workspaces = where};
}

Action column_action(std::string_view id, std::string_view label, char key, std::string_view hint) {
    return {.id = id,
            .label = label,
            .shortcuts = {ctrl(key)},
            .hint = hint,
            .run = [id](Workbench& w) { show_column_tab(w, id); },
            .is_on = [id](const Workbench& w) { return w.view.shows_column_tab(id); },
            .keeps_playback = true,
            .workspaces = only_level};
}

}  // namespace graze
