#pragma once

#include <typeinfo>

#include "base/job.hpp"
#include "canvas/backdrop.hpp"
#include "canvas/painter.hpp"
#include "document/document.hpp"
#include "workbench/feature.hpp"

namespace graze {

class ReachArea;

/// What Graze needs from the system that it runs on.
struct Host {
    std::function<std::string()> read_clipboard;
    std::function<void(const std::string&)> write_clipboard;
    std::string recovery_folder;
    /// Where the sample level is put, so that it can be edited and saved like any other.
    std::string sample_folder;
    /// A file that takes longer than this to open goes on in the background.
    std::chrono::milliseconds patience = std::chrono::hours(1);
    Scheduling scheduling = Scheduling::thread;
    /// In a browser a saved file is not yet the user's: this downloads it. Null on a desktop.
    std::function<void(const std::vector<std::string>& paths)> hand_over;
};

/// A line for the status bar, until the next click or command.
struct Notice {
    std::string text;
    bool is_warning = false;
    /// What else the last edit did. It stands beside that edit's own report.
    std::string caution;

    /// What shows over the canvas; empty if nothing does.
    [[nodiscard]] std::string warnings() const {
        return !is_warning ? caution : caution.empty() ? text : caution + " " + text;
    }
};

inline constexpr std::string_view select_tool = "select";
inline constexpr std::string_view exact_tab = "exact";

/// What the window shows. Tools, panels and tabs go by the ids that features give them.
struct View {
    Workspace workspace = Workspace::debug;
    /// The Level workspace starts with its bottom panel out of the way.
    std::set<std::pair<Workspace, Pane>> folded{{Workspace::level, Pane::bottom}};
    /// The window has room for only one pane beside the canvas: `front`, the last that was asked for.
    bool has_one_pane = false;
    Pane front = Pane::right;
    /// The tab of the Level workspace's column.
    std::string_view column_tab = "findings";
    std::string_view tool = select_tool;
    /// The tab of the bottom panel.
    std::string_view panel = "contacts";
    /// The panel is about the inspected pair, so a drag moves one shape of it against the other.
    bool holds_pair = false;
    std::string_view inspector_tab = exact_tab;
    /// The exact check shows under the usual method, even when the call is not close.
    bool unfolds_exact = false;
    /// What the document is called while it has no file; empty for "Untitled".
    std::string title;
    bool is_presenting = false;
    /// In another site's page: a presentation for good, at the usual size and with no bars.
    bool is_embedded = false;
    /// Frame the scene once the canvas's size is known.
    bool wants_framing = false;
    /// The panel and the clearance that the camera last allowed for.
    std::pair<std::string_view, Clearance> framed_for;
    /// Gets a picture of the canvas, once that has been drawn without handles or any dialog over it.
    std::function<void(Workbench&, const Picture&)> on_captured;
    // Pictures that are kept from frame to frame.
    mutable Backdrop backdrop;
    mutable Crowd crowd;

    [[nodiscard]] bool is_folded(Pane pane) const {
        return folded.contains({workspace, pane}) || (has_one_pane && pane != front);
    }
    void fold(Pane pane, bool away) {
        if (away) {
            folded.emplace(workspace, pane);
        } else {
            folded.erase({workspace, pane});
            front = pane;
        }
    }
    [[nodiscard]] bool shows_column_tab(std::string_view id) const {
        return workspace == Workspace::level && column_tab == id && !is_folded(Pane::right);
    }
};

/// The scene in motion, as a preview of the document that is never committed. Any edit ends it.
struct Playback {
    /// How often the moving shape has caught on a seam.
    std::size_t snags = 0;
    /// Of the view, which goes back there at the end.
    Vec2 first_centre;
};

/// A lesson's scene and settings, laid over the user's. Theirs wait untouched.
struct Staging {
    Document own_document;
    Camera own_camera;
    std::string title;
    SceneSettings settings;
    /// A task speaks of up and down as its author saw them.
    std::optional<bool> y_up;
    /// While the learner is to predict it.
    bool hides_verdict = false;
    /// The ids of actions, tabs and controls that would do the task for the learner.
    std::set<std::string_view> withheld;
};

/// What all features share. Commands and gestures change it; panels draw it.
struct Workbench {
    Workbench(Host system, Features all);

