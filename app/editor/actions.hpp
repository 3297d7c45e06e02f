#pragma once

#include <span>

#include "editor/editor.hpp"

namespace graze {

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
    bool (*available)(const Editor&) = nullptr;
    /// Null for an action that is not a switch.
    std::function<bool(const Editor&)> is_on;
    /// Holding its key runs it again.
    bool repeats = false;

    [[nodiscard]] bool is_available(const Editor& editor) const { return !available || available(editor); }
    [[nodiscard]] std::string shortcut() const {
        return shortcuts.empty() ? "" : shortcut_text(shortcuts.front());
    }
};

/// Actions that belong together. A menu is the groups with its name, with a rule between them.
struct ActionGroup {
    std::string_view menu;
    std::vector<Action> actions;
    /// Set to fold the group into a submenu.
    std::string_view submenu;
};

[[nodiscard]] std::span<const ActionGroup> action_groups();
/// Throws std::out_of_range for an unknown id.
[[nodiscard]] const Action& action(std::string_view id);

/// Does nothing if the action is not available, or in the middle of a drag.
void run_action(Editor& editor, const Action& chosen);
void press_key(Editor& editor, const Shortcut& shortcut, bool is_repeat = false);

struct FoundAction {
    const Action* action;
    const ActionGroup* group;
};
/// The actions that have every word of `query` in their label, menu or hint; the best first.
[[nodiscard]] std::vector<FoundAction> search_actions(const Editor& editor, std::string_view query);

/// What the mouse does, for the shortcut sheet.
struct MouseHelp {
    std::string_view gesture;
    std::string_view effect;
};
[[nodiscard]] std::span<const MouseHelp> mouse_help();

}  // namespace graze
