#include "editor/actions.hpp"

#include <array>
#include <stdexcept>

#include "editor/edit_commands.hpp"
#include "editor/file_commands.hpp"
#include "editor/formula_commands.hpp"
#include "editor/pointer.hpp"
#include "editor/view_commands.hpp"

namespace graze {
namespace {

Shortcut plain(char key) { return {Key{key}}; }
Shortcut shift(char key) { return {Key{key}, {.shift = true}}; }
Shortcut ctrl(char key) { return {Key{key}, {.ctrl = true}}; }
Shortcut ctrl_shift(char key) { return {Key{key}, {.ctrl = true, .shift = true}}; }

bool has_selection(const Editor& editor) { return !editor.document.selection().empty(); }
bool has_pair(const Editor& editor) { return editor.inspection() != nullptr; }

Action repeating(Action once) {
    once.repeats = true;
    return once;
}

Action setting(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
               bool Settings::*flag) {
    return {id,
            label,
            {key},
            hint,
            [flag](Editor& e) { e.settings.*flag = !(e.settings.*flag); },
            nullptr,
            [flag](const Editor& e) { return e.settings.*flag; }};
}

Action tool(std::string_view id, std::string_view label, char key, std::string_view hint, Tool which) {
    return {id,
            label,
            {plain(key)},
            hint,
            [which](Editor& e) { e.tool = which; },
            nullptr,
            [which](const Editor& e) { return e.tool == which; }};
}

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
                          [direction, size](Editor& e) { nudge_selection(e, direction, size); },
                          has_selection});
    };
    return {"Edit",
            {nudge("Left", Key::left, {-1, 0}), nudge("Right", Key::right, {1, 0}),
             nudge("Up", Key::up, {0, -1}), nudge("Down", Key::down, {0, 1})},
            title};
}

void travel(Editor& editor, bool back) {
    editor.say(back ? "Undid: " + editor.document.undo_label() : "Redid: " + editor.document.redo_label());
    back ? editor.document.undo() : editor.document.redo();
}

void step_back(Editor& editor) {
    if (std::exchange(editor.tool, Tool::select) == Tool::select) editor.document.select({});
}

void add_file_actions(std::vector<ActionGroup>& groups) {
    groups.push_back({"File",
                      {{"new", "New", {ctrl('N')}, "Start an empty scene", new_scene},
                       {"open",
                        "Open…",
                        {ctrl('O')},
                        "Open a scene file. Dropping one on the window works too",
                        choose_file_to_open},
                       {"open-log",
                        "Open a log of cases…",
                        {},
                        "Step through the pairs that a game has logged, as JSON Lines",
                        choose_case_log},
                       {"recover",
                        "Recover unsaved work…",
                        {},
                        "Work from a Graze that ended before it was saved",
                        offer_lost_work,
                        [](const Editor& e) { return e.has_lost_work; }}}});
    const auto sample = [](std::string_view name, std::string_view label, std::string_view hint) {
        return Action{name, label, {}, hint, [name](Editor& e) { open_sample(e, name); }};
    };
    groups.push_back({"File",
                      {sample(welcome_sample, "Welcome", "The scene that Graze starts with"),
                       sample("cngamejs-point-rect", "cnGameJS: a point that is not in the rect",
                              "A published test that joins its axes with or"),
                       sample("cngamejs-rect-rect", "cnGameJS: a rect that is missed",
                              "A published test that looks only at one rect's sides"),
                       sample("cngamejs-circle-circle", "cnGameJS: circles that never hit",
                              "A published test with a misplaced bracket")},
                      "Samples"});
    groups.push_back(
        {"File",
         {{"save", "Save", {ctrl('S')}, "Write the scene to its file", save},
          {"save-as", "Save as…", {ctrl_shift('S')}, "Write the scene to another file", save_as}}});
    groups.push_back({"File", {{"quit", "Quit", {ctrl('Q')}, "Close Graze", quit}}});
}

void add_edit_actions(std::vector<ActionGroup>& groups) {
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
                        "Remove the selection",
                        delete_selection,
                        has_selection}}});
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

    groups.push_back(nudges("Nudge by 1", {}, Nudge::unit));
    groups.push_back(nudges("Nudge by the grid", {.shift = true}, Nudge::grid));
    groups.push_back(nudges("Nudge by 1 ulp", {.alt = true}, Nudge::ulp));
}

