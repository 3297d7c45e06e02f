#pragma once

#include "editor/actions.hpp"

// The parts of the one table of actions, and the shorthand that they are written in.

namespace graze::table {

void add_file_actions(std::vector<ActionGroup>& groups);
void add_edit_actions(std::vector<ActionGroup>& groups);
void add_view_actions(std::vector<ActionGroup>& groups);
void add_scene_actions(std::vector<ActionGroup>& groups);
void add_motion_actions(std::vector<ActionGroup>& groups);
void add_level_actions(std::vector<ActionGroup>& groups);
void add_formula_actions(std::vector<ActionGroup>& groups);
void add_learn_actions(std::vector<ActionGroup>& groups);
void add_help_actions(std::vector<ActionGroup>& groups);

inline Shortcut plain(char key) { return {Key{key}}; }
inline Shortcut shift(char key) { return {Key{key}, {.shift = true}}; }
inline Shortcut ctrl(char key) { return {Key{key}, {.ctrl = true}}; }
inline Shortcut ctrl_shift(char key) { return {Key{key}, {.ctrl = true, .shift = true}}; }

inline bool has_selection(const Editor& editor) { return !editor.document.selection().empty(); }
inline bool has_pair(const Editor& editor) { return editor.inspection() != nullptr; }

inline Action repeating(Action once) {
    once.repeats = true;
    return once;
}

inline Action setting(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
                      bool Settings::*flag) {
    return {id,
            label,
            key.key == Key::none ? std::vector<Shortcut>() : std::vector{key},
            hint,
            [flag](Editor& e) { e.settings.*flag = !(e.settings.*flag); },
            nullptr,
            [flag](const Editor& e) { return e.settings.*flag; }};
}

/// Opens a tab of the bottom panel.
Action panel(std::string_view id, std::string_view label, char key, std::string_view hint, Panel which);

}  // namespace graze::table
