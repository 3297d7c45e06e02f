#pragma once

#include <chrono>
#include <memory>

#include "canvas/backdrop.hpp"
#include "canvas/painter.hpp"
#include "editor/document.hpp"
#include "editor/file_browser.hpp"
#include "editor/formula_bench.hpp"
#include "editor/input.hpp"
#include "editor/lesson_run.hpp"
#include "editor/motion_bench.hpp"
#include "editor/open_job.hpp"
#include "editor/recovery.hpp"
#include "editor/settings.hpp"
#include "formats/case_log.hpp"
#include "lint/lint.hpp"

namespace graze {

struct Editor;
using Command = std::function<void(Editor&)>;

enum class Tool {
    select,
    point,
    rect,
    circle,
    segment,
    capsule,
    polygon,
    polyline,
    turned_rect,
    ellipse,
    arrow
};
/// The ids of the tools' actions, in the order of Tool.
inline constexpr std::array tool_ids{"select",  "point",    "rect",        "circle",  "segment", "capsule",
                                     "polygon", "polyline", "turned-rect", "ellipse", "arrow"};
static_assert(tool_ids.size() == static_cast<std::size_t>(Tool::arrow) + 1);

/// The tabs of the bottom panel, and of the inspector.
enum class Panel { contacts, formula, cases, motion, findings, layers };
enum class InspectorTab { exact, formula, engines };

/// What happens between pressing a button on the canvas and letting it go.
class Gesture {
public:
    virtual ~Gesture() = default;

    /// The pointer has left the place where it was pressed.
    virtual void drag(Editor& editor, const Pointer& pointer) = 0;
    virtual void drop(Editor& editor) = 0;
    /// The button came up without a drag.
    virtual void click(Editor& /*editor*/) {}

    [[nodiscard]] virtual std::string_view hint() const = 0;
    [[nodiscard]] virtual std::optional<Bounds> marquee() const { return std::nullopt; }
};

/// A gesture under way.
struct Press {
    std::unique_ptr<Gesture> gesture;
    Button button;
    Vec2 pixel;
    Selection selection_before;
    bool dragging = false;
};

/// Something that must be answered before work goes on.
struct Question {
    struct Choice {
        std::string label;
        Command run;
    };
    std::string title;
    std::string text;
    /// Enter takes the first and Esc the last.
    std::vector<Choice> choices;
};

/// An open log of cases.
struct CaseBrowser {
    CaseLog log;
    /// The place in the log of the case on the canvas.
    std::optional<std::size_t> shown;
    bool only_wrong = false;
    bool following = true;
    /// Why the file cannot be read just now; empty if it can.
    std::string problem;
};

struct FileDialog {
    std::string title;
    FileBrowser browser;
    std::function<void(Editor&, const std::string& path)> on_chosen;
};

/// What the editor needs from the system that it runs on.
struct Host {
    std::function<std::string()> read_clipboard;
    std::function<void(const std::string&)> write_clipboard;
    std::string recovery_folder;
    /// Where the sample level is put, so that it can be edited and saved like any other.
    std::string sample_folder;
    /// A file that takes longer than this to open goes on in the background.
    std::chrono::milliseconds patience = std::chrono::hours(1);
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

/// The whole state of the editor. Commands and gestures change it; panels draw it.
struct Editor {
    explicit Editor(Host system) : host(std::move(system)), recovery(host.recovery_folder) {}

    Host host;
    Recovery recovery;
    Document document;
    Settings settings;
    Camera camera;
    Tool tool = Tool::select;
    Panel panel = Panel::contacts;
    InspectorTab inspector_tab = InspectorTab::exact;
    FormulaBench bench;
    MotionBench motion;
    Linter linter;
    bool is_lint_paused = false;
    bool shows_ignored = false;
    std::unique_ptr<OpenJob> opening;
    std::unique_ptr<LessonRun> lesson;
    bool is_presenting = false;
    /// Where the canvas is to be saved as a PNG, once it has been drawn without any dialog over it.
    std::optional<std::string> png_path;
    // Pictures that are kept from frame to frame.
    mutable Backdrop backdrop;
    mutable Crowd crowd;
    std::optional<CaseBrowser> cases;
    OverlayKind overlay_kind = OverlayKind::none;
    /// The separating axis that has been stepped to; empty for the one that decides.
    std::optional<std::size_t> shown_axis;

    /// The points so far of a polygon or a polyline that is being drawn.
    std::vector<Vec2> sketch;
    /// A shape, and the point of it that was last clicked.
    std::optional<std::pair<ShapeId, std::size_t>> chosen_vertex;

    /// Empty while the pointer is off the canvas.
    std::optional<Pointer> pointer;
    std::optional<Press> press;
    std::optional<Vec2> last_click;
    bool space_held = false;
    /// The running command comes from a key that is being held down.
    bool key_is_repeating = false;

    Notice notice;
    std::optional<Question> question;
    std::optional<FileDialog> file_dialog;
    enum class Sheet { none, shortcuts, about, palette } sheet = Sheet::none;
    /// The shape whose name is being typed in the list.
    std::optional<ShapeId> renaming;
    bool has_lost_work = false;
    /// Frame the scene once the canvas's size is known.
    bool wants_framing = false;
    /// The panel, the overlay and whether there is a map, as the camera last allowed for them.
    std::tuple<Panel, OverlayKind, bool> framed_for;
    bool wants_to_quit = false;

    /// One undo step. False, with a notice, if it would take a shape out of range.
    bool edit(std::string label, const Document::Change& change);
    void say(std::string text) { notice = {std::move(text), false, notice.caution}; }
    void warn(std::string text) { notice = {std::move(text), true, notice.caution}; }
    [[nodiscard]] bool has_dialog() const {
        return question || file_dialog || opening || sheet != Sheet::none;
    }
    /// The user's own document, also while a lesson has put it aside.
    [[nodiscard]] const Document& work() const { return lesson ? lesson->own_document : document; }
    /// Art has a top of its own, so over art y always runs down.
    [[nodiscard]] bool y_runs_up() const {
        // A task speaks of up and down as its author saw them.
        if (lesson && !lesson->current().task.empty()) return lesson->current().shows("y up");
        return settings.y_up && !document.level() && document.scene().setup().image.empty();
    }
    /// The sign of y towards the bottom of the screen.
    [[nodiscard]] double downwards() const { return y_runs_up() ? -1 : 1; }
    /// Closes the question, then runs its choice.
    void answer(std::size_t choice);

    /// The selected pair, or the one selected shape and its partner or nearest neighbour. Null if there is
    /// neither. Good until the next edit or change of selection.
    [[nodiscard]] const Inspection* inspection() const;

    /// The chosen overlay of the inspected pair; null without either. Good as long as `inspection` is.
    [[nodiscard]] const Overlay* overlay() const;

private:
    mutable std::optional<Overlay> overlay_;
    mutable std::pair<OverlayKind, std::optional<std::size_t>> overlaid_;
    mutable std::pair<std::uint64_t, Camera> indexed_;
    mutable std::optional<Inspection> inspection_;
    mutable bool inspected_y_up_ = false;
    mutable std::pair<std::uint64_t, Selection> inspected_;
};

}  // namespace graze
