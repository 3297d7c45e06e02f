#pragma once

#include "widgets/panels.hpp"

namespace graze {

void draw_findings_panel(Kit& kit, const Workbench& workbench, const Bounds& beside_tabs);

class LayersPanel {
public:
    void draw(Kit& kit, const Workbench& workbench);

private:
    /// Counts the roles again if they may have changed.
    void follow(const Document& document);

    /// The layer whose settings are unfolded.
    std::optional<std::string> open_;
    /// By layer: how many of its shapes have each role.
    std::map<std::string, std::array<std::size_t, all_roles.size()>> roles_;
    Scene counted_;
};

/// The Level workspace's inspector. `panels` has the tools that go at its foot.
void draw_selection_panel(Kit& kit, const Workbench& workbench, const Panels& panels, double& field_width);
/// Shared numbers, and buttons that act on every selected shape.
void draw_bulk_tools(Kit& kit, const Workbench& workbench);

void draw_role_swatch(Kit& kit, Vec2 centre, Role role);
/// A button for each role, across the panel. Returns the one that was clicked.
std::optional<Role> draw_role_buttons(Kit& kit, std::optional<Role> current);
/// A row that unfolds what is under it. Returns whether it was clicked.
bool draw_fold_row(Kit& kit, const char* id, std::string_view text, bool is_open);

}  // namespace graze
