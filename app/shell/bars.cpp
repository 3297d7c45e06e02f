#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/grid.hpp"
#include "shell/frame_parts.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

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

}  // namespace

void draw_menu_bar(Kit& kit, const Workbench& workbench, const Panels& panels) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui({kit.px(18), kit.px(9)}));
    if (ImGui::BeginMenuBar()) {
        std::string_view drawn;
        for (const ActionGroup& group : workbench.actions.groups()) {
            if (group.menu.empty() || std::exchange(drawn, group.menu) == group.menu ||
                !ImGui::BeginMenu(std::string(group.menu).c_str()))
                continue;
            draw_menu(kit, workbench, panels, group.menu);
            ImGui::EndMenu();
        }
        for (const Panels::Part& part : panels.menu_bar) {
            if (part.is_shown(workbench)) part.draw(kit, workbench);
        }
        Bounds rest{{pen().x, 0}, {ImGui::GetIO().DisplaySize.x - kit.px(14), ImGui::GetFrameHeight()}};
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
        const WideVec place = workbench.camera.to_scene(workbench.input.pointer->pixel);
        figures = fmt::format("x {}  y {}   {}", coordinate_text(place.x, workbench.camera),
                              coordinate_text(place.y, workbench.camera), figures);
    }
    Bounds line{area.min + Vec2{kit.px(12), 0}, area.max - Vec2{kit.px(12), 0}};
    line.max.x -= kit.write_in(line, figures, Face::mono_small, kit.palette.muted, 1) + kit.px(20);

    const bool has_news = !workbench.notice.text.empty() && !workbench.notice.is_warning;
    kit.write_in(line, has_news ? workbench.notice.text : current_hint(workbench).text, Face::small,
                 has_news ? kit.palette.text : kit.palette.muted);
}

}  // namespace graze
