#include "base/text.hpp"
#include "features/edit/edit_feature.hpp"
#include "features/edit/selection_commands.hpp"
#include "features/edit/shape_list_panel.hpp"
#include "features/edit/tools.hpp"
#include "numeric/number_text.hpp"
#include "scene/annotation.hpp"
#include "widgets/icons.hpp"
#include "widgets/panels.hpp"
#include "widgets/parts.hpp"
#include "widgets/popups.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

namespace {

void draw_tool_icon(Kit& kit, Vec2 centre, Tool tool, Colour colour) {
    const auto as = [&](const Shape& shape) { draw_shape_icon(kit, centre, shape, colour); };

    switch (tool) {
        case Tool::point: return as(Point{});
        case Tool::rect: return as(Rect{});
        case Tool::circle: return as(Circle{});
        case Tool::segment: return as(Segment{});
        case Tool::capsule: return as(Capsule{});
        case Tool::polygon: return as(Polygon{});
        case Tool::polyline: return as(Polyline{});
        case Tool::turned_rect: return as(RotatedRect{});
        case Tool::ellipse: return as(Ellipse{});
        case Tool::select: return draw_line_icon(kit, centre, {{-4, -7}, {5, 2}, {0, 2}, {-4, 6}}, colour);
        case Tool::arrow: return draw_arrow_icon(kit, centre, colour);
        case Tool::annotation:
            draw_line_icon(kit, centre, {{-6, -6}, {6, -6}}, colour);
            return draw_line_icon(kit, centre, {{0, -6}, {0, 7}}, colour);
    }
}

void draw_grid_switch(Kit& kit, const Workbench& workbench) {
    kit.action_toggle(workbench, "snap-grid");
    ImGui::SameLine(0, 0);
    const std::string grid = full_text(workbench.scene_settings().grid_size);
    kit.field("##grid", grid,
              {std::max(kit.px(44), kit.measure(grid, Face::mono_small).x + kit.px(18)), Face::mono_small},
              set_grid_size);
    kit.tooltip("The grid size, in scene units");
}

void draw_layer(Kit& kit, const Workbench& workbench) {
    const Scene& scene = workbench.document.scene();
    const std::vector<ShapeId>& ids = workbench.document.selection().ids();
    const std::string& layer = scene.at(ids.front()).layer;
    const bool shared = std::ranges::all_of(ids, [&](ShapeId id) { return scene.at(id).layer == layer; });
    kit.field(
        "##layer", shared ? layer : "", {room().x, Face::small, "Layer:", shared ? "(none)" : "(several)"},
        [](Workbench& w, const std::string& typed) { set_layer(w, w.document.selection().ids(), typed); });
    kit.tooltip("Groups the selected shapes in the list");
}

void draw_label_sheet(Kit& kit, const Workbench& workbench, bool just_opened, std::string& typed) {
    const Annotation* chosen = selected_annotation(workbench);
    if (just_opened) {
        typed = chosen != nullptr ? chosen->text : "";
        kit.focus_next();
    }
    kit.live_field("##text", typed, {dialog_width(kit, 420), Face::body, {}, "Type the text"});
    const bool fits = trimmed(typed).size() <= max_annotation_bytes;
    if (!fits)
        kit.label("⚠ That is longer than the limit of 1,024 bytes.", Face::small, kit.palette.overlapping);
    if (fits && (kit.button("OK", kit.px(100), true) || kit.pressed(Key::enter)))
        kit.send([typed](Workbench& w) { set_annotation_text(w, typed); });
    if (fits) ImGui::SameLine();
    if (kit.button("Cancel", kit.px(100)) || kit.pressed(Key::escape))
        kit.send([](Workbench& w) { w.dialogs.sheet = {}; });
}

}  // namespace

void EditFeature::add_panels(Panels& panels) const {
    panels.sheets.push_back({label_sheet,
                             [](const Workbench& w) -> std::string {
                                 const Annotation* chosen = selected_annotation(w);
                                 return chosen == nullptr    ? "A new label"
                                        : chosen->is_arrow() ? "The arrow's text"
                                                             : "The label's text";
                             },
                             [typed = std::string()](Kit& kit, const Workbench& w, bool just_opened) mutable {
                                 draw_label_sheet(kit, w, just_opened, typed);
                             }});
    for (std::size_t index = 0; index < tool_ids.size(); ++index) {
        const auto draw = [index](Kit& kit, const Workbench& w) {
            draw_tool_button(kit, w, w.actions.at(tool_ids.at(index)), [&](Vec2 centre) {
                draw_tool_icon(kit, centre, static_cast<Tool>(index), kit.palette.text);
            });
        };
        // The rest are seldom hitboxes, so in a level they are left to the Scene menu.
        constexpr std::array for_levels{Tool::select, Tool::point,   Tool::rect,
                                        Tool::circle, Tool::polygon, Tool::polyline};
        const bool is_for_levels = std::ranges::count(for_levels, static_cast<Tool>(index)) > 0;
        panels.toolbar.push_back(
            {index == 0 ? 12.0 : 3.0, 43, {draw, {}, is_for_levels ? Workspaces() : outside_level}});
    }
    panels.toolbar.push_back({12, 162, {draw_grid_switch}});
    panels.toolbar.push_back(
        {6, 142, {[](Kit& kit, const Workbench& w) { kit.action_toggle(w, "snap-contact"); }}});
    const auto list = std::make_shared<ShapeListPanel>();
    panels.side.push_back({[list](Kit& kit, const Workbench& w) {
        kit.heading("SHAPES");
        list->draw(kit, w);
    }});
    panels.column_tabs.push_back(
        {"shape-list", [list](Kit& kit, const Workbench& w, const Bounds&) { list->draw(kit, w); }});
    panels.selection_tools.emplace_back(draw_layer);
}

}  // namespace graze
