#pragma once

#include "editor/lists.hpp"
#include "ui/text_fields.hpp"

// The parts of the window. Each draws the editor into the current ImGui window and sends it commands.
namespace graze {

void draw_menu_bar(Kit& kit, const Editor& editor);
void draw_menu_item(Kit& kit, const Editor& editor, const Action& item);
void draw_toolbar(Kit& kit, TextFields& fields, const Editor& editor, const Bounds& area);
void draw_status_bar(Kit& kit, const Editor& editor, const Bounds& area);

/// Forwards the pointer to the editor. It comes before any drawing, so that every panel shows a drag in
/// the frame that it happens.
void read_canvas_input(Kit& kit, Editor& editor, const Bounds& area);
/// The overlay's caption, above the canvas.
void draw_overlay_bar(Kit& kit, const Editor& editor, const Bounds& area);
void draw_canvas(Kit& kit, const Editor& editor, const Bounds& area, std::optional<std::size_t> lit_step);

class ShapeListPanel {
public:
    void draw(Kit& kit, TextFields& fields, const Editor& editor);

private:
    void draw_rename_row(Kit& kit, TextFields& fields, const Editor& editor, ShapeId id);

    ShapeList list_;
    std::string filter_;
    std::optional<ShapeId> scrolled_to_;
    int frames_renaming_ = 0;
};

class ContactsPanel {
public:
    void draw(Kit& kit, const Editor& editor);

private:
    ContactTable table_;
    ContactTable::Order order_;
};

class FormulaPanel {
public:
    void draw(Kit& kit, const Editor& editor, const Bounds& beside_tabs);

private:
    void draw_text_box(Kit& kit, const Editor& editor, Vec2 size);

    /// Whether this spell of typing has made an undo step yet.
    bool has_typed_ = false;
    ImGuiID box_id_ = 0;
    /// The text as the box has it, wrapped.
    std::string in_box_;
};

class CasesPanel {
public:
    void draw(Kit& kit, const Editor& editor, const Bounds& beside_tabs);

private:
    std::optional<std::size_t> scrolled_to_;
};

void draw_findings_panel(Kit& kit, TextFields& fields, const Editor& editor,
                         const std::vector<const LintFinding*>& findings);
void draw_layers_panel(Kit& kit, TextFields& fields, const Editor& editor);
/// Shared numbers, and buttons that act on every selected shape.
void draw_bulk_tools(Kit& kit, TextFields& fields, const Editor& editor);
void draw_motion_panel(Kit& kit, TextFields& fields, const Editor& editor);
/// The inspector's account of the sweep. Returns the step that the pointer is on.
std::optional<std::size_t> draw_sweep(Kit& kit, const Editor& editor, const MotionStudy& study);

/// A shape's name and numbers. `needed` keeps the room that they need, which holds still during typing.
void draw_shape_fields(Kit& kit, TextFields& fields, const Editor& editor, ShapeId id, Owner owner,
                       double& needed);
/// A tinted card with a title, a figure beside it and a sentence under them.
void draw_card(Kit& kit, Verdict look, std::string_view title, std::string_view figure,
               std::string_view text);

/// The tabs under the canvas.
class BottomPanel {
public:
    void draw(Kit& kit, TextFields& fields, const Editor& editor);

private:
    ContactsPanel contacts_;
    FormulaPanel formula_;
    CasesPanel cases_;
};

/// The inspector's tab of engines.
class EnginesTable {
public:
    void draw(Kit& kit, const Editor& editor, const Inspection& pair);

private:
    /// The id of the model whose math is open.
    std::string open_;
};

class InspectorPanel {
public:
    /// Returns the step that the pointer is on.
    std::optional<std::size_t> draw(Kit& kit, TextFields& fields, const Editor& editor);

private:
    std::optional<std::size_t> draw_tab(Kit& kit, TextFields& fields, const Editor& editor,
                                        const Inspection& pair);

    /// Scrolls to the deciding row when it, or the room for it, changes. Otherwise scrolling is the user's.
    void reveal_deciding_row(const Kit& kit, const Inspection& pair);

    EnginesTable engines_;
    std::tuple<ShapeId, ShapeId, double, double> revealed_;
    /// The room that A's and B's numbers need. It holds still during typing, so that no field moves under the
    /// pointer.
    std::array<double, 2> field_widths_{};
};

/// The inspector's tab for the user's own formula.
void draw_own_formula(Kit& kit, const Editor& editor, const Inspection& pair);

/// "hit", "miss" or "no answer", and whether that is wrong: "miss  ✗ missed".
[[nodiscard]] std::string answer_text(std::optional<bool> hit, Verdict truth);

/// The numbered steps. Returns the one that the pointer is on.
std::optional<std::size_t> draw_steps(Kit& kit, const std::vector<Step>& steps);

void draw_lesson_panel(Kit& kit, const LessonRun& run);

class CommandPalette {
public:
    void draw(Kit& kit, const Editor& editor, bool just_opened);

private:
    std::string query_;
    std::size_t chosen_ = 0;
};

/// The open question, file dialog or sheet, if there is one.
class Dialogs {
public:
    void draw(Kit& kit, const Editor& editor);

private:
    CommandPalette palette_;
    std::string shown_;
    double opened_at_ = 0;
    bool entered_ = false;
};

void draw_file_dialog(Kit& kit, const FileBrowser& browser, bool wants_focus);
void draw_shortcut_sheet(Kit& kit);
void draw_about_sheet(Kit& kit);

}  // namespace graze
