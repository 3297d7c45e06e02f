#pragma once

#include "widgets/panels.hpp"

namespace graze {

// The parts of the window that no feature owns.

void draw_menu_bar(Kit& kit, const Workbench& workbench, const Panels& panels);
void draw_toolbar(Kit& kit, const Workbench& workbench, const Panels& panels, const Bounds& area);
void draw_status_bar(Kit& kit, const Workbench& workbench, const Bounds& area);
/// A row of tabs, and the `current` one under it. The tabs close up to leave `spare` points beside them.
void draw_tab_panel(Kit& kit, const Workbench& workbench, const std::vector<Panels::Tab>& tabs,
                    std::string_view current, double spare = 0);

/// Forwards the pointer to the workbench. It comes before any drawing, so that every panel shows a drag in
/// the frame that it happens.
void read_canvas_input(Kit& kit, Workbench& workbench, const Bounds& area);
void draw_bar_above_canvas(Kit& kit, const Workbench& workbench, const Panels::Part& bar, const Bounds& area);
void draw_canvas(Kit& kit, const Workbench& workbench, const Bounds& area);

/// The open question, file dialog or sheet, if there is one.
class DialogWindow {
public:
    void draw(Kit& kit, const Workbench& workbench, const Panels& panels);

private:
    std::string shown_;
    double opened_at_ = 0;
    bool entered_ = false;
};

void draw_file_dialog(Kit& kit, const FileBrowser& browser, bool wants_focus);

}  // namespace graze
