#include "editor/action_table.hpp"
#include "editor/file_commands.hpp"
#include "editor/formula_commands.hpp"
#include "editor/motion_commands.hpp"

namespace graze::table {

Action panel(std::string_view id, std::string_view label, char key, std::string_view hint, Panel which) {
    return {id,
            label,
            {ctrl(key)},
            hint,
            [which](Editor& e) { show_panel(e, which); },
            nullptr,
            [which](const Editor& e) { return e.panel == which; }};
}

void add_motion_actions(std::vector<ActionGroup>& groups) {
    const auto has_study = [](const Editor& e) { return e.motion.study.has_value(); };
    groups.push_back({"Motion",
                      {panel("motion", "Motion", '4', "Sweeps, tunnelling and play mode", Panel::motion),
                       {"toggle-arrow",
                        "Add or remove the arrow",
                        {shift('A')},
                        "Sweep the selected shape along a straight path",
                        toggle_arrow,
                        has_selection}}});
    groups.push_back({"Motion",
                      {{"run",
                        "Run the sweep",
                        {shift('W')},
                        "Move along the arrow, or pause",
                        toggle_running,
                        has_study,
                        [](const Editor& e) { return e.motion.is_running; }},
                       repeating({"previous-frame",
                                  "Previous frame",
                                  {shift(',')},
                                  "Go back to where the game last looked",
                                  [](Editor& e) { step_frame(e, false); },
                                  has_study}),
                       repeating({"next-frame",
                                  "Next frame",
                                  {shift('.')},
                                  "Go on to where the game looks next",
                                  [](Editor& e) { step_frame(e, true); },
                                  has_study}),
                       {"to-impact",
                        "Go to the impact",
                        {plain('I')},
                        "The moment when it is blocked, or else first touches",
                        go_to_impact,
                        has_study}}});
    groups.push_back(
        {"Motion",
         {{"play",
           "Play mode",
           {plain('W')},
           "Steer the selected shape with the arrow keys. Leaving puts it back",
           toggle_playing,
           can_play,
           [](const Editor& e) { return e.motion.play.has_value(); }},
          setting("gravity", "Gravity and jump", {}, "In play mode the shape falls, and Up or Space jumps",
                  &Settings::gravity),
          setting("naive", "Naive push-out", {},
                  "Move, then push out along the shortest axis, as many games do. It snags on tile seams",
                  &Settings::naive_push)}});
}

void add_formula_actions(std::vector<ActionGroup>& groups) {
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
}

void add_help_actions(std::vector<ActionGroup>& groups) {
    groups.push_back({"Help",
                      {{"palette",
                        "Find a command…",
                        {ctrl('P'), ctrl('K'), ctrl_shift('P')},
                        "Search everything that Graze can do",
                        [](Editor& e) { e.sheet = Editor::Sheet::palette; }},
                       {"shortcuts",
                        "Shortcuts",
                        {{Key::f1}, shift('/')},
                        "Every key and mouse gesture",
                        [](Editor& e) { e.sheet = Editor::Sheet::shortcuts; }},
                       {"about", "About Graze", {}, "The version, and what the verdicts mean", [](Editor& e) {
                            e.sheet = Editor::Sheet::about;
                        }}}});
}

}  // namespace graze::table
