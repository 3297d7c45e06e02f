#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/grid.hpp"
#include "shell/frame_parts.hpp"
#include "shell/layout.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

/// The keys and the palette reach every action from anywhere.
Workspaces workspaces_of_menu(std::string_view menu) {
    if (menu == "Pair") return outside_level;
    if (menu == "Debug" || menu == "Learn" || menu == "Level")
        return {menu == "Debug", menu == "Learn", menu == "Level"};
    return menu.empty() ? Workspaces{false, false, false} : Workspaces();
}

void draw_menu(Kit& kit, const Workbench& workbench, const Panels& panels, std::string_view menu) {
    const ActionGroup* previous = nullptr;
    for (const ActionGroup& group : workbench.actions.groups()) {
        if (group.menu != menu) continue;
        if (previous != nullptr && (previous->submenu.empty() || group.submenu.empty())) ImGui::Separator();
        previous = &group;
        if (!group.submenu.empty() && !ImGui::BeginMenu(std::string(group.submenu).c_str())) continue;
        for (const Action& item : group.actions) {
            kit.menu_item(workbench, item);
            for (const auto& [after, draw] : panels.menu_items) {
                if (after == item.id) draw(kit, workbench);
            }
        }
        if (!group.submenu.empty()) ImGui::EndMenu();
    }
    // Last, or a submenu under the pointer would open again with no menu around it.
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
}

void draw_menus(Kit& kit, const Workbench& workbench, const Panels& panels) {
    std::string_view drawn;
    for (const ActionGroup& group : workbench.actions.groups()) {
        if (!workspaces_of_menu(group.menu).has(workbench.view.workspace) ||
            std::exchange(drawn, group.menu) == group.menu ||
            !ImGui::BeginMenu(std::string(group.menu).c_str()))
            continue;
        draw_menu(kit, workbench, panels, group.menu);
        ImGui::EndMenu();
    }
}

void draw_workspace_switch(Kit& kit, const Workbench& workbench) {
    // In one place, though the menus before it change.
    const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
    const double place = is_phone_shaped(kit, screen) ? 0 : std::min(kit.px(560), screen.x - kit.px(190));
    Vec2 corner{std::max(pen().x, place), kit.px(3)};
    const Vec2 size{kit.px(60), ImGui::GetFrameHeight() - kit.px(6)};
    kit.fill({corner, corner + Vec2{3 * size.x, size.y}}, kit.palette.field, 5);
    for (const auto& [id, label] : {std::pair{"debug-workspace", "Debug"},
                                    {"learn-workspace", "Learn"},
                                    {"level-workspace", "Level"}}) {
        const Action& item = workbench.actions.at(id);
        const Bounds box{corner, corner + size};
        if (kit.link(id, box, {}, {})) kit.send(item);
        const bool is_on = item.is_on(workbench);
        if (is_on) kit.fill(box, kit.palette.a.faded(0.26), 5);
        if (is_on) kit.outline(box, kit.palette.a.faded(0.7), 5);
        kit.write_in(box, label, Face::small, is_on ? kit.palette.text : kit.palette.muted, 0.5);
        kit.tooltip(item.hint, item.shortcut());
        corner.x += size.x;
    }
}

/// A small window for each pane, with that pane filled in while it is shown. Returns their left edge.
double draw_fold_buttons(Kit& kit, const Workbench& workbench, double right) {
    for (const auto& [id, pane] :
         {std::pair{"right-pane", Pane::right}, {"bottom-pane", Pane::bottom}, {"left-pane", Pane::left}}) {
        const Action& item = workbench.actions.at(id);
        if (!item.is_available(workbench)) continue;
        const Bounds box{{right - kit.px(26), kit.px(2)}, {right, ImGui::GetFrameHeight() - kit.px(2)}};
        if (kit.link(id, box, {}, {})) kit.send(item);
        const Vec2 middle{std::round(centre_of(box).x), std::round(centre_of(box).y)};
        const Bounds frame{middle - Vec2{kit.px(8), kit.px(6)}, middle + Vec2{kit.px(8), kit.px(6)}};
        Bounds part = frame;
        if (pane == Pane::left) part.max.x = frame.min.x + kit.px(6);
        if (pane == Pane::right) part.min.x = frame.max.x - kit.px(6);
        if (pane == Pane::bottom) part.min.y = frame.max.y - kit.px(5);
        kit.outline(frame, kit.palette.muted, 1);
        item.is_on(workbench) ? kit.fill(part, kit.palette.muted) : kit.outline(part, kit.palette.muted, 0);
        kit.tooltip(item.hint, item.shortcut());
        right = box.min.x;
    }
    return right;
}

}  // namespace

