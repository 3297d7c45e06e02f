#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "workbench/input.hpp"
#include "workbench/settings.hpp"
#include "workbench/workspace.hpp"

namespace graze {

struct Workbench;
using Command = std::function<void(Workbench&)>;

/// One thing that the user can ask for. Menus, buttons, shortcuts and the shortcut sheet all read these.
struct Action {
    /// For buttons that name their action. May be empty.
    std::string_view id;
    std::string_view label;
    /// The first is the one shown.
    std::vector<Shortcut> shortcuts;
    std::string_view hint;
    Command run;
    /// Null for an action that is always available.
    bool (*available)(const Workbench&) = nullptr;
    /// Null for an action that is not a switch.
    std::function<bool(const Workbench&)> is_on;
    /// Holding its key runs it again.
    bool repeats = false;
    /// Any other action ends playback first: it would see the scene with shapes out of their places.
    bool keeps_playback = false;
    /// For one that opens a panel: the workspaces that have it.
    Workspaces workspaces;

    /// Never while a lesson withholds it.
    [[nodiscard]] bool is_available(const Workbench& workbench) const;
    [[nodiscard]] std::string shortcut() const {
        return shortcuts.empty() ? "" : shortcut_text(shortcuts.front());
    }
};

/// Actions that belong together. A menu is the groups with its name, with a rule between them.
struct ActionGroup {
    /// Empty for actions that only buttons and lessons run.
    std::string_view menu;
    std::vector<Action> actions;
    /// Set to fold the group into a submenu.
    std::string_view submenu;
    /// Within a menu, lower ranks come first, and then earlier features.
    int rank = 0;
};

/// The one table behind menus, buttons, shortcuts, the shortcut sheet and the command palette.
class ActionTable {
public:
    void add(ActionGroup group);
    // For a platform whose keys or abilities differ.
    void remove(std::string_view id);
    void change_each(const std::function<void(const ActionGroup&, Action&)>& change);

    /// In the order of the menus.
    [[nodiscard]] std::span<const ActionGroup> groups() const { return groups_; }
    /// Throws std::out_of_range for an unknown id.
    [[nodiscard]] const Action& at(std::string_view id) const;
    /// Null if there is none.
    [[nodiscard]] const Action* with_shortcut(const Shortcut& shortcut) const;

private:
    std::vector<ActionGroup> groups_;
};

/// Does nothing if the action is not available, or in the middle of a drag.
void run_action(Workbench& workbench, const Action& chosen);
void run_action(Workbench& workbench, std::string_view id);
/// Runs the switch `id` unless it is `on` already.
void set_switch(Workbench& workbench, std::string_view id, bool on);
void press_key(Workbench& workbench, const Shortcut& shortcut, bool is_repeat = false);

// The shorthand that features write their actions in.
inline Shortcut plain(char key) { return {Key{key}}; }
inline Shortcut shift(char key) { return {Key{key}, {.shift = true}}; }
inline Shortcut ctrl(char key) { return {Key{key}, {.ctrl = true}}; }
inline Shortcut ctrl_shift(char key) { return {Key{key}, {.ctrl = true, .shift = true}}; }
[[nodiscard]] bool has_selection(const Workbench& workbench);
[[nodiscard]] bool has_pair(const Workbench& workbench);
[[nodiscard]] Action repeating(Action once);
/// Marks them all as safe to run during playback.
[[nodiscard]] ActionGroup during_playback(ActionGroup group);
[[nodiscard]] Action setting(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
                             bool Settings::*flag);
[[nodiscard]] Action setting(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
                             bool SceneSettings::*flag);
/// Opens the tab `id` of the bottom panel, with Ctrl and `key`.
[[nodiscard]] Action panel_action(std::string_view id, std::string_view label, char key,
                                  std::string_view hint, Workspaces where = {});
/// Likewise for a tab of the Level workspace's column.
[[nodiscard]] Action column_action(std::string_view id, std::string_view label, char key,
                                   std::string_view hint);

}  // namespace graze
