#pragma once

#include "canvas/drawing.hpp"
#include "widgets/imgui_compat.hpp"

namespace graze {

class Kit;
struct Workbench;

/// Text boxes that show a value and hand back a new one when the user is done: on Enter, on Tab, or on a
/// click elsewhere. The text being typed is held here, so it is not lost if its box leaves the screen.
class TextFields {
public:
    using Commit = std::function<void(Workbench&, const std::string& typed)>;

    struct Look {
        double width;
        Face face = Face::body;
        /// Dim text at the left, inside the box.
        std::string_view prefix;
        /// Dim text for an empty box.
        const char* placeholder = "";
    };

    /// Returns whether the box is being typed in.
    bool field(Kit& kit, const char* id, const std::string& value, const Look& look, Commit commit);

    /// A box that edits `text` as the user types. Returns whether it is being typed in.
    static bool live_field(Kit& kit, const char* id, std::string& text, const Look& look);

    /// Hands over what has been typed, and forgets the box.
    void finish(Kit& kit);
    /// Finishes if `pixel`, where a button has gone down, is outside the box being typed in.
    void commit_unless_at(Kit& kit, Vec2 pixel);

private:
    void commit(Kit& kit);

    ImGuiID id_ = 0;
    Bounds box_;
    std::string before_;
    std::string typed_;
    Commit commit_;
};

}  // namespace graze
