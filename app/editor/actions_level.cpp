#include "editor/action_table.hpp"
#include "editor/bulk_commands.hpp"
#include "editor/level_commands.hpp"

namespace graze::table {

namespace {

bool has_several(const Editor& e) { return e.document.selection().size() > 1; }
bool has_picture(const Editor& e) { return !e.document.scene().setup().image.empty(); }

void add_level_panels(std::vector<ActionGroup>& groups) {
    groups.push_back({"Level",
                      {panel("findings", "Findings", '5',
                             "Cracks, steps, overlaps and other faults in the hitboxes", Panel::findings),
                       panel("layers", "Layers", '6',
                             "Colours, solids and triggers, and which layers collide", Panel::layers)}});
}

}  // namespace

void add_level_actions(std::vector<ActionGroup>& groups) {
    add_level_panels(groups);
    groups.push_back({"Level",
                      {{"grow",
                        "Grow",
                        {},
                        "Move each selected outline out by the amount in the inspector",
                        [](Editor& e) { grow_selection(e, e.settings.grow_by); },
                        has_selection},
                       {"shrink",
                        "Shrink",
                        {},
                        "Move each selected outline in by the amount in the inspector",
                        [](Editor& e) { grow_selection(e, -e.settings.grow_by); },
                        has_selection},
                       {"round-pixel",
                        "Round to pixels",
                        {},
                        "Put every edge and point of the selection on a whole number",
                        [](Editor& e) { round_selection(e, 1); },
                        has_selection},
                       {"round-grid",
                        "Round to the grid",
                        {},
                        "Put every edge and point of the selection on the grid",
                        [](Editor& e) { round_selection(e, e.settings.grid_size); },
                        has_selection}}});

    const auto align = [&](std::string_view id, std::string_view label, Axis axis, double part) {
        return Action{id,
                      label,
                      {},
                      "Line the selected shapes up",
                      [axis, part](Editor& e) {
                          align_selection(e, axis, axis == Axis::y && e.y_runs_up() ? 1 - part : part);
                      },
                      has_several};
    };
    groups.push_back(
        {"Level",
         {align("align-left", "Left edges", Axis::x, 0),
          align("align-centre", "Centres, across", Axis::x, 0.5),
          align("align-right", "Right edges", Axis::x, 1), align("align-top", "Tops", Axis::y, 0),
          align("align-middle", "Middles, up and down", Axis::y, 0.5),
          align("align-bottom", "Bottoms", Axis::y, 1)},
         "Align"});
    groups.push_back({"Level",
                      {{"merge-rects",
                        "Merge into rects",
                        {},
                        "Add a few seamless rects that cover the selected ones",
                        [](Editor& e) { merge_selection(e, false); },
                        has_several},
                       {"merge-outlines",
                        "Merge into outlines",
                        {},
                        "Add the outline of all that the selected rects and polygons cover",
                        [](Editor& e) { merge_selection(e, true); },
                        has_several},
                       {"copy-tile",
                        "Copy the first tile's shapes to the rest",
                        {},
                        "Select a tile's shape, then the tiles that should have the same",
                        copy_shapes_to_tiles,
                        can_copy_tile_shapes}}});

    const auto fit = [&](std::string_view label, FitKind kind) {
        return Action{
            {},
            label,
            {},
            "Around the opaque pixels under the selected shape or, with none selected, around them all",
            [kind](Editor& e) { fit_shape(e, kind); },
            has_picture};
    };
    groups.push_back(
        {"Level",
         {{"picture", "Put a picture behind…", {}, "A PNG or a JPEG, to draw hitboxes over", choose_picture},
          fit("Fit a rect to the picture", FitKind::rect),
          fit("Fit a circle to the picture", FitKind::circle),
          fit("Fit a polygon to the picture", FitKind::polygon),
          {"no-picture",
           "Remove the picture",
           {},
           "The file itself stays",
           [](Editor& e) {
               change_setup(e, "Remove the picture", [](Setup& setup) { setup.image.clear(); });
           },
           has_picture}}});
}

}  // namespace graze::table
