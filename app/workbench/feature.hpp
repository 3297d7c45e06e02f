#pragma once

#include "explain/working.hpp"
#include "scene/scene.hpp"
#include "workbench/dialogs.hpp"
#include "workbench/gesture.hpp"

namespace graze {

struct CanvasView;
struct Panels;
struct Workbench;

/// What Graze was started with.
struct Launch {
    std::string file;
    std::string level;
    /// The level that a recording is played over.
    std::string over;
};

/// Files that a feature opens, told by their endings.
struct FileKind {
    /// In lower case. The one kind that has none gets every other file.
    std::vector<std::string_view> endings;
    FileCommand open;
};

/// The room that framing leaves around the shapes.
struct Clearance {
    /// Take in every place where A's middle can be while it meets B, and this share more.
    std::optional<double> around_b;
    // In points: at every side, and for a legend at the bottom.
    double border = 0;
    double legend = 0;
    /// A bar above the canvas has taken some of its room.
    bool has_bar = false;
    /// How much closer than usual the whole scene is framed.
    double whole_zoom = 1;

    friend bool operator==(const Clearance&, const Clearance&) = default;
};

/// What can be done right now.
struct Hint {
    /// For the status bar.
    std::string_view text;
    Cursor cursor = Cursor::arrow;
};

/// Seconds until a feature wants another frame, even without input. Empty if it is at rest.
using WakeIn = std::optional<double>;

[[nodiscard]] inline WakeIn sooner(WakeIn a, WakeIn b) { return a && (!b || *a < *b) ? a : b; }

/// A part of Graze with its own state, commands, actions and panels. Features are called in the order of
/// shell/features.cpp, and a later one has the last word.
class Feature {
public:
    virtual ~Feature() = default;

    virtual void add_actions(ActionTable& /*actions*/) const {}
    virtual void add_file_kinds(std::vector<FileKind>& /*kinds*/) const {}
    /// The one member that may use ImGui. Without a window it is never called.
    virtual void add_panels(Panels& /*panels*/) const {}

    /// Once the settings have been loaded. A Failure ends the program.
    virtual void start(Workbench& /*workbench*/, const Launch& /*launch*/) {}
    /// Runs `then` once the document may be replaced, asking about unsaved work first. Returns false to
    /// leave that to another feature.
    virtual bool leave_document(Workbench& /*workbench*/, const Command& /*then*/) { return false; }
    virtual void document_replaced(Workbench& /*workbench*/) {}
    /// Text that is pasted on the canvas, and is neither shapes nor a link. Returns whether it was taken.
    virtual bool take_pasted_text(Workbench& /*workbench*/, const std::string& /*text*/) { return false; }
    /// After an edit, and after each move of a drag.
    virtual void edited(Workbench& /*workbench*/, const Scene& /*before*/) {}
    /// Lets `seconds` pass. It comes after a frame's input, and before anything is drawn.
    virtual WakeIn tick(Workbench& /*workbench*/, double /*seconds*/) { return {}; }
    /// Looks at files and the like, a few times a second while idle. Returns whether that calls for a frame.
    virtual bool watch(Workbench& /*workbench*/) { return false; }

    /// What a press of the left button starts; null to leave it to an earlier feature.
    virtual std::unique_ptr<Gesture> gesture_at(Workbench& /*workbench*/, const Pointer& /*pointer*/) {
        return nullptr;
    }
    virtual void decorate(const Workbench& /*workbench*/, CanvasView& /*view*/) const {}
    virtual void make_room(const Workbench& /*workbench*/, Clearance& /*clearance*/) const {}
    virtual void suggest(const Workbench& /*workbench*/, Hint& /*hint*/) const {}
    /// Puts the math that it has on the screen into `text`, for the clipboard.
    virtual void offer_math(const Workbench& /*workbench*/, Markup /*markup*/, std::string& /*text*/) const {}
    /// For a link: takes the paths of files out of `scene`, and puts in what it has already read of them.
    virtual void leave_files_behind(const Workbench& /*workbench*/, Scene& /*scene*/) const {}
};

using Features = std::vector<std::unique_ptr<Feature>>;

}  // namespace graze
