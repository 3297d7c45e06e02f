#include "features/recording/recording_feature.hpp"

#include <utility>

#include "features/recording/frame_commands.hpp"
#include "features/recording/open_recording.hpp"
#include "features/recording/paint_recording.hpp"

namespace graze {
namespace {

bool is_viewing(const Workbench& workbench) { return viewing_of(workbench) != nullptr; }
bool has_frames(const Workbench& workbench) {
    return is_viewing(workbench) && viewing_of(workbench)->has_frames();
}
bool has_events(const Workbench& workbench) {
    return is_viewing(workbench) && !viewing_of(workbench)->replay.events().empty();
}

bool has_cases(const Workbench& workbench) {
    const std::optional<CaseBrowser>& cases = workbench.feature<RecordingFeature>().cases;
    return cases && !cases->log.entries().empty();
}

Action step_action(std::string_view id, std::string_view label, char key, std::string_view hint,
                   bool forwards) {
    const auto step = [forwards](Workbench& w) {
        has_frames(w) && (w.view.panel != cases_panel || !has_cases(w)) ? step_recording(w, forwards)
                                                                        : step_case(w, forwards);
    };
    return repeating({id, label, {plain(key)}, hint, step, [](const Workbench& w) {
                          return has_cases(w) || has_frames(w);
                      }});
}

Action viewing_switch(std::string_view id, std::string_view label, std::string_view hint, bool Viewing::*flag,
                      Command run) {
    return {id, label, {}, hint, std::move(run), is_viewing, [flag](const Workbench& w) {
                return is_viewing(w) && viewing_of(w)->*flag;
            }};
}

void add_opening_actions(ActionTable& actions) {
    const auto chooser = [](const char* title, FileCommand open) {
        return [title, open = std::move(open)](Workbench& w) {
            choose_file(w, title, {".jsonl", ".ndjson", ".log"}, open);
        };
    };
    actions.add({"File",
                 {{"open-recording",
                   "Open a recording…",
                   {},
                   "Watch the frames that a game has logged, and find its bugs",
                   chooser("Open a recording", open_log)},
                  {"open-log",
                   "Open a log of cases…",
                   {},
                   "Step through the pairs that a game has logged, as JSON Lines",
                   chooser("Open a log of cases", open_cases_or_recording)}},
                 {},
                 1});
}

void add_recording_submenu(ActionTable& actions) {
    actions.add(
        {"Debug",
         {{"logger",
           "Get a logger for my game…",
           {},
           "A small source file with which your game writes a recording",
           [](Workbench& w) { w.dialogs.sheet = logger_sheet; }},
          viewing_switch("live", "Stay on the newest frame", "Follow the running game as it writes frames",
                         &Viewing::is_live, toggle_live),
          viewing_switch("trails", "Show trails", "Draw where each mover has been in the last two seconds",
                         &Viewing::shows_trails,
                         [](Workbench& w) { viewing_of(w)->shows_trails = !viewing_of(w)->shows_trails; }),
          {"over-level",
           "Play it over a level…",
           {},
           "Show a level's art behind the recording, and check against its solids",
           choose_level_under,
           is_viewing},
          {"without-level",
           "Play it without the level",
           {},
           "Use only the recording's own shapes",
           drop_level_under,
           [](const Workbench& w) { return is_viewing(w) && !viewing_of(w)->level_path.empty(); }},
          {"sweep-frame",
           "Sweep this frame's move",
           {},
           "Put the selected mover back where the frame began, with its wanted move as an arrow",
           sweep_wanted_move,
           can_sweep_wanted_move},
          {"save-frame",
           "Save this frame as a scene…",
           {},
           "Keep this frame as a scene file of its own",
           [](Workbench& w) { run_action(w, "save-as"); },
           has_frames},
          {"sample-recording",
           "A game with a seam bug",
           {},
           "The recording of a small game whose player sticks on a flat floor",
           [](Workbench& w) { open_sample_recording(w, false); }},
          {"sample-recording-fixed",
           "The same game, fixed",
           {},
           "The same keys, with x and y resolved one at a time",
           [](Workbench& w) { open_sample_recording(w, true); }}},
         "Recording"});
}

}  // namespace

Viewing* viewing_of(Workbench& workbench) {
    return workbench.staging ? nullptr : workbench.feature<RecordingFeature>().viewing.get();
}

const Viewing* viewing_of(const Workbench& workbench) {
    return workbench.staging ? nullptr : workbench.feature<RecordingFeature>().viewing.get();
}

void RecordingFeature::add_actions(ActionTable& actions) const {
    add_opening_actions(actions);
    actions.add({"Debug",
                 {panel_action(cases_panel, "Cases", '3', "Step through the pairs that a game has logged",
                               only_debug),
                  panel_action(recording_panel, "Recording", 'R',
                               "Watch the frames that a game has logged, and find its bugs", only_debug),
                  step_action("previous-case", "Previous case or frame", '[', "Go back by one", false),
                  step_action("next-case", "Next case or frame", ']', "Go on by one", true),
                  repeating({"previous-event",
                             "Previous event",
                             {shift('[')},
                             "Go to the recording's fault before this frame",
                             [](Workbench& w) { step_event(w, false); },
                             has_events}),
                  repeating({"next-event",
                             "Next event",
                             {shift(']')},
                             "Go to the recording's next fault",
                             [](Workbench& w) { step_event(w, true); },
                             has_events}),
                  {"play-recording",
                   "Play the recording",
                   {shift('P')},
                   "Play from this frame, or pause",
                   toggle_recording_playing,
                   has_frames,
                   [](const Workbench& w) { return is_viewing(w) && viewing_of(w)->is_playing; }}}});
    add_recording_submenu(actions);
}

void RecordingFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{".jsonl", ".ndjson"}, open_log});
}

void RecordingFeature::start(Workbench& workbench, const Launch& launch) {
    if (launch.over.empty()) return;
    if (!viewing) throw Failure({launch.file, 0, 0, "--over needs a recording, in a .jsonl file"});
    put_level_under(workbench, launch.over, launch.level);
}

void RecordingFeature::document_replaced(Workbench& workbench) {
    if (!viewing) return;
    if (workbench.staging) {
        viewing->put_aside = workbench.own_document().revision();
    } else if (std::exchange(viewing->put_aside, {}) == workbench.document.revision()) {
        name_the_frame(workbench);
    } else {
        viewing.reset();
    }
}

WakeIn RecordingFeature::tick(Workbench& workbench, double seconds) {
    if (cases) read_more_cases(*cases);
    const WakeIn wake_in = advance_recording(workbench, seconds);
    return cases && cases->log.is_behind() && cases->problem.empty() ? WakeIn(0) : wake_in;
}

bool RecordingFeature::watch(Workbench& workbench) {
    const bool has_new_cases = cases && read_more_cases(*cases);
    return read_more_frames(workbench) || has_new_cases;
}

void RecordingFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    if (const Viewing* shown = viewing_of(workbench)) decorate_with_recording(workbench, *shown, view);
}

void RecordingFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (has_frames(workbench) && workbench.view.panel == recording_panel &&
        workbench.view.tool == select_tool && !workbench.playback)
        hint.text =
            "[ and ] step · With Shift they go to an event · Shift+P plays · Click a shape to inspect it";
}

}  // namespace graze
