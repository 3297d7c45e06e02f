#include "features/edit/edit_feature.hpp"

#include "features/edit/gestures.hpp"
#include "features/edit/hover.hpp"
#include "features/edit/tools.hpp"
#include "scene/annotation.hpp"
#include "workbench/pointer.hpp"
#include "workbench/snapping.hpp"

namespace graze {

namespace {

/// From the shape under the pointer or, if there is none, from the selected one.
std::unique_ptr<Gesture> start_arrow(Workbench& workbench, const Pointer& pointer) {
    const std::vector<ShapeId> pile = pile_at(workbench, pointer.pixel);
    if (!pile.empty())
        workbench.document.select(
            workbench.document.selection().narrowed_to(shape_to_grab(workbench, pile, pointer)));
    if (workbench.document.selection().empty()) return start_box_select(workbench, pointer);
    return start_handle_drag(
        workbench, pointer, workbench.document.selection().ids().front(),
        {.kind = Handle::Kind::arrow, .place = workbench.camera.to_scene(pointer.pixel)});
}

Cursor cursor_for(const Workbench& workbench) {
    if (current_tool(workbench) != Tool::select) return Cursor::cross;
    const Hover target = hover(workbench);
    if (target.annotation)
        return target.annotation->part == AnnotationGrip::Part::whole ? Cursor::hand : Cursor::cross;
    const std::optional<Handle> handle = target.handle;
    if (!handle) return Cursor::arrow;
    if ((handle->side.x != 0) == (handle->side.y != 0)) return Cursor::cross;
    return handle->side.x != 0 ? Cursor::resize_x : Cursor::resize_y;
}

std::string_view editing_hint(const Workbench& workbench) {
    switch (current_tool(workbench)) {
        case Tool::point: return "Click to place a point · Esc goes back to Select";
        case Tool::rect: return "Drag from corner to corner · Shift makes a square · Esc goes back to Select";
        case Tool::circle: return "Drag from the centre outwards · Esc goes back to Select";
        case Tool::ellipse: return "Drag from the centre to a corner of its box · Esc goes back to Select";
        case Tool::segment:
        case Tool::capsule: return "Drag from end to end · Shift keeps it straight · Esc goes back to Select";
        case Tool::turned_rect:
            return "Drag along its top edge · Shift turns in steps of 15° · Esc goes back to Select";
        case Tool::polygon:
        case Tool::polyline:
            return "Click each point · Enter, or the last point again, finishes · Backspace takes one back · "
                   "Esc cancels";
        case Tool::arrow: return "Drag from a shape to where it should move · Esc goes back to Select";
        case Tool::annotation:
            return "Click to write a label · Drag to draw an arrow · Esc goes back to Select";
        case Tool::select: break;
    }
    if (const Annotation* chosen = selected_annotation(workbench)) {
        return chosen->is_arrow()
                   ? "Drag the arrow or one of its ends · Double-click or F2 gives it text · Delete removes "
                     "it"
                   : "Drag to move the label · Double-click or F2 changes its text · Delete removes it";
    }
    if (workbench.document.selection().empty()) {
        return "Click a shape, or drag a box · Right-drag pans · Wheel zooms · F1 lists the shortcuts";
    }
    const Selection& selection = workbench.document.selection();
    const Item& lead = workbench.document.scene().at(selection.ids().front());
    if (lead.hidden || lead.locked)
        return workbench.withholds("lock") ? "Locked for this task"
               : lead.hidden               ? "Hidden · H shows it again"
                                           : "Locked · K unlocks it";
    if (const std::optional<Handle> handle = hover(workbench).handle) {
        constexpr std::array<const char*, 5> hints{
            "Drag to resize", "Drag to move this point · Click it, then Delete removes it",
            "Click or drag to add a point", "Drag to turn", "Drag to change the move"};
        return hints.at(static_cast<std::size_t>(handle->kind));
    }
    if (workbench.document.chosen_point())
        return "Delete removes this point · Its numbers are in the inspector";
    if (selection.is_isolating())
        return "Only this pair is shown · Drag either shape · Esc shows the whole scene";
    if (selection.size() > 1)
        return "Drag to move them together · Click one to move it alone · F frames the selection";
    return "Drag to move · Shift-click picks B · Alt-drag duplicates · Arrows nudge · F frames the selection";
}

}  // namespace

void EditFeature::document_replaced(Workbench& /*workbench*/) {
    renaming.reset();
    annotating = {};
    sketch.clear();
}

WakeIn EditFeature::tick(Workbench& workbench, double /*seconds*/) {
    if (current_tool(workbench) != Tool::polygon && current_tool(workbench) != Tool::polyline) sketch.clear();
    check_selected_annotation(workbench);
    return {};
}

std::unique_ptr<Gesture> EditFeature::gesture_at(Workbench& workbench, const Pointer& pointer) {
    workbench.document.unchoose_point();
    const Hover target = hover(workbench);
    if (target.annotation) return start_annotation_drag(workbench, pointer, *target.annotation);
    annotating.selected.reset();
    if (current_tool(workbench) == Tool::arrow) return start_arrow(workbench, pointer);
    if (current_tool(workbench) == Tool::annotation)
        return can_annotate(workbench) ? start_annotation(pointer) : nullptr;
    if (current_tool(workbench) != Tool::select) return start_drawing(workbench, pointer);
    if (!target.shape) return start_box_select(workbench, pointer);
    if (target.handle) return start_handle_drag(workbench, pointer, *target.shape, *target.handle);
    return start_move(workbench, pointer, *target.shape);
}

void EditFeature::decorate(const Workbench& workbench, CanvasView& view) const {
    view.hovered = hover(workbench).shape;
    for (const ShapeId id : resizable_shapes(workbench)) {
        if (id == workbench.document.selection().ids().front() || id == view.hovered)
            view.with_handles.push_back(id);
    }
    view.chosen_vertex = workbench.document.chosen_point();
    if (const Annotation* chosen = selected_annotation(workbench))
        view.pins.emplace_back([chosen](Painter& painter) { paint_selected_annotation(painter, *chosen); });
    view.sketch = sketch;
    if (sketch.empty()) return;
    const std::optional<Pointer>& pointer = workbench.input.pointer;
    view.sketch.push_back(
        pointer ? Snapper(workbench, pointer->modifiers).point(workbench.camera.to_scene(pointer->pixel))
                : sketch.back());
}

void EditFeature::suggest(const Workbench& workbench, Hint& hint) const {
    hint = {editing_hint(workbench), cursor_for(workbench)};
}

}  // namespace graze
