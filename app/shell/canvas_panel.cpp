#include "shell/frame_parts.hpp"
#include "workbench/framing.hpp"
#include "workbench/pointer.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

void draw_warning(Kit& kit, const std::string& text, const Bounds& area) {
    const Vec2 padding{kit.px(14), kit.px(9)};
    const double icon = kit.px(24);
    const double wrap = std::min(kit.px(620), area.max.x - area.min.x - 4 * padding.x - icon);
    const Vec2 size = kit.measure(text, Face::small, wrap) + padding * 2 + Vec2{icon, 0};
    const Vec2 corner{std::round(centre_of(area).x - size.x / 2), area.max.y - size.y - kit.px(14)};
    kit.fill({corner, corner + size}, kit.palette.raised, 7);
    kit.outline({corner, corner + size}, kit.palette.touching, 7);
    kit.write(corner + padding, "⚠", Face::small, kit.palette.touching);
    kit.write(corner + padding + Vec2{icon, 0}, text, Face::small, kit.palette.text, wrap);
}

}  // namespace

void read_canvas_input(Kit& kit, Workbench& workbench, const Bounds& area) {
    resize_canvas(workbench, area.max - area.min, kit.scale);
    move_pen(area.min);
    ImGui::InvisibleButton("canvas", to_imgui(workbench.camera.size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const ImGuiIO& io = ImGui::GetIO();
    // A text box being typed in must not swallow the click that leaves it.
    const bool hovered =
        ImGui::IsItemHovered(io.WantTextInput ? ImGuiHoveredFlags_AllowWhenBlockedByActiveItem : 0);
    if (!hovered && !workbench.input.press) return workbench.input.pointer.reset();

    Pointer pointer{from_imgui(io.MousePos) - area.min, {io.KeyCtrl, io.KeyShift, io.KeyAlt}};
    if (workbench.y_runs_up()) pointer.pixel.y = workbench.camera.size.y - pointer.pixel.y;
    if (io.MouseWheel != 0) turn_wheel(workbench, pointer.pixel, io.MouseWheel);
    if (io.MouseWheelH != 0) workbench.camera.pan({io.MouseWheelH * kit.px(40), 0});
    move_pointer(workbench, pointer);
    for (const Button button : {Button::left, Button::right, Button::middle}) {
        if (ImGui::IsMouseClicked(static_cast<int>(button))) press_button(workbench, button, pointer);
        if (!ImGui::IsMouseDown(static_cast<int>(button))) release_button(workbench, button);
    }
    kit.result.cursor = current_hint(workbench).cursor;
}

void draw_canvas(Kit& kit, const Workbench& workbench, const Bounds& area) {
    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    kit.fill(area, kit.palette.canvas);
    const bool is_figure = workbench.view.on_captured != nullptr;
    CanvasView view = (is_figure ? figure_view : canvas_view)(
        workbench, [&kit](std::string_view text, Face face) { return kit.measure(text, face); });
    view.lit_step = kit.lit_step;
    if (!is_figure) view.lit_symbol = kit.lit_symbol;
    const Drawing drawing = paint(view);
    kit.draw(drawing, area.min);
    if (workbench.input.pointer && !workbench.input.press)
        kit.pointed_symbol = drawing.symbol_at(workbench.input.pointer->pixel, kit.px(8));
    if (const std::string text = workbench.notice.warnings(); !text.empty() && !is_figure) {
        // Clear of a legend, as far as the canvas allows.
        const double raised =
            std::min(kit.px(workbench.view.framed_for.second.legend), (area.max.y - area.min.y) / 4);
        draw_warning(kit, text, {area.min, area.max - Vec2{0, raised}});
    }
    ImGui::PopClipRect();
}

void draw_bar_above_canvas(Kit& kit, const Workbench& workbench, const Panels::Part& bar,
                           const Bounds& area) {
    kit.fill(area, kit.palette.bar);
    kit.fill({{area.min.x, area.max.y - 1}, area.max}, kit.palette.border);
    if (area.max.x <= area.min.x || area.max.y <= area.min.y) return;
    move_pen(area.min);
    ImGui::BeginChild("bar", to_imgui(area.max - area.min), false, ImGuiWindowFlags_NoScrollbar);
    bar.draw(kit, workbench);
    ImGui::EndChild();
}

}  // namespace graze
