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

/// The brush, and a view of a tileset with its collision shapes.
class TilesPanel {
public:
    void draw(Kit& kit, const Workbench& workbench);

private:
    struct Sheet;

    void draw_sheet(Kit& kit, const Workbench& workbench);
    void draw_art(Kit& kit, const Workbench& workbench, const Sheet& sheet);
    void read_pointer(Kit& kit, const Sheet& sheet);

    Raster art_;
    /// The level, the tileset, the part in view and the size of a cell that it was drawn for.
    std::tuple<std::shared_ptr<const Level>, std::uint32_t, Bounds, double> drawn_for_;
    std::map<std::uint32_t, TileShapes> shapes_;
    std::uint64_t revision_ = 0;
    /// What was chosen before the drag that is under way, and the cell where that began.
    std::set<std::uint32_t> kept_;
    Vec2 first_cell_;
};

/// The Level workspace's inspector. `panels` has the tools that go at its foot.
void draw_selection_panel(Kit& kit, const Workbench& workbench, const Panels& panels, double& field_width);
/// Shared numbers, and buttons that act on every selected shape.
void draw_bulk_tools(Kit& kit, const Workbench& workbench);

void draw_role_swatch(Kit& kit, Vec2 centre, Role role);
/// A button for each role, across the panel. Returns the one that was clicked.
std::optional<Role> draw_role_buttons(Kit& kit, std::optional<Role> current);

}  // namespace graze
