#include "features/edit/edit_feature.hpp"
#include "features/edit/selection_commands.hpp"
#include "features/edit/shape_commands.hpp"
#include "workbench/edit_commands.hpp"

namespace graze {
namespace {

bool has_shape_or_annotation(const Workbench& workbench) {
    return has_selection(workbench) || selected_annotation(workbench) != nullptr;
}

Action item_flag(std::string_view id, std::string_view label, Shortcut key, std::string_view hint,
                 bool Item::*flag) {
    return {id,
            label,
            {key},
            hint,
            [flag](Workbench& w) { toggle_flag(w, w.document.selection().ids(), flag); },
            has_selection};
}

ActionGroup nudges(std::string_view title, Modifiers modifiers, Nudge size) {
    const auto nudge = [&](std::string_view label, Key key, Vec2 direction) {
        return repeating({{},
                          label,
                          {{key, modifiers}},
                          "Move the selection one step",
                          [direction, size](Workbench& w) {
                              const Vec2 way{direction.x, direction.y * w.downwards()};
                              if (has_selection(w)) return nudge_selection(w, way, size);
                              nudge_annotation(
                                  w, way * (size == Nudge::grid ? w.scene_settings().grid_size : 1));
                          },
                          size == Nudge::ulp ? has_selection : has_shape_or_annotation});
    };
    return {"Edit",
            {nudge("Left", Key::left, {-1, 0}), nudge("Right", Key::right, {1, 0}),
             nudge("Up", Key::up, {0, -1}), nudge("Down", Key::down, {0, 1})},
            title};
}

void travel(Workbench& workbench, bool back) {
    workbench.say(back ? "Undid: " + workbench.document.undo_label()
                       : "Redid: " + workbench.document.redo_label());
    // Its place may now be another's.
    workbench.feature<EditFeature>().annotating.selected.reset();
    back ? workbench.document.undo() : workbench.document.redo();
}

void start_renaming(Workbench& workbench) {
    if (selected_annotation(workbench) != nullptr) return ask_for_annotation_text(workbench);
    if (workbench.view.workspace == Workspace::learn && workbench.staging)
        return workbench.say("A lesson's shapes keep their names.");
    if (workbench.view.workspace == Workspace::level) {
        show_column_tab(workbench, "shape-list");
    } else {
        show_workspace(workbench, Workspace::debug);
        workbench.view.fold(Pane::left, false);
    }
    workbench.feature<EditFeature>().renaming = workbench.document.selection().ids().front();
}

void step_back(Workbench& workbench) {
    workbench.feature<EditFeature>().sketch.clear();
    workbench.feature<EditFeature>().annotating.selected.reset();
    if (std::exchange(workbench.view.tool, select_tool) == select_tool) workbench.document.select({});
}

void add_history_and_clipboard(ActionTable& actions) {
    actions.add({"Edit",
                 {repeating({"undo",
                             "Undo",
                             {ctrl('Z')},
                             "Take back the last edit",
                             [](Workbench& w) { travel(w, true); },
                             [](const Workbench& w) { return !w.document.undo_label().empty(); }}),
                  repeating({"redo",
                             "Redo",
                             {ctrl_shift('Z'), ctrl('Y')},
                             "Make the undone edit again",
                             [](Workbench& w) { travel(w, false); },
                             [](const Workbench& w) { return !w.document.redo_label().empty(); }})}});
    actions.add({"Edit",
                 {{"cut",
                   "Cut",
                   {ctrl('X')},
                   "Copy the selection as JSON, then delete it",
                   cut_selection,
                   has_selection},
                  {"copy",
                   "Copy",
                   {ctrl('C')},
                   "Copy the selection as JSON, ready for a bug report",
                   copy_selection,
                   has_selection},
                  {"paste",
                   "Paste",
                   {ctrl('V')},
                   "Add shapes from JSON: a scene, a list, one shape or a case",
                   paste},
                  {"duplicate",
                   "Duplicate",
                   {ctrl('D')},
                   "Copy the selection, a step down and to the right",
                   duplicate_selection,
                   has_selection},
                  {"delete",
                   "Delete",
                   {{Key::erase}, {Key::backspace}},
                   "Remove the selection, or the point that was last clicked",
                   delete_chosen,
                   [](const Workbench& w) {
                       return has_shape_or_annotation(w) || !w.feature<EditFeature>().sketch.empty();
                   }}}});
}

Action tool(std::string_view label, char key, std::string_view hint, Tool which) {
    const std::string_view id = tool_ids.at(static_cast<std::size_t>(which));
    return {id,
            label,
            {plain(key)},
            hint,
            [which](Workbench& w) { choose_tool(w, which); },
            nullptr,
            [id](const Workbench& w) { return w.view.tool == id; }};
}

void add_tool_actions(ActionTable& actions) {
    Action label = tool("Label or figure arrow", 'Y',
                        "Click to write a label on the figure, or drag to draw an arrow. Neither collides",
                        Tool::annotation);
    label.available = can_annotate;
    actions.add({"Scene",
                 {tool("Select", 'V', "Select, move and resize shapes", Tool::select),
                  tool("Point", 'P', "Place a point", Tool::point),
                  tool("Rect", 'R', "Draw a rectangle from corner to corner", Tool::rect),
                  tool("Circle", 'C', "Draw a circle from its centre", Tool::circle),
                  tool("Segment", 'S', "Draw a line from end to end", Tool::segment),
                  tool("Capsule", 'U', "Draw a capsule along its spine", Tool::capsule),
                  tool("Polygon", 'G', "Click the corners of a polygon, concave or not", Tool::polygon),
                  tool("Polyline", 'L', "Click the points of an open chain", Tool::polyline),
                  tool("Turned rect", 'B', "Draw a box along its top edge", Tool::turned_rect),
                  tool("Ellipse", 'E', "Draw an ellipse from its centre", Tool::ellipse),
                  tool("Arrow", 'A', "Drag a path for a shape to be swept along", Tool::arrow),
                  label,
                  {"finish",
                   "Finish the shape",
                   {{Key::enter}},
                   "End the polygon or polyline that is being drawn",
                   finish_sketch,
                   [](const Workbench& w) { return !w.feature<EditFeature>().sketch.empty(); }}}});
    actions.add(
        {"Scene",
         {setting("snap-grid", "Snap to grid", shift('G'),
                  "Dragged shapes land on the grid. Hold Ctrl to drag freely", &SceneSettings::snap_to_grid),
          setting("snap-contact", "Snap to contact", shift('T'),
                  "A shape dragged near another lands exactly touching it",
                  &SceneSettings::snap_to_contact)}});
}

}  // namespace

void EditFeature::add_actions(ActionTable& actions) const {
    add_tool_actions(actions);
    actions.add({"Level", {column_action("shape-list", "Shapes", '8', "The level's objects, by layer")}});
    add_history_and_clipboard(actions);
    actions.add({"Edit",
                 {{"select-all",
                   "Select all",
                   {ctrl('A')},
                   "Select every shape that is not hidden or locked",
                   select_all},
                  {"deselect",
                   "Deselect",
                   {{Key::escape}},
                   "Cancel a drag, leave a drawing tool, or clear the selection",
                   step_back}}});
    actions.add({"Edit",
                 {{"rename",
                   "Rename",
                   {{Key::f2}},
                   "Type a new name in the shape list, or new text for a label or an arrow",
                   start_renaming,
                   has_shape_or_annotation},
                  item_flag("hide", "Hide or show", plain('H'),
                            "A hidden shape is not drawn and has no contacts", &Item::hidden),
                  item_flag("lock", "Lock or unlock", plain('K'),
                            "A locked shape cannot be picked, moved or deleted", &Item::locked)}});

    actions.add({"Edit",
                 {{"turn-right",
                   "Turn 15° right",
                   {shift('R')},
                   "Turn the selection clockwise about its middle",
                   [](Workbench& w) { turn_selection(w, 15 * w.downwards()); },
                   has_selection},
                  {"turn-left",
                   "Turn 15° left",
                   {shift('L')},
                   "Turn the selection anticlockwise about its middle",
                   [](Workbench& w) { turn_selection(w, -15 * w.downwards()); },
                   has_selection},
                  {"flip-x",
                   "Flip left to right",
                   {shift('H')},
                   "Mirror the selection about its middle",
                   [](Workbench& w) { flip_selection(w, Axis::x); },
                   has_selection},
                  {"flip-y",
                   "Flip top to bottom",
                   {shift('V')},
                   "Mirror the selection about its middle",
                   [](Workbench& w) { flip_selection(w, Axis::y); },
                   has_selection}}});
    actions.add(nudges("Nudge by 1", {}, Nudge::unit));
    actions.add(nudges("Nudge by the grid", {.shift = true}, Nudge::grid));
    actions.add(nudges("Nudge by 1 ulp", {.alt = true}, Nudge::ulp));
}

}  // namespace graze
