#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "canvas/grid.hpp"
#include "editor/edit_commands.hpp"
#include "editor/file_commands.hpp"
#include "editor/lesson_commands.hpp"
#include "editor/view_commands.hpp"
#include "numeric/number_text.hpp"
#include "ui/icons.hpp"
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
    // Last, or a submenu under the pointer would open again with no menu around it.
    if (kit.pressed(Key::escape)) ImGui::CloseCurrentPopup();
}

/// In the menu bar, where it is in nobody's way.
void draw_course_offer(Kit& kit) {
    const std::string_view offer = "New to collisions? Take the course";
    const Vec2 corner{pen().x + kit.px(10), kit.px(3)};
    const Bounds pill{
        corner,
        {corner.x + kit.measure(offer, Face::small).x + kit.px(24), ImGui::GetFrameHeight() - kit.px(3)}};
    const Bounds close{{pill.max.x, pill.min.y}, pill.max + Vec2{kit.px(24), 0}};
    if (close.max.x > ImGui::GetIO().DisplaySize.x - kit.px(160)) return;
    kit.fill({pill.min, close.max}, kit.palette.a.faded(0.16), 5);
    if (kit.link("offer", pill, offer, kit.palette.a)) kit.send(action("course"));
    kit.tooltip("Short lessons, done on this canvas. Your scene waits as it is");
    if (kit.link("no thanks", close, "×", kit.palette.muted))
        kit.send([](Editor& e) { e.settings.offers_course = false; });
    kit.tooltip("No thanks. The course stays in the Learn menu");
}

void draw_tool(Kit& kit, const Editor& editor, const Action& item, Tool tool) {
    if (ImGui::InvisibleButton(std::string(item.id).c_str(), to_imgui({kit.px(43), kit.px(28)})))
        kit.send(item);
    const Bounds box = last_item();
    const bool on = item.is_on(editor);
    kit.fill(box,
             on                       ? kit.palette.a.faded(0.26)
             : ImGui::IsItemHovered() ? kit.palette.hover
                                      : kit.palette.raised,
             5);
    if (on) kit.outline(box, kit.palette.a.faded(0.7), 5);
    draw_tool_icon(kit, {box.min.x + kit.px(14), centre_of(box).y}, tool, kit.palette.text);
    kit.write_in({{box.min.x + kit.px(24), box.min.y}, box.max - Vec2{kit.px(4), 0}}, item.shortcut(),
                 Face::small, kit.palette.muted, 0.5);
    kit.tooltip(fmt::format("{}\n{}", item.label, item.hint), item.shortcut());
}

void draw_overlay_choice(Kit& kit, const Editor& editor) {
    std::vector<std::string> names{"No overlay"};
    for (const std::string_view id : overlay_ids) names.emplace_back(action(id).label);
    const std::string current = editor.overlay_kind == OverlayKind::none
                                    ? "Overlay"
                                    : names.at(static_cast<std::size_t>(editor.overlay_kind));
    if (const auto chosen = kit.choice("overlay", current, names,
                                       "Draw one idea of collision geometry on the pair. Keys 1 to 5")) {
        kit.send([kind = static_cast<OverlayKind>(*chosen)](Editor& e) { e.overlay_kind = kind; });
    }
}

void draw_level_choice(Kit& kit, const Level& level) {
    std::vector<std::string> names;
    names.reserve(level.level_names.size());
    for (const std::string& name : level.level_names) names.push_back(printable(name));
    if (const auto chosen =
            kit.choice("level", printable(level.level_name), names, "Open another level of this project")) {
        kit.send([name = level.level_names[*chosen]](Editor& e) { open_level(e, name); });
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
        if (editor.settings.offers_course) draw_course_offer(kit);
        Bounds rest{{pen().x, 0}, {ImGui::GetIO().DisplaySize.x - kit.px(14), ImGui::GetFrameHeight()}};
        if (editor.document.is_modified() && !editor.lesson)
            rest.max.x -= kit.write_in(rest, "  • unsaved", Face::small, kit.palette.muted, 1);
        kit.write_in(rest, document_name(editor), Face::small, kit.palette.muted, 1);
        ImGui::EndMenuBar();
    }
    ImGui::PopStyleVar();
}

void draw_toolbar(Kit& kit, TextFields& fields, const Editor& editor, const Bounds& area) {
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
    for (std::size_t index = 0; index < tool_ids.size(); ++index) {
        if (!has_room(index == 0 ? 0 : 3, 50)) return;
        draw_tool(kit, editor, action(tool_ids.at(index)), static_cast<Tool>(index));
    }
    if (const Level* level = editor.document.level().get();
        level != nullptr && level->level_names.size() > 1) {
        if (!has_room(12, 200)) return;
        draw_level_choice(kit, *level);
    }
    if (!has_room(12, 170)) return;
    kit.action_toggle(editor, "snap-grid");
    ImGui::SameLine(0, 0);
    const std::string grid = full_text(editor.settings.grid_size);
    fields.field(kit, "##grid", grid,
                 {std::max(kit.px(44), kit.measure(grid, Face::mono_small).x + kit.px(18)), Face::mono_small},
                 set_grid_size);
    kit.tooltip("The grid size, in scene units");
    if (!has_room(6, 145)) return;
    kit.action_toggle(editor, "snap-contact");
    if (!has_room(10, editor.overlay_kind == OverlayKind::none ? 100 : 200)) return;
    draw_overlay_choice(kit, editor);
    if (has_room(6, 220)) draw_judge_choice(kit, editor);
}

void draw_status_bar(Kit& kit, const Editor& editor, const Bounds& area) {
    kit.fill(area, kit.palette.bar);
    const ContactSet& world = editor.document.world();
    std::string figures = fmt::format(
        "zoom {}   {}   {}", zoom_text(editor.camera), counted(editor.document.scene().size(), "shape"),
        hides_verdict(editor)
            ? ""
            : (world.has_all_pairs() ? "" : "showing the first ") + counted(world.pair_count(), "contact"));
    if (editor.settings.show_frame_time)
        figures += fmt::format("   frame {:.1f} ms", kit.last_frame_seconds * 1000);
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
