#include "features/levels/levels_feature.hpp"

#include <fmt/format.h>

#include "canvas/outline.hpp"
#include "features/levels/finding_commands.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/paint_findings.hpp"
#include "features/levels/painting.hpp"
#include "levels/cell_edits.hpp"
#include "levels/godot/sharing.hpp"
#include "scene/roles.hpp"

namespace graze {

namespace {

void show_level(Workbench& workbench, const Level& level) {
    show_column_tab(workbench, findings_panel);
    workbench.scene_settings().grid_size = 1;
    if (level.warnings.empty()) return;
    workbench.warn(fmt::format("{}{}", level.warnings.front().cause,
                               level.warnings.size() > 1
                                   ? fmt::format(", and {} more: see Layers.", level.warnings.size() - 1)
                                   : "."));
}

}  // namespace

void LevelsFeature::add_file_kinds(std::vector<FileKind>& kinds) const {
    kinds.push_back({{picture_endings.begin(), picture_endings.end()}, open_picture});
}

void LevelsFeature::document_replaced(Workbench& workbench) {
    const Level* level = workbench.document.level().get();
    linter = Linter(level != nullptr ? level->notes() : LevelNotes());
    choose_first_brush(workbench);
    if (level != nullptr) show_level(workbench, *level);
    Backdrop& backdrop = workbench.view.backdrop;
    if (backdrop.picture(workbench.document.scene().setup()) == nullptr && !backdrop.problem().empty())
        workbench.warn("The picture is left out. " + backdrop.problem());
}

void LevelsFeature::edited(Workbench& workbench, const Scene& before) {
    const Scene& scene = workbench.document.scene();
    if (scene.level_edits().painted == before.level_edits().painted) {
        mention_tile_edit(workbench, before);
        const Level* level = workbench.document.level().get();
        if (level != nullptr && level->godot && workbench.notice.caution.empty() && !scene.playhead())
            workbench.notice.caution = godot::edit_caution(*level, before, scene);
        return;
    }
    workbench.notice.caution =
        workbench.document.level() ? stale_art_warning(*workbench.document.level(), scene) : "";
}

std::unique_ptr<Gesture> LevelsFeature::gesture_at(Workbench& workbench, const Pointer& pointer) {
    return is_painting(workbench) ? start_stroke(workbench, pointer) : nullptr;
}

WakeIn LevelsFeature::tick(Workbench& workbench, double /*seconds*/) {
    return advance_lint(workbench) ? WakeIn(0) : WakeIn();
}

void LevelsFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    view.group_colour = [&workbench](std::uint32_t group) {
        return layer_colour(workbench, workbench.document.layers().row_of_group(group).name);
    };
    // A frame's boxes go by their kinds, and not by roles.
    if (workbench.view.workspace != Workspace::level || !view.isolated.empty() || view.scene.playhead())
        return;

    view.judged = nullptr;
    view.marks_only_selected = true;
    view.show_grid = view.art == nullptr;
    // A trigger is not filled, and may be as large as a room.
    view.keeps_names_out = [&scene = view.scene, &camera = view.camera](ShapeId id) {
        const Bounds box = screen_box(scene.at(id).shape, camera);
        return role_of(scene.at(id), scene.setup()) != Role::trigger ||
               box.max.x - box.min.x < camera.size.x / 2;
    };
    view.under_shapes.emplace(view.under_shapes.begin(),
                              [this](Painter& painter) { role_map_.paint(painter); });
    view.insets = [this](Painter& painter) {
        role_map_.update(painter.view);
        return role_map_.legend(painter);
    };
    if (is_painting(workbench))
        view.over_shapes.emplace_back(
            [&workbench](Painter& painter) { paint_brush_cell(painter, workbench); });
    if (workbench.view.shows_column_tab(findings_panel) && !workbench.playback)
        view.pins.emplace_back(
            [&workbench](Painter& painter) { paint_findings(painter, listed_findings(workbench)); });
}

void LevelsFeature::make_room(const Workbench& workbench, Clearance& clearance) const {
    if (workbench.view.workspace != Workspace::level) return;
    clearance.legend = 30;
    clearance.whole_zoom = 1.22;
}

void LevelsFeature::suggest(const Workbench& workbench, Hint& hint) const {
    if (is_painting(workbench))
        hint = {
            "Click or drag over cells · Shift-drag fills a box · Alt-click takes up a cell's tile or value · "
            "Esc goes back to Select",
            Cursor::cross};
    if (workbench.view.workspace != Workspace::level || workbench.playback ||
        workbench.view.tool != select_tool)
        return;
    if (workbench.document.selection().empty())
        hint.text =
            "Click a hitbox to see its role and edit it · Right-drag pans · Wheel zooms · Home shows the "
            "whole level";
    if (hint.cursor == Cursor::arrow && workbench.document.selection().size() == 1 &&
        workbench.document.level() && workbench.document.level()->godot)
        hint.text = "Shift-click another shape to see why the two do or don't collide in Godot";
}

}  // namespace graze