    const Host host;
    const Features features;
    const ActionTable actions;
    Document document;
    Settings settings;
    Camera camera;
    View view;
    InputState input;
    Dialogs dialogs;
    Notice notice;
    std::optional<Playback> playback;
    /// Where the player can be. Null unless a search of the scene as it is now has shown that.
    std::shared_ptr<const ReachArea> player_area;
    std::unique_ptr<Staging> staging;
    bool wants_to_quit = false;

    /// A feature's own state. No other feature can name its type.
    template <class Own>
    [[nodiscard]] Own& feature() {
        return static_cast<Own&>(feature_of_type(typeid(Own)));
    }
    template <class Own>
    [[nodiscard]] const Own& feature() const {
        return static_cast<const Own&>(feature_of_type(typeid(Own)));
    }

    /// One undo step. False, with a notice, if it is refused.
    bool edit(std::string label, const Document::Change& change);
    void say(std::string text) { notice = {std::move(text), false, notice.caution}; }
    void warn(std::string text) { notice = {std::move(text), true, notice.caution}; }

    [[nodiscard]] SceneSettings& scene_settings() { return staging ? staging->settings : settings.own; }
    [[nodiscard]] const SceneSettings& scene_settings() const {
        return staging ? staging->settings : settings.own;
    }
    /// The user's own document, also while a lesson has put it aside.
    [[nodiscard]] const Document& own_document() const { return staging ? staging->own_document : document; }
    [[nodiscard]] bool hides_verdict() const { return staging && staging->hides_verdict; }
    [[nodiscard]] bool withholds(std::string_view id) const {
        return staging && staging->withheld.contains(id);
    }
    /// Art has a top of its own, so over art y always runs down.
    [[nodiscard]] bool y_runs_up() const;
    /// The sign of y towards the bottom of the screen.
    [[nodiscard]] double downwards() const { return y_runs_up() ? -1 : 1; }

    /// The selected pair, or the one selected shape and its partner or nearest neighbour. Null if there is
    /// neither. Good until the next edit or change of selection.
    [[nodiscard]] const Inspection* inspection() const;

private:
    [[nodiscard]] Feature& feature_of_type(const std::type_info& type) const;

    mutable std::optional<Inspection> inspection_;
    mutable std::tuple<std::uint64_t, Selection, bool> inspected_;
};

// These tell every feature.
void start(Workbench& workbench, const Launch& launch);
WakeIn tick(Workbench& workbench, double seconds);
bool watch(Workbench& workbench);
void leave_document(Workbench& workbench, const Command& then);
/// Returns whether any feature took the text.
bool take_pasted_text(Workbench& workbench, const std::string& text);
/// Asks nothing.
void replace_document(Workbench& workbench, Document document);

/// The kind of file that `path` has the ending of.
[[nodiscard]] FileKind file_kind_of(const Workbench& workbench, const std::string& path);
void open_file(Workbench& workbench, const std::string& path);

/// Leaving Learn brings the user's own document back.
void show_workspace(Workbench& workbench, Workspace workspace);
/// In a workspace that has it. An inspector tab with the id of the last panel closes with it.
void show_panel(Workbench& workbench, std::string_view id);
void show_column_tab(Workbench& workbench, std::string_view id);
/// Warns if the last preview was refused.
void mention_refusal(Workbench& workbench);
/// Puts the scene back as it was. Does nothing outside playback.
void end_playback(Workbench& workbench);
/// Brings the user's own document back. Does nothing if it has not been put aside.
void end_staging(Workbench& workbench);

}  // namespace graze
