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
        if (previous != nullptr && (previous->submenu.empty() || group.submenu.empty())) ImGui::Separator();
        previous = &group;
        if (!group.submenu.empty() && !ImGui::BeginMenu(std::string(group.submenu).c_str())) continue;
        for (const Action& item : group.actions) {
            draw_menu_item(kit, editor, item);
            if (item.id == "open") draw_recent_files(kit, editor);
        }
        if (!group.submenu.empty()) ImGui::EndMenu();
    }
}

void draw_judge_choice(Kit& kit, const Editor& editor) {
    std::vector<std::string> ids{""};
    std::vector<std::string> names{"the exact core"};
    for (const Model* model : editor.bench.models()) {
        ids.push_back(model->id);
        names.push_back(printable(model->name));
    }
    const Model* judge = editor.bench.judge();
    const std::string current = "Highlight by " + (judge != nullptr ? printable(judge->name) : names.front());
    if (const auto chosen = kit.choice(
            "judge", current, names,
            "Light up pairs as an engine, or your formula, sees them, and flag where it is wrong")) {
        kit.send([id = ids[*chosen]](Editor& e) { e.bench.judge_id = id; });
    }
}

}  // namespace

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
    // What does not fit is left to the menus, from the right.
    const auto has_room = [&](double gap, double points) {
        ImGui::SameLine(0, static_cast<float>(kit.px(gap)));
        return room().x >= kit.px(points);
    };
    move_pen({area.min.x + kit.px(12), std::round((area.min.y + area.max.y - kit.px(28)) / 2)});
    Kit::reserve({0, kit.px(28)});
    for (const char* id : {"select", "point", "rect", "circle"}) {
        const Action& tool = action(id);
        if (!has_room(tool.id == "select" ? 0 : 6, 90)) return;
        if (kit.toggle(tool.label, tool.is_on(editor), tool.shortcut())) kit.send(tool);
        kit.tooltip(tool.hint, tool.shortcut());
    }
    if (!has_room(22, 170)) return;
    kit.action_toggle(editor, "snap-grid");
    ImGui::SameLine(0, 0);
    const std::string grid = full_text(editor.settings.grid_size);
    fields.field(kit, "##grid", grid,
                 {std::max(kit.px(44), kit.measure(grid, Face::mono_small).x + kit.px(18)), Face::mono_small},
                 set_grid_size);
    kit.tooltip("The grid size, in scene units");
    for (const char* setting : {"snap-contact", "construction", "names"}) {
        if (!has_room(8, 145)) return;
        kit.action_toggle(editor, setting);
    }
    if (has_room(16, 270)) draw_judge_choice(kit, editor);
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
