#include "shell/layout.hpp"

namespace graze {
namespace {

constexpr double least_list_width = 150;
constexpr double least_lesson_width = 300;
constexpr double lone_lesson_width = 360;
constexpr double least_inspector_width = 300;
constexpr double least_column_width = 260;
constexpr double tab_row_height = 36;
constexpr double least_canvas_width = 500;
constexpr double least_canvas_beside_one_pane = 280;
constexpr double least_table_height = 84;

struct Splitter {
    const char* id;
    Bounds line;
    Axis axis;
    double Settings::*size;
    /// The panel's other edge, which stays where it is.
    double far_edge;
    double direction;
};

void draw_splitter(Kit& kit, const Splitter& splitter) {
    Bounds grip = splitter.line;
    along(grip.min, splitter.axis) -= kit.px(3);
    along(grip.max, splitter.axis) += kit.px(3);
    move_pen(grip.min);
    ImGui::InvisibleButton(splitter.id, to_imgui(grip.max - grip.min));
    const bool held = ImGui::IsItemActive();
    if (held || ImGui::IsItemHovered())
        kit.result.cursor = splitter.axis == Axis::x ? Cursor::resize_x : Cursor::resize_y;
    kit.fill(splitter.line, held || ImGui::IsItemHovered() ? kit.palette.a : kit.palette.border);
    if (!held || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) return;

    const double pixels =
        (along(from_imgui(ImGui::GetMousePos()), splitter.axis) - splitter.far_edge) * splitter.direction;
    kit.send([size = splitter.size, points = std::round(std::max(pixels, 0.0) / kit.scale)](Workbench& w) {
        w.settings.*size = points;
    });
}

/// In points.
struct PaneWidth {
    double wanted = 0;
    double least = 0;
};

bool is_shown(const Workbench& workbench, Pane pane) {
    return has_content(workbench, pane) && !workbench.view.is_folded(pane);
}

PaneWidth left_pane(const Workbench& workbench) {
    const View& view = workbench.view;
    const double kept = workbench.settings.list_width;
    if (!is_shown(workbench, Pane::left)) return {};
    if (view.workspace != Workspace::learn) return {kept, least_list_width};
    return {std::max(kept, view.has_one_pane ? lone_lesson_width : least_lesson_width), least_lesson_width};
}

PaneWidth right_pane(const Workbench& workbench) {
    if (!is_shown(workbench, Pane::right)) return {};
    return workbench.view.workspace == Workspace::level
               ? PaneWidth{workbench.settings.column_width, least_column_width}
               : PaneWidth{workbench.settings.inspector_width, least_inspector_width};
}

/// In points. What does not fit one row gets a second, unless the window is small.
double toolbar_height(const Workbench& workbench, const Panels& panels, Vec2 window) {
    const View& view = workbench.view;
    if (view.is_presenting) return 0;
    // In a low window the bottom pane needs the toolbar's room.
    if (view.has_one_pane) return window.y < 420 && is_shown(workbench, Pane::bottom) ? 0 : 42;
    const std::vector<const Panels::ToolbarItem*> items = shown_toolbar_items(workbench, panels);
    return count_in_first_row(items, window.x) == items.size() ? 42 : 77;
}

/// There is room for one side pane: a lesson's if there is one. The bottom pane shows only when asked for.
Layout stacked(Layout layout, const Workbench& workbench) {
    const double width = layout.toolbar.max.x;
    const double top = layout.canvas.min.y;
    const double bottom = layout.list.max.y;
    const bool has_lesson = workbench.view.workspace == Workspace::learn && layout.list.max.x > 0;
    const bool has_side = has_lesson || layout.inspector.min.x < width;
    const bool has_table = layout.table.min.y < bottom && (workbench.view.panel != View().panel || !has_side);
    const double share = std::floor((bottom - top) * (has_side && has_table ? 0.34 : 0.48));
    const double side_top = bottom - (has_side ? share : 0);
    const double table_top = side_top - (has_table ? share : 0);
    layout.list = layout.inspector = {{0, bottom}, {0, bottom}};
    (has_lesson ? layout.list : layout.inspector) = {{0, side_top}, {width, bottom}};
    layout.table = {{0, table_top}, {width, side_top}};
    layout.canvas = {{0, top}, {width, table_top - 1}};
    layout.above_canvas = {{0, layout.above_canvas.min.y}, {width, top}};
    layout.is_stacked = true;
    return layout;
}

}  // namespace

bool is_phone_shaped(const Kit& kit, Vec2 size) { return size.x < kit.px(620) && size.y > 0.9 * size.x; }

bool fits_one_pane(const Kit& kit, Vec2 size) { return size.x < kit.px(880) && !is_phone_shaped(kit, size); }

bool has_content(const Workbench& workbench, Pane pane) {
    const View& view = workbench.view;
    const bool has_shapes = workbench.document.scene().size() > 0;
    if (pane == Pane::right) return view.workspace == Workspace::level ? !view.is_presenting : has_shapes;
    // A lesson's task may need the panel. While its verdict is hidden, even the panel's height would tell it.
    if (pane == Pane::bottom)
        return !workbench.hides_verdict() &&
               (!view.is_presenting || (workbench.staging && view.panel != View().panel));
    if (view.workspace == Workspace::learn) return workbench.staging || !view.is_presenting;
    return view.workspace == Workspace::debug && !view.is_presenting && has_shapes;
}

std::vector<const Panels::ToolbarItem*> shown_toolbar_items(const Workbench& workbench,
                                                            const Panels& panels) {
    std::vector<const Panels::ToolbarItem*> items;
    for (const Panels::ToolbarItem& item : panels.toolbar) {
        if (item.part.is_shown(workbench)) items.push_back(&item);
    }
    return items;
}

std::size_t count_in_first_row(std::span<const Panels::ToolbarItem* const> items, double points) {
    double right = 12;
    for (std::size_t index = 0; index < items.size(); ++index) {
        right += (index == 0 ? 0 : items[index]->gap) + items[index]->width;
        if (right > points) return index;
    }
    return items.size();
}

Layout lay_out(const Kit& kit, const Workbench& workbench, const Panels& panels, Vec2 size, double top,
               bool is_table_empty) {
    const View& view = workbench.view;
    const double body_top = top + kit.px(toolbar_height(workbench, panels, size * (1 / kit.scale)));
    const double body_bottom = std::max(size.y - kit.px(view.is_embedded ? 0 : 26), body_top + 8);
    const auto fitted = [&kit](double wanted, double least, double most) {
        return std::floor(std::min(kit.px(std::max(wanted, least)), most));
    };
    // In a narrow window the side panes give way together, down to their least widths.
    const PaneWidth list = left_pane(workbench);
    const PaneWidth inspector = right_pane(workbench);
    const double least_canvas = view.has_one_pane ? least_canvas_beside_one_pane : least_canvas_width;
    const double share =
        std::min((size.x / kit.scale - least_canvas) / (list.wanted + inspector.wanted + 1), 1.0);
    const double right =
        size.x - fitted(inspector.wanted * share, inspector.least, size.x * (view.has_one_pane ? 0.6 : 0.5));
    const double left = fitted(list.wanted * share, list.least, right * (view.has_one_pane ? 0.6 : 0.4));

    const auto tab = std::ranges::find(panels.bottom_tabs, view.panel, &Panels::Tab::id);
    const auto table_height = tab->is_tall ? &Settings::formula_height : &Settings::table_height;
    const bool has_table = is_shown(workbench, Pane::bottom);
    const double table = !has_table       ? 0
                         : is_table_empty ? kit.px(tab_row_height)
                                          : fitted(workbench.settings.*table_height, least_table_height,
                                                   (body_bottom - body_top) * 0.6);
    const double split = body_bottom - table;
    const double canvas_top =
        body_top + 1 + (Panels::shown(panels.above_canvas, workbench) == nullptr ? 0 : kit.px(42));
    // Beside one pane the canvas is too narrow for its bar, which then lies over the pane too.
    const Bounds bar{{view.has_one_pane ? 0 : left + 1, body_top + 1},
                     {view.has_one_pane ? size.x : right - 1, canvas_top}};
    const double side_top = view.has_one_pane ? canvas_top : body_top + 1;
    const Layout layout{.toolbar{{0, top}, {size.x, body_top}},
                        .list{{0, side_top}, {left, body_bottom}},
                        .canvas{{left + 1, canvas_top}, {right - 1, split - 1}},
                        .table{{left + 1, split}, {right - 1, body_bottom}},
                        .inspector{{right, side_top}, {size.x, body_bottom}},
                        .status{{0, body_bottom + 1}, size},
                        .table_height = table_height,
                        .right_width = view.workspace == Workspace::level ? &Settings::column_width
                                                                          : &Settings::inspector_width,
                        .above_canvas = bar};
    return is_phone_shaped(kit, size) ? stacked(layout, workbench) : layout;
}

void draw_splitters(Kit& kit, const Layout& layout) {
    for (const double y : {layout.toolbar.min.y, layout.toolbar.max.y, layout.list.max.y}) {
        kit.fill({{0, y}, {layout.toolbar.max.x, y + 1}}, kit.palette.border);
    }
    if (layout.is_stacked) {
        for (const double y : {layout.table.min.y, layout.table.max.y})
            kit.fill({{0, y - 1}, {layout.toolbar.max.x, y}}, kit.palette.border);
        return;
    }
    const Bounds& canvas = layout.canvas;
    const double bottom = layout.list.max.y;
    if (layout.list.max.x > 0)
        draw_splitter(kit, {"list edge",
                            {{canvas.min.x - 1, layout.list.min.y}, {canvas.min.x, bottom}},
                            Axis::x,
                            &Settings::list_width,
                            0,
                            1});
    if (layout.inspector.min.x < layout.inspector.max.x)
        draw_splitter(kit, {"inspector edge",
                            {{canvas.max.x, layout.list.min.y}, {canvas.max.x + 1, bottom}},
                            Axis::x,
                            layout.right_width,
                            layout.inspector.max.x,
                            -1});
    if (layout.table.min.y < bottom)
        draw_splitter(kit, {"table edge",
                            {{canvas.min.x, canvas.max.y}, {canvas.max.x, canvas.max.y + 1}},
                            Axis::y,
                            layout.table_height,
                            bottom,
                            -1});
}

void begin_panel(const Kit& kit, const char* id, const Bounds& area, double top_margin) {
    const Vec2 margin{kit.px(12), kit.px(top_margin)};
    const Vec2 size = area.max - area.min - Vec2{2 * margin.x, margin.y + kit.px(4)};
    move_pen(area.min + margin);
    ImGui::BeginChild(id, to_imgui({std::max(size.x, 1.0), std::max(size.y, 1.0)}), false,
                      size.y < kit.px(tab_row_height)
                          ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse
                          : 0);
}

void begin_main_window(Vec2 size, bool has_menus) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
    ImGui::Begin("Graze", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     (has_menus ? ImGuiWindowFlags_MenuBar : 0) | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
}

}  // namespace graze
