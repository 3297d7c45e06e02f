#include "editor/pointer.hpp"
#include "editor/view_commands.hpp"
#include "geometry/shape_tools.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

Cursor cursor_for(const Editor& editor) {
    if (editor.space_held || (editor.press && editor.press->button != Button::left)) return Cursor::hand;
    if (editor.tool != Tool::select) return Cursor::cross;
    const std::optional<Handle> handle = hover(editor).handle;
    if (!handle) return Cursor::arrow;
    if ((handle->side.x != 0) == (handle->side.y != 0)) return Cursor::cross;
    return handle->side.x != 0 ? Cursor::resize_x : Cursor::resize_y;
}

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

void read_canvas_input(Kit& kit, Editor& editor, const Bounds& area) {
    resize_canvas(editor, area.max - area.min, kit.scale);
    move_pen(area.min);
    ImGui::InvisibleButton("canvas", to_imgui(editor.camera.size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const ImGuiIO& io = ImGui::GetIO();
    // A text box being typed in must not swallow the click that leaves it.
    const bool hovered =
        ImGui::IsItemHovered(io.WantTextInput ? ImGuiHoveredFlags_AllowWhenBlockedByActiveItem : 0);
    if (!hovered && !editor.press) return editor.pointer.reset();

    Pointer pointer{from_imgui(io.MousePos) - area.min, {io.KeyCtrl, io.KeyShift, io.KeyAlt}};
    if (editor.y_runs_up()) pointer.pixel.y = editor.camera.size.y - pointer.pixel.y;
    if (io.MouseWheel != 0) turn_wheel(editor, pointer.pixel, io.MouseWheel);
    if (io.MouseWheelH != 0) editor.camera.pan({io.MouseWheelH * kit.px(40), 0});
    move_pointer(editor, pointer);
    for (const Button button : {Button::left, Button::right, Button::middle}) {
        if (ImGui::IsMouseClicked(static_cast<int>(button))) press_button(editor, button, pointer);
        if (!ImGui::IsMouseDown(static_cast<int>(button))) release_button(editor, button);
    }
    kit.result.cursor = cursor_for(editor);
}

void draw_overlay_bar(Kit& kit, const Editor& editor, const Bounds& area) {
    const Overlay* overlay = editor.overlay();
    const bool has_axes = overlay != nullptr && overlay->axis_count > 0;
    const double buttons = kit.px(has_axes ? 112 : 40);
    const double wrap = area.max.x - area.min.x - buttons - kit.px(24);
    const std::string caption =
        overlay != nullptr ? overlay->caption : "Select a shape, or two, to see this overlay.";
    kit.fill(area, kit.palette.bar);
    kit.fill({{area.min.x, area.max.y - 1}, area.max}, kit.palette.border);
    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    kit.write({area.min.x + kit.px(12),
               std::max(centre_of(area).y - kit.measure(caption, Face::small, wrap).y / 2, area.min.y)},
              caption, Face::small, kit.palette.text, wrap);
    ImGui::PopClipRect();

    move_pen({area.max.x - buttons, std::round(centre_of(area).y - ImGui::GetFrameHeight() / 2)});
    for (const auto& [id, label] : {std::pair{"previous-axis", "←"}, std::pair{"next-axis", "→"}}) {
        if (!has_axes) continue;
        kit.action_button(editor, id, kit.px(32), label);
        ImGui::SameLine(0, static_cast<float>(kit.px(4)));
    }
    if (kit.button("×", kit.px(32))) kit.send([](Editor& e) { e.overlay_kind = OverlayKind::none; });
    kit.tooltip("Close the overlay");
}

void draw_canvas(Kit& kit, const Editor& editor, const Bounds& area, std::optional<std::size_t> lit_step) {
    ImGui::PushClipRect(to_imgui(area.min), to_imgui(area.max), true);
    kit.fill(area, kit.palette.canvas);
    CanvasView view =
        canvas_view(editor, [&kit](std::string_view text, Face face) { return kit.measure(text, face); });
    view.lit_step = lit_step;
    kit.draw(paint(view), area.min);
    if (const std::string text = editor.notice.warnings(); !text.empty() && !editor.png_path)
        draw_warning(kit, text, area);
    ImGui::PopClipRect();
}

}  // namespace graze
