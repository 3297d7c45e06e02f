#include "features/levels/level_panels.hpp"

#include "features/levels/finding_commands.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/levels/painting.hpp"
#include "features/levels/role_style.hpp"
#include "widgets/icons.hpp"
#include "widgets/parts.hpp"

namespace graze {

void draw_role_swatch(Kit& kit, Vec2 centre, Role role) {
    Drawing swatch;
    const Vec2 size{kit.px(17), kit.px(13)};
    const bool is_light = kit.palette.panel == palette_for(true).panel;
    paint_role_swatch(swatch, {{}, size}, role, role_colour(role, is_light), kit.scale);
    kit.draw(swatch, {std::round(centre.x - size.x / 2), std::round(centre.y - size.y / 2)});
}

std::optional<Role> draw_role_buttons(Kit& kit, std::optional<Role> current) {
    constexpr std::size_t per_row = 3;
    const Vec2 origin = pen();
    const Vec2 cell{std::floor(room().x / per_row), kit.px(26)};
    std::optional<Role> clicked;
    for (const Role role : all_roles) {
        const auto place = std::div(static_cast<int>(role), static_cast<int>(per_row));
        const Vec2 corner = origin + Vec2{cell.x * place.rem, cell.y * place.quot};
        const Bounds box{corner, corner + cell};
        if (kit.link(name(role), box, {}, {})) clicked = role;
        if (role == current) kit.fill(inflated(box, -1), kit.palette.a.faded(0.22), 5);
        if (role == current) kit.outline(inflated(box, -1), kit.palette.a.faded(0.7), 5);
        draw_role_swatch(kit, {corner.x + kit.px(14), centre_of(box).y}, role);
        kit.write_in({corner + Vec2{kit.px(27), 0}, box.max}, name(role), Face::small, kit.palette.text);
        kit.tooltip(role_meaning(role));
    }
    return clicked;
}

void LevelsFeature::add_panels(Panels& panels) const {
    const auto count = [](const Workbench& w) {
        const std::size_t faults = count_findings(w).faults;
        return faults == 0 ? "" : faults > 99 ? "99+" : std::to_string(faults);
    };
    panels.column_tabs.push_back({findings_panel, draw_findings_panel, count});
    panels.column_tabs.push_back(
        {layers_panel, [layers = LayersPanel()](Kit& kit, const Workbench& w, const Bounds&) mutable {
             layers.draw(kit, w);
         }});
    panels.column_tabs.push_back(
        {tiles_panel, [tiles = TilesPanel()](Kit& kit, const Workbench& w, const Bounds&) mutable {
             tiles.draw(kit, w);
         }});
    for (const std::string_view id : {paint_tool, erase_tool}) {
        const auto draw = [id](Kit& kit, const Workbench& w) {
            const Outline pencil{{4, -7}, {7, -4}, {-1, 3}, {-3, 7}, {-7, 7}, {-7, 3}, {-4, 0}};
            const Outline eraser{{2, -6}, {7, -1}, {0, 6}, {-4, 6}, {-7, 3}, {-3, -1}, {2, 4}, {-3, -1}};
            draw_tool_button(kit, w, w.actions.at(id), [&](Vec2 centre) {
                draw_line_icon(kit, centre, id == paint_tool ? pencil : eraser, kit.palette.text);
            });
        };
        panels.toolbar.push_back({id == paint_tool ? 12.0 : 3.0, 43, {draw, has_cells, only_level}});
    }
    panels.under_column.push_back(
        {[&panels, field_width = 0.0, shown = ShapeId()](Kit& kit, const Workbench& w) mutable {
             const ShapeId lead = w.document.selection().ids().front();
             if (std::exchange(shown, lead) != lead) ImGui::SetScrollY(0);
             draw_selection_panel(kit, w, panels, field_width);
         },
         has_selection});
    panels.selection_tools.emplace_back(draw_bulk_tools);
}

}  // namespace graze
