#pragma once

#include "editor/lists.hpp"
#include "ui/text_fields.hpp"

// The parts of the window. Each draws the editor into the current ImGui window and sends it commands.
namespace graze {

void draw_menu_bar(Kit& kit, const Editor& editor);
void draw_toolbar(Kit& kit, TextFields& fields, const Editor& editor, const Bounds& area);
void draw_status_bar(Kit& kit, const Editor& editor, const Bounds& area);

/// Forwards the pointer to the editor. It comes before any drawing, so that every panel shows a drag in
/// the frame that it happens.
void read_canvas_input(Kit& kit, Editor& editor, const Bounds& area);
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

/// Returns the step that the pointer is on.
std::optional<std::size_t> draw_inspector(Kit& kit, TextFields& fields, const Editor& editor);
/// The numbered steps. Returns the one that the pointer is on.
std::optional<std::size_t> draw_steps(Kit& kit, const std::vector<Step>& steps);

/// The open question, file dialog or sheet, if there is one.
class Dialogs {
public:
    void draw(Kit& kit, const Editor& editor);

private:
    std::string shown_;
    double opened_at_ = 0;
    bool entered_ = false;
};

void draw_file_dialog(Kit& kit, const FileBrowser& browser, bool wants_focus);
void draw_shortcut_sheet(Kit& kit);
void draw_about_sheet(Kit& kit);

}  // namespace graze
