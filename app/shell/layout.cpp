#include "shell/layout.hpp"

namespace graze {
namespace {

constexpr double least_list_width = 150;
constexpr double least_lesson_width = 300;
constexpr double least_inspector_width = 300;
constexpr double least_canvas_width = 500;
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

}  // namespace

Layout lay_out(const Kit& kit, const Workbench& workbench, const Panels& panels, Vec2 size, double top) {
    const Settings& settings = workbench.settings;
    const auto tab = std::ranges::find(panels.bottom_tabs, workbench.view.panel, &Panels::Tab::id);
    const auto table_height = tab->is_tall ? &Settings::formula_height : &Settings::table_height;
    const bool presenting = workbench.view.is_presenting;
    const bool picks_level = workbench.document.level() && workbench.document.level()->level_names.size() > 1;
    const bool has_one_row = size.x >= kit.px(picks_level ? 1400 : 1190);
    const double body_top = top + (presenting ? 0 : std::round(kit.px(has_one_row ? 42 : 77)));
    const double body_bottom = std::max(size.y - kit.px(26), body_top + 8);
    const auto fitted = [&kit](double wanted, double least, double most) {
        return std::floor(std::min(kit.px(std::max(wanted, least)), most));
    };
    // In a narrow window the side panels give way together, down to their least widths.
    const double wanted_left = workbench.staging ? std::max(settings.list_width, least_lesson_width)
                               : presenting      ? 0
                                                 : settings.list_width;
    const double share = std::min(
        (size.x / kit.scale - least_canvas_width) / (wanted_left + settings.inspector_width + 1), 1.0);
    const double right =
        size.x - fitted(settings.inspector_width * share, least_inspector_width, size.x * 0.5);
    const double left =
        wanted_left == 0 && presenting
            ? 0
            : fitted(wanted_left * share, workbench.staging ? least_lesson_width : least_list_width,
                     right * (workbench.staging ? 0.4 : 0.36));
    // A lesson's task may need the panel.
    const bool has_table = !presenting || (workbench.staging && workbench.view.panel != View().panel);
    const double split = !has_table ? body_bottom
                                    : body_bottom - fitted(settings.*table_height, least_table_height,
                                                           (body_bottom - body_top) * 0.6);
    const double canvas_top =
        body_top + 1 + (Panels::shown(panels.above_canvas, workbench) == nullptr ? 0 : kit.px(42));
    return {.toolbar{{0, top}, {size.x, body_top}},
            .list{{0, body_top + 1}, {left, body_bottom}},
            .canvas{{left + 1, canvas_top}, {right - 1, split - 1}},
            .table{{left + 1, split}, {right - 1, body_bottom}},
            .inspector{{right, body_top + 1}, {size.x, body_bottom}},
            .status{{0, body_bottom + 1}, size},
            .table_height = table_height,
            .above_canvas{{left + 1, body_top + 1}, {right - 1, canvas_top}}};
}

void draw_splitters(Kit& kit, const Layout& layout) {
    for (const double y : {layout.toolbar.min.y, layout.toolbar.max.y, layout.list.max.y}) {
        kit.fill({{0, y}, {layout.toolbar.max.x, y + 1}}, kit.palette.border);
    }
    const Bounds& canvas = layout.canvas;
    const double bottom = layout.list.max.y;
    draw_splitter(kit, {"list edge",
                        {{canvas.min.x - 1, layout.list.min.y}, {canvas.min.x, bottom}},
                        Axis::x,
                        &Settings::list_width,
                        0,
                        1});
    draw_splitter(kit, {"inspector edge",
                        {{canvas.max.x, layout.list.min.y}, {canvas.max.x + 1, bottom}},
                        Axis::x,
                        &Settings::inspector_width,
                        layout.inspector.max.x,
                        -1});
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
    ImGui::BeginChild(id, to_imgui({std::max(size.x, 1.0), std::max(size.y, 1.0)}));
}

void begin_main_window(Vec2 size) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(to_imgui(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0.0F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0.0F);
    ImGui::Begin("Graze", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
}

}  // namespace graze
