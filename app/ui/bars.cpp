#include <fmt/core.h>

#include "canvas/grid.hpp"
#include "editor/edit_commands.hpp"
#include "editor/file_commands.hpp"
#include "editor/view_commands.hpp"
#include "numeric/number_text.hpp"
#include "scene/text.hpp"
#include "ui/panels.hpp"

namespace graze {
namespace {

void draw_menu_item(Kit& kit, const Editor& editor, const Action& item) {
    std::string label(item.label);
    if (item.id == "undo") label.append(" ").append(folded(editor.document.undo_label()));
    if (item.id == "redo") label.append(" ").append(folded(editor.document.redo_label()));
    if (ImGui::MenuItem(label.c_str(), item.shortcut().c_str(), item.is_on && item.is_on(editor),
                        item.is_available(editor))) {
        kit.send(item);
    }
    kit.tooltip(item.hint);
}

void draw_recent_files(Kit& kit, const Editor& editor) {
    if (!ImGui::BeginMenu("Open recent", !editor.settings.recent_files.empty())) return;
    for (const std::string& path : editor.settings.recent_files) {
        ImGui::PushID(&path);
        const std::size_t slash = path.rfind('/') + 1;
        const double width = kit.px(400);
        if (ImGui::Selectable("##file", false, 0, to_imgui({width, 0})))
            kit.send([path](Editor& e) { open_file(e, path); });
        Bounds row = last_item();
        row.min.x += kit.px(6);
        row.min.x +=
            kit.write_in(row, printable(path.substr(slash)), Face::body, kit.palette.text) + kit.px(12);
        kit.write_in(row, printable(path.substr(0, slash)), Face::small, kit.palette.muted);
        kit.tooltip(printable(path));
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void draw_menu(Kit& kit, const Editor& editor, std::string_view menu) {
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
    const ActionGroup* previous = nullptr;
    for (const ActionGroup& group : action_groups()) {
        if (group.menu != menu) continue;
        if (previous != nullptr && previous->submenu.empty()) ImGui::Separator();
        previous = &group;
        if (!group.submenu.empty() && !ImGui::BeginMenu(std::string(group.submenu).c_str())) continue;
        for (const Action& item : group.actions) {
            draw_menu_item(kit, editor, item);
            if (item.id == "open") draw_recent_files(kit, editor);
        }
        if (!group.submenu.empty()) ImGui::EndMenu();
    }
}

/// A toolbar button for a switch. A tool shows its key; a setting shows a tick while it is on.
void draw_switch(Kit& kit, const Editor& editor, std::string_view id, bool is_tool) {
    const Action& item = action(id);
    const bool on = item.is_on(editor);
    const std::string key = is_tool ? item.shortcut() : "";
    const double lead = kit.px(is_tool ? 12 : 28);
    const double width = lead + kit.measure(item.label, Face::body).x + kit.px(is_tool ? 30 : 8);
    if (width > room().x) return;

    if (ImGui::InvisibleButton(std::string(id).c_str(), to_imgui({width, kit.px(28)}))) kit.send(item);
    const Bounds box = last_item();
    const Palette& palette = kit.palette;
    if (is_tool && on) {
        kit.fill(box, palette.a.faded(0.26), 5);
        kit.outline(box, palette.a.faded(0.7), 5);
    } else if (is_tool || ImGui::IsItemHovered()) {
        kit.fill(box, is_tool && ImGui::IsItemHovered() ? palette.hover : palette.raised, 5);
    }
    if (!is_tool) {
        const Vec2 corner = box.min + Vec2{kit.px(7), kit.px(7)};
        const Bounds tick{corner, corner + Vec2{kit.px(14), kit.px(14)}};
        if (on) kit.write_in({box.min, {box.min.x + lead, box.max.y}}, "✓", Face::strong, palette.good, 0.5);
        if (!on) kit.outline(tick, palette.muted, 3);
    }
    kit.write_in({{box.min.x + lead, box.min.y}, box.max}, item.label, Face::body,
                 on || is_tool ? palette.text : palette.muted);
    kit.write_in({box.min, {box.max.x - kit.px(11), box.max.y}}, key, Face::body, palette.muted, 1);
    kit.tooltip(item.hint, item.shortcut());
    ImGui::SameLine();
}

}  // namespace

void draw_menu_bar(Kit& kit, const Editor& editor) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui({kit.px(18), kit.px(9)}));
    if (ImGui::BeginMenuBar()) {
        std::string_view drawn;
        for (const ActionGroup& group : action_groups()) {
            if (std::exchange(drawn, group.menu) == group.menu ||
                !ImGui::BeginMenu(std::string(group.menu).c_str()))
                continue;
            draw_menu(kit, editor, group.menu);
            ImGui::EndMenu();
        }
        const Bounds rest{{pen().x, 0}, {ImGui::GetIO().DisplaySize.x - kit.px(14), ImGui::GetFrameHeight()}};
        kit.write_in(rest, document_name(editor) + (editor.document.is_modified() ? "  • unsaved" : ""),
                     Face::small, kit.palette.muted, 1);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
}

void draw_toolbar(Kit& kit, TextFields& fields, const Editor& editor, const Bounds& area) {
    move_pen({area.min.x + kit.px(12), std::round((area.min.y + area.max.y - kit.px(28)) / 2)});
    for (const char* tool : {"select", "point", "rect", "circle"}) draw_switch(kit, editor, tool, true);
    ImGui::SameLine(0, static_cast<float>(kit.px(22)));
    draw_switch(kit, editor, "snap-grid", false);

    const std::string grid = full_text(editor.settings.grid_size);
    const double width = std::max(kit.px(44), kit.measure(grid, Face::mono_small).x + kit.px(16));
    ImGui::SameLine(0, 0);
    if (width < room().x) {
        fields.field(kit, "##grid", grid, {width, Face::mono_small}, set_grid_size);
        kit.tooltip("The grid size, in scene units");
    }
    ImGui::SameLine(0, static_cast<float>(kit.px(14)));
    for (const char* setting : {"snap-contact", "construction", "names"})
        draw_switch(kit, editor, setting, false);
    ImGui::NewLine();
}

void draw_status_bar(Kit& kit, const Editor& editor, const Bounds& area) {
    kit.fill(area, kit.palette.bar);
    const World& world = editor.document.world();
    std::string figures =
        fmt::format("zoom {}   {}   {}", zoom_text(editor.camera),
                    counted(editor.document.scene().size(), "shape"), counted(world.pair_count(), "contact"));
    if (editor.pointer) {
        const WideVec place = editor.camera.to_scene(editor.pointer->pixel);
        figures = fmt::format("x {}  y {}   {}", coordinate_text(place.x, editor.camera),
                              coordinate_text(place.y, editor.camera), figures);
    }
    Bounds line{area.min + Vec2{kit.px(12), 0}, area.max - Vec2{kit.px(12), 0}};
    line.max.x -= kit.write_in(line, figures, Face::mono_small, kit.palette.muted, 1) + kit.px(20);

    const bool has_news = !editor.notice.text.empty() && !editor.notice.is_warning;
    kit.write_in(line, has_news ? editor.notice.text : status_hint(editor), Face::small,
                 has_news ? kit.palette.text : kit.palette.muted);
}

}  // namespace graze
