#include "features/files/files_feature.hpp"

#include "features/files/export_commands.hpp"
#include "features/files/link_commands.hpp"
#include "features/files/open_commands.hpp"
#include "features/files/recovery_commands.hpp"
#include "features/files/save_commands.hpp"
#include "workbench/links.hpp"

namespace graze {

void FilesFeature::add_actions(ActionTable& actions) const {
    actions.add({"File",
                 {{"new", "New", {ctrl('N')}, "Start an empty scene", new_scene},
                  {"open",
                   "Open…",
                   {ctrl('O')},
                   "Open a scene, a Tiled map or an LDtk project. Dropping one on the window works too",
                   choose_file_to_open}}});
    actions.add({"File",
                 {{"recover",
                   "Recover unsaved work…",
                   {},
                   "Work from a Graze that ended before it was saved",
                   offer_lost_work,
                   [](const Workbench& w) { return w.feature<FilesFeature>().has_lost_work; }}},
                 {},
                 2});
    const auto sample = [](std::string_view name, std::string_view label, std::string_view hint) {
        return Action{name, label, {}, hint, [name](Workbench& w) { open_sample(w, name); }};
    };
    actions.add({"File",
                 {sample(welcome_sample, "Welcome", "The scene that Graze starts with"),
                  Action{"sample-level",
                         "A level to tune",
                         {},
                         "A small Tiled map with a crack, a step and other slips in its hitboxes",
                         [](Workbench& w) { open_sample_level(w); }},
                  Action{"sample-reach",
                         "Can the player get there?",
                         {},
                         "A level with a coin out of reach, a leak and a trap",
                         [](Workbench& w) { open_sample_level(w, "meadow-cliffs.tmx"); }},
                  Action{"sample-godot",
                         "A Godot scene",
                         {},
                         "A cave with a coin that cannot be picked up, and other slips",
                         open_godot_sample},
                  sample("shapes", "Every shape", "One of each kind, to drag against the others"),
                  sample("tunnelling", "Tunnelling", "A fast ball and a thin wall"),
                  sample("seams", "Tile seams", "A floor of tiles for play mode"),
                  sample("cngamejs-point-rect", "cnGameJS: a point that is not in the rect",
                         "A published test that joins its axes with or"),
                  sample("cngamejs-rect-rect", "cnGameJS: a rect that is missed",
                         "A published test that looks only at one rect's sides"),
                  sample("cngamejs-circle-circle", "cnGameJS: circles that never hit",
                         "A published test with a misplaced bracket")},
                 "Samples",
                 2});
    actions.add({"File",
                 {{"save", "Save", {ctrl('S')}, "Write the scene to its file", save},
                  {"save-as", "Save as…", {ctrl_shift('S')}, "Write the scene to another file", save_as}},
                 {},
                 2});
    actions.add(
        {"File",
         {{"export-svg",
           "Export the canvas as SVG…",
           {},
           "A figure of what is in view, with its construction, names and labels, at a size that you choose",
           [](Workbench& w) { start_export(w, FigureFormat::svg); }},
          {"export-png",
           "Export the canvas as PNG…",
           {},
           "A picture of what is in view, with its construction, names and labels, at a size that you choose",
           [](Workbench& w) { start_export(w, FigureFormat::png); }}},
         {},
         2});
    add_link_actions(actions);
    actions.add({"File", {{"quit", "Quit", {ctrl('Q')}, "Close Graze", quit}}, {}, 2});
}

void FilesFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{}, open_scene_file});
}

void FilesFeature::start(Workbench& workbench, const Launch& launch) {
    recovery = Recovery(workbench.host.recovery_folder, workbench.host.scheduling);
    if (is_link(launch.file)) {
        show_sample(workbench, welcome_sample);
        look_for_lost_work(workbench);
        return open_link(workbench, launch.file);
    }
    if (launch.file.empty() || !file_kind_of(workbench, launch.file).endings.empty()) {
        show_sample(workbench, welcome_sample);
        return launch.file.empty() ? mention_lost_work(workbench) : open_file(workbench, launch.file);
    }
    open_at_start(workbench, launch);
}

bool FilesFeature::leave_document(Workbench& workbench, const Command& then) {
    when_safe_to_leave(workbench, then);
    return true;
}

void FilesFeature::document_replaced(Workbench& workbench) {
    if (!workbench.document.path().empty()) workbench.settings.note_recent(workbench.document.path());
}

WakeIn FilesFeature::tick(Workbench& workbench, double /*seconds*/) {
    constexpr double progress_interval = 0.05;
    finish_opening(workbench);
    return sooner(keep_recovery_copy(workbench), opening ? WakeIn(progress_interval) : WakeIn());
}

bool FilesFeature::watch(Workbench& workbench) { return notice_changed_files(workbench); }

}  // namespace graze
