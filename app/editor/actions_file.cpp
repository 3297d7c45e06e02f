#include "editor/action_table.hpp"
#include "editor/export_commands.hpp"
#include "editor/file_commands.hpp"

namespace graze::table {

void add_file_actions(std::vector<ActionGroup>& groups) {
    groups.push_back({"File",
                      {{"new", "New", {ctrl('N')}, "Start an empty scene", new_scene},
                       {"open",
                        "Open…",
                        {ctrl('O')},
                        "Open a scene, a Tiled map or an LDtk project. Dropping one on the window works too",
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
                       Action{"sample-level",
                              "A level to tune",
                              {},
                              "A small Tiled map with five faults in its hitboxes",
                              open_sample_level},
                       sample("shapes", "Every shape", "One of each kind, to drag against the others"),
                       sample("tunnelling", "Tunnelling", "A fast ball and a thin wall"),
                       sample("seams", "Tile seams", "A floor of tiles for play mode"),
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
    groups.push_back({"File",
                      {{"export-svg",
                        "Export the canvas as SVG…",
                        {},
                        "A figure of what is in view, with its construction and names",
                        choose_svg_file},
                       {"export-png",
                        "Export the canvas as PNG…",
                        {},
                        "A picture of what is in view, with its construction and names",
                        choose_png_file}}});
    groups.push_back({"File", {{"quit", "Quit", {ctrl('Q')}, "Close Graze", quit}}});
}

}  // namespace graze::table