void add_view_actions(std::vector<ActionGroup>& groups) {
    groups.push_back(
        {"View",
         {{"frame", "Frame the selection", {plain('F')}, "Fit the selection in the canvas", frame_selection},
          {"frame-all",
           "Frame everything",
           {{Key::home}, shift('F')},
           "Fit the whole scene in the canvas",
           frame_all},
          {"zoom-contact",
           "Zoom to contact",
           {plain('Z')},
           "Zoom until the gap or depth is plain to see, even one ulp",
           zoom_to_contact,
           has_pair},
          repeating({"zoom-in",
                     "Zoom in",
                     {plain('+'), plain('='), shift('=')},
                     "The wheel zooms about the pointer",
                     [](Editor& e) { zoom_by(e, 2); }}),
          repeating(
              {"zoom-out", "Zoom out", {plain('-')}, "The wheel zooms about the pointer", [](Editor& e) {
                   zoom_by(e, 0.5);
               }})}});
    groups.push_back({"View",
                      {setting("construction", "Construction", plain('O'),
                               "Draw the inspector's steps on the canvas", &Settings::show_construction),
                       setting("names", "Names", plain('N'), "Write each shape's name on the canvas",
                               &Settings::show_names),
                       setting("light", "Light theme", ctrl_shift('L'),
                               "Switch between the dark and the light theme", &Settings::light_theme)}});
    groups.push_back({"View",
                      {{"text-larger",
                        "Larger text",
                        {ctrl('+'), ctrl('='), ctrl_shift('=')},
                        "Scale the whole interface up",
                        [](Editor& e) { change_text_size(e, 1); }},
                       {"text-smaller",
                        "Smaller text",
                        {ctrl('-')},
                        "Scale the whole interface down",
                        [](Editor& e) { change_text_size(e, -1); }},
                       {"text-normal", "Normal text", {ctrl('0')}, "Back to the usual size", [](Editor& e) {
                            change_text_size(e, 0);
                        }}}});
}

void add_scene_actions(std::vector<ActionGroup>& groups) {
    groups.push_back({"Scene",
                      {tool("select", "Select", 'V', "Select, move and resize shapes", Tool::select),
                       tool("point", "Point", 'P', "Place a point", Tool::point),
                       tool("rect", "Rect", 'R', "Draw a rectangle from corner to corner", Tool::rect),
                       tool("circle", "Circle", 'C', "Draw a circle from its centre", Tool::circle)}});
    groups.push_back(
        {"Scene",
         {setting("snap-grid", "Snap to grid", shift('G'),
                  "Dragged shapes land on the grid. Hold Ctrl to drag freely", &Settings::snap_to_grid),
          setting("snap-contact", "Snap to contact", shift('T'),
                  "A shape dragged near another lands exactly touching it", &Settings::snap_to_contact)}});
    groups.push_back({"Pair",
                      {{"touch",
                        "Make touching",
                        {plain('T')},
                        "Move A along the normal until it touches B, or as near as doubles allow",
                        make_touching,
                        has_pair},
                       repeating({"ulp-in",
                                  "Nudge 1 ulp in",
                                  {plain(',')},
                                  "Move A towards B by the smallest step that a double can take",
                                  [](Editor& e) { nudge_pair(e, false); },
                                  has_pair}),
                       repeating({"ulp-out",
                                  "Nudge 1 ulp out",
                                  {plain('.')},
                                  "Move A away from B by the smallest step that a double can take",
                                  [](Editor& e) { nudge_pair(e, true); },
                                  has_pair}),
                       {"swap",
                        "Swap A and B",
                        {plain('X')},
                        "The verdict stays; the normal turns round",
                        swap_pair,
                        has_pair}}});
    groups.push_back({"Pair",
                      {{"copy-derivation",
                        "Copy the math",
                        {ctrl_shift('C')},
                        "The inspector's steps, as plain text",
                        copy_derivation,
                        has_pair},
                       {"copy-case",
                        "Copy as a case",
                        {},
                        "One line of JSON for graze eval, at full precision",
                        copy_case,
                        has_pair}}});
    const auto test = [](std::string_view label, TestFramework framework) {
        return Action{{},
                      label,
                      {},
                      "A unit test of this pair for your own collides(a, b), at full precision",
                      [framework](Editor& e) { copy_test(e, framework); },
                      has_pair};
    };
    groups.push_back({"Pair",
                      {test("Copy as a doctest test", TestFramework::doctest),
                       test("Copy as a pytest test", TestFramework::pytest),
                       test("Copy as a JavaScript test", TestFramework::javascript)}});
}

