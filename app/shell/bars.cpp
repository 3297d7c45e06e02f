#include <fmt/format.h>

#include "base/text.hpp"
#include "canvas/grid.hpp"
#include "shell/frame_parts.hpp"
#include "shell/layout.hpp"
#include "widgets/popups.hpp"
#include "workbench/showing.hpp"

namespace graze {
namespace {

constexpr double overflow_width = 54;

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
        const auto draw_items = [&] {
            for (const Action& item : group.actions) {
                kit.menu_item(workbench, item);
                for (const auto& [after, draw] : panels.menu_items) {
                    if (after == item.id) draw(kit, workbench);
                }
            }
        };
        group.submenu.empty() ? draw_items() : draw_submenu(group.submenu, true, draw_items);
    }
    // Last, or a submenu under the pointer would open again with no menu around it.
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
}

void draw_menus(Kit& kit, const Workbench& workbench, const Panels& panels) {
    std::string_view drawn;
    for (const ActionGroup& group : workbench.actions.groups()) {
        if (!workspaces_of_menu(group.menu).has(workbench.view.workspace) ||
            std::exchange(drawn, group.menu) == group.menu)
            continue;
        draw_submenu(group.menu, true, [&] { draw_menu(kit, workbench, panels, group.menu); });
    }
}

struct SwitchPart {
    const char* action;
    std::string_view label;
};

