#include "widgets/popups.hpp"

namespace graze {
namespace {

/// Whether the menu that is being drawn came up under the pointer, which has not moved since.
bool opened_under_pointer() {
    ImGuiStorage& kept = *ImGui::GetStateStorage();
    const ImGuiID x = ImGui::GetID("opened at x");
    const ImGuiID y = ImGui::GetID("opened at y");
    const ImGuiID rests = ImGui::GetID("rests");
    const ImVec2 pointer = ImGui::GetMousePos();
    if (ImGui::IsWindowAppearing()) {
        kept.SetFloat(x, pointer.x);
        kept.SetFloat(y, pointer.y);
        kept.SetBool(rests, true);
    }
    if (kept.GetFloat(x) != pointer.x || kept.GetFloat(y) != pointer.y) kept.SetBool(rests, false);
    const Vec2 inside = from_imgui(pointer) - from_imgui(ImGui::GetWindowPos());
    return kept.GetBool(rests) && inside.x >= 0 && inside.y >= 0 && inside.x < ImGui::GetWindowWidth() &&
           inside.y < ImGui::GetWindowHeight();
}

}  // namespace

double dialog_width(const Kit& kit, double points) {
    return std::min(kit.px(points), ImGui::GetIO().DisplaySize.x - kit.px(64));
}

void draw_submenu(std::string_view label, bool is_enabled, const std::function<void()>& draw_items) {
    if (!ImGui::BeginMenu(std::string(label).c_str(), is_enabled)) return;
    const bool is_opening_click = opened_under_pointer() && (ImGui::IsMouseDown(ImGuiMouseButton_Left) ||
                                                             ImGui::IsMouseReleased(ImGuiMouseButton_Left));
    ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, is_opening_click ? 1 : ImGui::GetStyle().DisabledAlpha);
    ImGui::BeginDisabled(is_opening_click);
    draw_items();
    ImGui::EndDisabled();
    ImGui::PopStyleVar();
    ImGui::EndMenu();
}

}  // namespace graze
