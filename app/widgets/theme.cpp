#include "widgets/theme.hpp"

#include <cmath>
#include <initializer_list>

namespace graze {

ImU32 packed(Colour colour) {
    return IM_COL32((colour.rgb >> 16) & 0xFF, (colour.rgb >> 8) & 0xFF, colour.rgb & 0xFF,
                    std::lround(colour.alpha * 255));
}

void apply_theme(const Palette& palette, double scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    style.WindowPadding = {14, 10};
    style.FramePadding = {10, 5};
    style.ItemSpacing = {6, 6};
    style.CellPadding = {10, 4};
    style.WindowRounding = style.PopupRounding = 7;
    style.FrameRounding = style.ScrollbarRounding = style.GrabRounding = 5;
    style.ScrollbarSize = 11;
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(static_cast<float>(scale));

    const auto set = [&style](Colour colour, std::initializer_list<ImGuiCol> slots) {
        for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(packed(colour));
    };
    set(palette.text, {ImGuiCol_Text});
    set(palette.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set(palette.panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    set(palette.field, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(palette.raised, {ImGuiCol_Button, ImGuiCol_HeaderHovered});
    set(palette.hover, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab,
                        ImGuiCol_ScrollbarGrabHovered});
    set(palette.border,
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(palette.a, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    set(palette.a.faded(0.35), {ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg});
    set(palette.a.faded(0.17), {ImGuiCol_Header});
    set(Colour{0, 0.45}, {ImGuiCol_ModalWindowDimBg});
    set(Colour{0, 0}, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
}

}  // namespace graze