void add_formula_actions(std::vector<ActionGroup>& groups) {
    const auto panel = [](std::string_view id, std::string_view label, char key, std::string_view hint,
                          Panel which) {
        return Action{id,
                      label,
                      {ctrl(key)},
                      hint,
                      [which](Editor& e) { show_panel(e, which); },
                      nullptr,
                      [which](const Editor& e) { return e.panel == which; }};
    };
    groups.push_back(
        {"Debug",
         {panel("contacts", "Contacts", '1', "Every pair that meets", Panel::contacts),
          panel("formula", "Formula", '2', "Run your own collision test, and see where it is wrong",
                Panel::formula),
          panel("cases", "Cases", '3', "Step through the pairs that a game has logged", Panel::cases)}});
    groups.push_back(
        {"Debug",
         {{"audit",
           "Audit the formula",
           {{Key::enter, {.ctrl = true}}},
           "Search for inputs where the formula is wrong",
           start_audit,
           can_audit},
          setting("map", "Disagreement map", plain('M'), "Paint every place of A where the formula is wrong",
                  &Settings::show_map),
          setting("ulps", "Ulp view", shift('M'),
                  "Show the formula's answers at the neighbouring floats around A, where rounding shows",
                  &Settings::show_ulps),
          {"load-model",
           "Load an engine model…",
           {},
           "Add an engine's rules from a .graze-model file",
           choose_model_file}}});
    const auto has_cases = [](const Editor& e) { return e.cases && !e.cases->log.entries().empty(); };
    groups.push_back({"Debug",
                      {repeating({"previous-case",
                                  "Previous case",
                                  {plain('[')},
                                  "Put the case before on the canvas",
                                  [](Editor& e) { step_case(e, false); },
                                  has_cases}),
                       repeating({"next-case",
                                  "Next case",
                                  {plain(']')},
                                  "Put the next case on the canvas",
                                  [](Editor& e) { step_case(e, true); },
                                  has_cases})}});
    groups.push_back({"Help",
                      {{"shortcuts",
                        "Shortcuts",
                        {{Key::f1}, shift('/')},
                        "Every key and mouse gesture",
                        [](Editor& e) { e.sheet = Editor::Sheet::shortcuts; }},
                       {"about", "About Graze", {}, "The version, and what the verdicts mean", [](Editor& e) {
                            e.sheet = Editor::Sheet::about;
                        }}}});
}

const Action* find_action(const std::function<bool(const Action&)>& wanted) {
    for (const ActionGroup& group : action_groups()) {
        const auto found = std::ranges::find_if(group.actions, wanted);
        if (found != group.actions.end()) return &*found;
    }
    return nullptr;
}

}  // namespace

std::span<const ActionGroup> action_groups() {
    static const std::vector<ActionGroup> groups = [] {
        std::vector<ActionGroup> all;
        for (const auto add :
             {add_file_actions, add_edit_actions, add_view_actions, add_scene_actions, add_formula_actions})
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
    chosen.run(editor);
}

void press_key(Editor& editor, const Shortcut& shortcut, bool is_repeat) {
    if (editor.has_dialog()) return;
    if (editor.press && shortcut.key == Key::escape) return cancel_gesture(editor);

    const Action* found =
        find_action([&](const Action& each) { return std::ranges::count(each.shortcuts, shortcut) > 0; });
    if (found == nullptr || (is_repeat && !found->repeats)) return;
    editor.key_is_repeating = is_repeat;
    run_action(editor, *found);
    editor.key_is_repeating = false;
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
