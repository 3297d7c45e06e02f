#include "features/help/command_palette.hpp"

#include "features/help/help_feature.hpp"

namespace graze {

void CommandPalette::draw(Kit& kit, const Workbench& workbench, bool just_opened) {
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const double width = std::min(kit.px(560), screen.x - kit.px(70));
    const double row_height = kit.px(28);
    if (just_opened) {
        query_.clear();
        kit.focus_next();
    }
    const std::string before = query_;
    kit.live_field("##query", query_,
                   {width, Face::body, {}, "Type a few letters; ↑ ↓ choose, and Enter runs"});
    const std::vector<FoundAction> found = search_actions(workbench, query_);
    if (just_opened || query_ != before) chosen_ = 0;
    if (kit.pressed(Key::down) && chosen_ + 1 < found.size()) ++chosen_;
    if (kit.pressed(Key::up) && chosen_ > 0) --chosen_;

    const auto close = [&kit] { kit.send([](Workbench& w) { w.dialogs.sheet = {}; }); };
    ImGui::BeginChild("found",
                      to_imgui({width, std::clamp(screen.y - kit.px(220), 2 * row_height, 10 * row_height)}));
    if (found.empty()) kit.paragraph("No command has those words.", Face::small, kit.palette.muted);
    if (kit.key || query_ != before) Kit::scroll_to_row(chosen_, row_height);
    Kit::rows(found.size(), row_height, [&](std::size_t index) {
        const auto [item, group] = found[index];
        if (ImGui::InvisibleButton("command", to_imgui({room().x, row_height}))) {
            close();
            kit.send(*item);
        }
        Bounds row = last_item();
        if (index == chosen_ || ImGui::IsItemHovered())
            kit.fill(row, index == chosen_ ? kit.palette.a.faded(0.17) : kit.palette.raised, 5);
        row = {row.min + Vec2{kit.px(8), 0}, row.max - Vec2{kit.px(8), 0}};
        row.max.x -= kit.write_in(row, item->shortcut(), Face::mono_small, kit.palette.muted, 1);
        row.min.x += kit.write_in(row, item->label, Face::body,
                                  item->is_available(workbench) ? kit.palette.text : kit.palette.muted) +
                     kit.px(12);
        kit.write_in(row, group->submenu.empty() ? group->menu : group->submenu, Face::small,
                     kit.palette.muted);
    });
    ImGui::EndChild();
    kit.write_in(Kit::reserve({width, kit.px(20)}), chosen_ < found.size() ? found[chosen_].action->hint : "",
                 Face::small, kit.palette.muted);

    const bool clicked_outside = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                                 !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                                         ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (kit.pressed(Key::escape) || kit.pressed(Key::enter) || (clicked_outside && !just_opened)) close();
    if (kit.pressed(Key::enter) && chosen_ < found.size()) kit.send(*found[chosen_].action);
}

}  // namespace graze
