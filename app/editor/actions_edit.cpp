#include <utility>

#include "editor/action_table.hpp"
#include "editor/edit_commands.hpp"
#include "editor/shape_commands.hpp"

namespace graze::table {
namespace {

Action item_flag(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
                 bool Item::*flag) {
    return {id,
            label,
            {key},
            hint,
            [flag](Editor& e) { toggle_flag(e, e.document.selection().ids(), flag); },
            has_selection};
}

ActionGroup nudges(std::string_view title, Modifiers modifiers, Nudge size) {
    const auto nudge = [&](std::string_view label, Key key, Vec2 direction) {
        return repeating({{},
                          label,
                          {{key, modifiers}},
                          "Move the selection one step",
                          [direction, size](Editor& e) {
                              nudge_selection(e, {direction.x, direction.y * e.downwards()}, size);
                          },
                          has_selection});
    };
    return {"Edit",
            {nudge("Left", Key::left, {-1, 0}), nudge("Right", Key::right, {1, 0}),
             nudge("Up", Key::up, {0, -1}), nudge("Down", Key::down, {0, 1})},
            title};
}

void travel(Editor& editor, bool back) {
    editor.chosen_vertex.reset();
    editor.say(back ? "Undid: " + editor.document.undo_label() : "Redid: " + editor.document.redo_label());
    back ? editor.document.undo() : editor.document.redo();
}

void step_back(Editor& editor) {
    editor.sketch.clear();
    if (std::exchange(editor.tool, Tool::select) == Tool::select) editor.document.select({});
}

void add_history_and_clipboard(std::vector<ActionGroup>& groups) {
    groups.push_back({"Edit",
                      {repeating({"undo",
                                  "Undo",
                                  {ctrl('Z')},
                                  "Take back the last edit",
                                  [](Editor& e) { travel(e, true); },
                                  [](const Editor& e) { return !e.document.undo_label().empty(); }}),
                       repeating({"redo",
                                  "Redo",
                                  {ctrl_shift('Z'), ctrl('Y')},
                                  "Make the undone edit again",
                                  [](Editor& e) { travel(e, false); },
                                  [](const Editor& e) { return !e.document.redo_label().empty(); }})}});
    groups.push_back({"Edit",
                      {{"cut",
                        "Cut",
                        {ctrl('X')},
                        "Copy the selection as JSON, then delete it",
                        cut_selection,
                        has_selection},
                       {"copy",
                        "Copy",
                        {ctrl('C')},
                        "Copy the selection as JSON, ready for a bug report",
                        copy_selection,
                        has_selection},
                       {"paste",
                        "Paste",
                        {ctrl('V')},
                        "Add shapes from JSON: a scene, a list, one shape or a case",
                        paste},
                       {"duplicate",
                        "Duplicate",
                        {ctrl('D')},
                        "Copy the selection, a step down and to the right",
                        duplicate_selection,
                        has_selection},
                       {"delete",
                        "Delete",
                        {{Key::erase}, {Key::backspace}},
                        "Remove the selection, or the point that was last clicked",
                        delete_chosen,
                        [](const Editor& e) { return has_selection(e) || !e.sketch.empty(); }}}});
}

}  // namespace

void add_edit_actions(std::vector<ActionGroup>& groups) {
    add_history_and_clipboard(groups);
    groups.push_back({"Edit",
                      {{"select-all",
                        "Select all",
                        {ctrl('A')},
                        "Select every shape that is not hidden or locked",
                        select_all},
                       {"deselect",
                        "Deselect",
                        {{Key::escape}},
                        "Cancel a drag, leave a drawing tool, or clear the selection",
                        step_back}}});
    groups.push_back({"Edit",
                      {{"rename",
                        "Rename",
                        {{Key::f2}},
                        "Type a new name in the shape list",
                        [](Editor& e) { e.renaming = e.document.selection().ids().front(); },
                        has_selection},
                       item_flag("hide", "Hide or show", plain('H'),
                                 "A hidden shape is not drawn and has no contacts", &Item::hidden),
                       item_flag("lock", "Lock or unlock", plain('K'),
                                 "A locked shape cannot be picked, moved or deleted", &Item::locked)}});

    groups.push_back({"Edit",
                      {{"turn-right",
                        "Turn 15° right",
                        {shift('R')},
                        "Turn the selection clockwise about its middle",
                        [](Editor& e) { turn_selection(e, 15 * e.downwards()); },
                        has_selection},
                       {"turn-left",
                        "Turn 15° left",
                        {shift('L')},
                        "Turn the selection anticlockwise about its middle",
                        [](Editor& e) { turn_selection(e, -15 * e.downwards()); },
                        has_selection},
                       {"flip-x",
                        "Flip left to right",
                        {shift('H')},
                        "Mirror the selection about its middle",
                        [](Editor& e) { flip_selection(e, Axis::x); },
                        has_selection},
                       {"flip-y",
                        "Flip top to bottom",
                        {shift('V')},
                        "Mirror the selection about its middle",
                        [](Editor& e) { flip_selection(e, Axis::y); },
                        has_selection}}});
    groups.push_back(nudges("Nudge by 1", {}, Nudge::unit));
    groups.push_back(nudges("Nudge by the grid", {.shift = true}, Nudge::grid));
    groups.push_back(nudges("Nudge by 1 ulp", {.alt = true}, Nudge::ulp));
}

}  // namespace graze::table