void draw_menu_bar(Kit& kit, const Workbench& workbench, const Panels& panels) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui({kit.px(15), kit.px(9)}));
    if (ImGui::BeginMenuBar()) {
        if (!is_phone_shaped(kit, from_imgui(ImGui::GetIO().DisplaySize))) {
            draw_menus(kit, workbench, panels);
        } else if (ImGui::BeginMenu("Menu")) {
            draw_menus(kit, workbench, panels);
            ImGui::EndMenu();
        }
        draw_workspace_switch(kit, workbench);
        for (const Panels::Part& part : panels.menu_bar) {
            if (part.is_shown(workbench)) part.draw(kit, workbench);
        }
        Bounds rest{{last_item().max.x + kit.px(12), 0},
                    {ImGui::GetIO().DisplaySize.x - kit.px(8), ImGui::GetFrameHeight()}};
        if (rest.max.x - rest.min.x > kit.px(78))
            rest.max.x = draw_fold_buttons(kit, workbench, rest.max.x) - kit.px(10);
        if (workbench.document.is_modified() && !workbench.staging)
            rest.max.x -= kit.write_in(rest, "  • unsaved", Face::small, kit.palette.muted, 1);
        kit.write_in(rest, document_name(workbench), Face::small, kit.palette.muted, 1);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
}

void draw_toolbar(Kit& kit, const Workbench& workbench, const Panels& panels, const Bounds& area) {
    // What does not fit goes to a second row, if the layout gave one, and else is left to the menus.
    double top = std::round(area.min.y + kit.px(7));
    const auto start_row = [&] {
        move_pen({area.min.x + kit.px(12), top});
        Kit::reserve({0, kit.px(28)});
    };
    const auto has_room = [&](double gap, double points) {
        ImGui::SameLine(0, static_cast<float>(kit.px(gap)));
        if (room().x >= kit.px(points)) return true;
        top += std::round(kit.px(34));
        if (top + kit.px(28) > area.max.y) return false;
        start_row();
        ImGui::SameLine(0, 0);
        return true;
    };
    start_row();
    bool is_first = true;
    for (const Panels::ToolbarItem& item : panels.toolbar) {
        if (!item.part.is_shown(workbench)) continue;
        if (!has_room(std::exchange(is_first, false) ? 0 : item.gap, item.width)) return;
        item.part.draw(kit, workbench);
    }
}

void draw_status_bar(Kit& kit, const Workbench& workbench, const Bounds& area) {
    kit.fill(area, kit.palette.bar);
    const ContactSet& world = workbench.document.world();
    std::string figures = fmt::format(
        "zoom {}   {}   {}", zoom_text(workbench.camera), counted(workbench.document.scene().size(), "shape"),
        workbench.hides_verdict()
            ? ""
            : (world.has_all_pairs() ? "" : "showing the first ") + counted(world.pair_count(), "contact"));
    if (workbench.settings.show_frame_time)
        figures += fmt::format("   frame {:.1f} ms", kit.last_frame_seconds * 1000);
    if (workbench.input.pointer) {
        const DoubleDoubleVec place = workbench.camera.to_scene(workbench.input.pointer->pixel);
        figures = fmt::format("x {}  y {}   {}", coordinate_text(place.x, workbench.camera),
                              coordinate_text(place.y, workbench.camera), figures);
    }
    Bounds line{area.min + Vec2{kit.px(12), 0}, area.max - Vec2{kit.px(12), 0}};
    if (!is_phone_shaped(kit, area.max))
        line.max.x -= kit.write_in(line, figures, Face::mono_small, kit.palette.muted, 1) + kit.px(20);

    const bool has_news = !workbench.notice.text.empty() && !workbench.notice.is_warning;
    kit.write_in(line, has_news ? workbench.notice.text : current_hint(workbench).text, Face::small,
                 has_news ? kit.palette.text : kit.palette.muted);
}

}  // namespace graze
