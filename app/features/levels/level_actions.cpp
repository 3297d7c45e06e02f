#include "features/levels/bulk_commands.hpp"
#include "features/levels/finding_commands.hpp"
#include "features/levels/fit_commands.hpp"
#include "features/levels/level_commands.hpp"
#include "features/levels/levels_feature.hpp"
#include "features/levels/painting.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {

namespace {

bool has_several(const Workbench& w) { return w.document.selection().size() > 1; }
bool has_picture(const Workbench& w) { return !w.document.scene().setup().image.empty(); }

void add_level_panels(ActionTable& actions) {
    actions.add(
        {"Level",
         {column_action(findings_panel, "Findings", '5', "Cracks, steps and other faults in the hitboxes"),
          column_action(layers_panel, "Layers", '6', "Each layer's role, and which layers collide"),
          column_action(tiles_panel, "Tiles", '9', "Paint cells, and give tiles their collision shapes")}});
}

void add_tile_actions(ActionTable& actions) {
    const auto tool = [](std::string_view id, std::string_view label, Shortcut key, std::string_view hint) {
        return Action{id,
                      label,
                      {key},
                      hint,
                      [id](Workbench& w) { choose_brush_tool(w, id); },
                      has_cells,
                      [id](const Workbench& w) { return w.view.tool == id; }};
    };
    actions.add({"Level",
                 {tool(paint_tool, "Paint cells", plain('D'),
                       "Paint tiles or IntGrid values on the layer chosen in the Tiles panel"),
                  tool(erase_tool, "Erase cells", plain('Q'),
                       "Empty cells of the layer chosen in the Tiles panel")}});
    const auto fit = [](std::string_view id, std::string_view label, FitKind kind) {
        return Action{id,
                      label,
                      {},
                      "Give each chosen tile one shape, around its opaque pixels",
                      [kind](Workbench& w) { fit_chosen_tiles(w, kind); },
                      can_shape_tiles};
    };
    actions.add({"Level",
                 {{"tile-box",
                   "Whole box",
                   {},
                   "Give each chosen tile a rect of its full size",
                   box_chosen_tiles,
                   can_shape_tiles},
                  fit("tile-rect", "Fit a rect", FitKind::rect),
                  fit("tile-polygon", "Fit a polygon", FitKind::polygon),
                  {"tile-clear",
                   "No shapes",
                   {},
                   "Take the chosen tiles' collision shapes away",
                   clear_chosen_tiles,
                   can_shape_tiles}},
                 "Chosen tiles"});
}

void add_picture_actions(ActionTable& actions) {
    const auto fit = [&](std::string_view id, std::string_view label, FitKind kind) {
        return Action{id,
                      label,
                      {},
                      "Replace each selected shape with one around the opaque pixels under it",
                      [kind](Workbench& w) { fit_shape(w, kind); },
                      can_fit};
    };
    actions.add(
        {"Level",
         {{"picture", "Put a picture behind…", {}, "A PNG or a JPEG, to draw hitboxes over", choose_picture},
          fit("fit-rect", "Fit a rect to the art", FitKind::rect),
          fit("fit-circle", "Fit a circle to the art", FitKind::circle),
          fit("fit-polygon", "Fit a polygon to the art", FitKind::polygon),
          {"no-picture",
           "Remove the picture",
           {},
           "The file itself stays",
           [](Workbench& w) {
               change_setup(w, "Remove the picture", [](Setup& setup) { setup.image.clear(); });
           },
           has_picture}}});
}

}  // namespace

void LevelsFeature::add_actions(ActionTable& actions) const {
    add_level_panels(actions);
    actions.add({"Level",
                 {{"fix-all",
                   "Fix all",
                   {},
                   "Make the fix of every fault that has one, as one undo step. Notes are left alone",
                   fix_all_faults,
                   [](const Workbench& w) { return count_findings(w).fixable > 0; }}}});
    actions.add({"Level",
                 {{"grow",
                   "Grow",
                   {},
                   "Move each selected outline out by the amount in the inspector",
                   [](Workbench& w) { grow_selection(w, w.settings.grow_by); },
                   has_selection},
                  {"shrink",
                   "Shrink",
                   {},
                   "Move each selected outline in by the amount in the inspector",
                   [](Workbench& w) { grow_selection(w, -w.settings.grow_by); },
                   has_selection},
                  {"round-pixel",
                   "Round to pixels",
                   {},
                   "Put every edge and point of the selection on a whole number",
                   [](Workbench& w) { round_selection(w, 1); },
                   has_selection},
                  {"round-grid",
                   "Round to the grid",
                   {},
                   "Put every edge and point of the selection on the grid",
                   [](Workbench& w) { round_selection(w, w.scene_settings().grid_size); },
                   has_selection}}});

    const auto align = [&](std::string_view id, std::string_view label, Axis axis, double part) {
        return Action{id,
                      label,
                      {},
                      "Line the selected shapes up",
                      [axis, part](Workbench& w) {
                          align_selection(w, axis, axis == Axis::y && w.y_runs_up() ? 1 - part : part);
                      },
                      has_several};
    };
    actions.add({"Level",
                 {align("align-left", "Left edges", Axis::x, 0),
                  align("align-centre", "Centres, across", Axis::x, 0.5),
                  align("align-right", "Right edges", Axis::x, 1), align("align-top", "Tops", Axis::y, 0),
                  align("align-middle", "Middles, up and down", Axis::y, 0.5),
                  align("align-bottom", "Bottoms", Axis::y, 1)},
                 "Align"});
    actions.add({"Level",
                 {{"merge-rects",
                   "Merge into rects",
                   {},
                   "Add a few seamless rects that cover the selected ones",
                   [](Workbench& w) { merge_selection(w, false); },
                   has_several},
                  {"merge-outlines",
                   "Merge into outlines",
                   {},
                   "Add the outline of all that the selected rects and polygons cover",
                   [](Workbench& w) { merge_selection(w, true); },
                   has_several},
                  {"copy-tile",
                   "Copy the first tile's shapes to the rest",
                   {},
                   "Select a tile's shape, then the tiles that should have the same",
                   copy_shapes_to_tiles,
                   can_copy_tile_shapes},
                  {"only-this-one",
                   "Resize only this one",
                   {},
                   "Give a Godot shape a size of its own. Any others that followed it go back to theirs",
                   toggle_unshared,
                   can_unshare,
                   is_unshared}}});

    add_tile_actions(actions);
    add_picture_actions(actions);
}

}  // namespace graze