/// Buttons that are joined in a row, and lit while their action is on.
void draw_switch(Kit& kit, const Workbench& workbench, double left, const std::vector<SwitchPart>& parts,
                 double points_each) {
    Vec2 corner{left, kit.px(3)};
    const Vec2 size{kit.px(points_each), ImGui::GetFrameHeight() - kit.px(6)};
    kit.fill({corner, corner + Vec2{static_cast<double>(parts.size()) * size.x, size.y}}, kit.palette.field,
             5);
    for (const auto& [id, label] : parts) {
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

void draw_workspace_switch(Kit& kit, const Workbench& workbench, bool has_one_menu) {
    // In one place, though the menus before it change.
    const double place = has_one_menu ? 0 : kit.px(560);
    draw_switch(kit, workbench, std::max(pen().x, place),
                {{"debug-workspace", "Debug"}, {"learn-workspace", "Learn"}, {"level-workspace", "Level"}},
                60);
}

/// Where only one pane shows at a time, the others must be easy to find, so they go by name.
void draw_pane_switch(Kit& kit, const Workbench& workbench) {
    const Workspace workspace = workbench.view.workspace;
    std::vector<SwitchPart> parts;
    if (has_content(workbench, Pane::left))
        parts.push_back({"left-pane", workspace == Workspace::learn ? "Lesson" : "List"});
    if (has_content(workbench, Pane::bottom))
        parts.push_back({"bottom-pane", workbench.actions.at(workbench.view.panel).label});
    if (has_content(workbench, Pane::right))
        parts.push_back({"right-pane", workspace == Workspace::level ? "Sidebar" : "Inspector"});
    draw_switch(kit, workbench, last_item().max.x + kit.px(14), parts, 76);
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

/// A button that drops down the toolbar's items for which there was no room.
void draw_toolbar_overflow(Kit& kit, const Workbench& workbench,
                           std::span<const Panels::ToolbarItem* const> items) {
    if (kit.button("More", kit.px(overflow_width))) ImGui::OpenPopup("more");
    kit.tooltip("The rest of the toolbar");
    if (ImGui::IsPopupOpen("more"))
        ImGui::SetNextWindowPos(to_imgui(last_item().max + Vec2{0, kit.px(2)}), ImGuiCond_Always, {1, 0});
    if (!ImGui::BeginPopup("more", ImGuiWindowFlags_NoMove)) return;
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
    // A drop-down list narrows to the room that it finds.
    double widest = 0;
    for (const Panels::ToolbarItem* item : items) widest = std::max(widest, item->width);
    for (const Panels::ToolbarItem* item : items) item->part.draw(kit, workbench);
    Kit::reserve({kit.px(widest), 0});
    ImGui::EndPopup();
}

}  // namespace

void draw_menu_bar(Kit& kit, const Workbench& workbench, const Panels& panels) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui({kit.px(15), kit.px(9)}));
    if (ImGui::BeginMenuBar()) {
        const bool has_one_pane = workbench.view.has_one_pane;
        const bool has_one_menu =
            has_one_pane || is_phone_shaped(kit, from_imgui(ImGui::GetIO().DisplaySize));
        if (!has_one_menu) {
            draw_menus(kit, workbench, panels);
        } else if (ImGui::BeginMenu("Menu")) {
            draw_menus(kit, workbench, panels);
            ImGui::EndMenu();
        }
        draw_workspace_switch(kit, workbench, has_one_menu);
        const bool names_panes = has_one_pane && ImGui::GetIO().DisplaySize.x >= kit.px(500);
        if (names_panes) draw_pane_switch(kit, workbench);
        for (const Panels::Part& part : panels.menu_bar) {
            if (part.is_shown(workbench)) part.draw(kit, workbench);
        }
        Bounds rest{{last_item().max.x + kit.px(12), 0},
                    {ImGui::GetIO().DisplaySize.x - kit.px(8), ImGui::GetFrameHeight()}};
        if (!names_panes && rest.max.x - rest.min.x > kit.px(78))
            rest.max.x = draw_fold_buttons(kit, workbench, rest.max.x) - kit.px(10);
        if (workbench.document.is_modified() && !workbench.staging)
            rest.max.x -= kit.write_in(rest, "  • unsaved", Face::small, kit.palette.muted, 1);
        kit.write_in(rest, document_name(workbench), Face::small, kit.palette.muted, 1);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
}

void draw_toolbar(Kit& kit, const Workbench& workbench, const Panels& panels, const Bounds& area) {
    const std::vector<const Panels::ToolbarItem*> items = shown_toolbar_items(workbench, panels);
    double points_left = 0;
    for (const Panels::ToolbarItem* item : items) points_left += item->gap + item->width;
    // The layout gave a second row by this count, so going by it leaves no row empty.
    const std::size_t in_first_row = count_in_first_row(items, (area.max.x - area.min.x) / kit.scale);
    // What does not fit goes to a second row, if the layout gave one, and else behind a button.
    double top = std::round(area.min.y + kit.px(7));
    const auto start_row = [&] {
        move_pen({area.min.x + kit.px(12), top});
        Kit::reserve({0, kit.px(28)});
        ImGui::SameLine(0, 0);
    };
    start_row();
    for (auto next = items.begin(); next != items.end(); ++next) {
        const Panels::ToolbarItem& item = **next;
        if (next != items.begin()) ImGui::SameLine(0, static_cast<float>(kit.px(item.gap)));
        points_left -= item.gap + item.width;
        const bool is_last_row = top + kit.px(34 + 28) > area.max.y;
        const double after = is_last_row ? std::min(points_left, overflow_width + 16) : 0;
        if (room().x < kit.px(item.width + after) ||
            (!is_last_row && std::cmp_equal(next - items.begin(), in_first_row))) {
            if (is_last_row) return draw_toolbar_overflow(kit, workbench, {next, items.end()});
            top += kit.px(34);
            start_row();
        }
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
    const bool has_news = !workbench.notice.text.empty() && !workbench.notice.is_warning;
    const std::string_view text =
        has_news ? std::string_view(workbench.notice.text) : current_hint(workbench).text;
    // The figures give way to news, and in a small window to a hint too.
    const bool fits_both =
        kit.measure(text, Face::small).x + kit.measure(figures, Face::mono_small).x + kit.px(20) <=
        line.max.x - line.min.x;
    if (!is_phone_shaped(kit, area.max) && (fits_both || (!has_news && !workbench.view.has_one_pane)))
        line.max.x -= kit.write_in(line, figures, Face::mono_small, kit.palette.muted, 1) + kit.px(20);
    kit.write_in(line, text, Face::small, has_news ? kit.palette.text : kit.palette.muted);
}

}  // namespace graze
