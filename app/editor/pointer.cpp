#include "editor/pointer.hpp"

#include <utility>

#include "canvas/picking.hpp"
#include "editor/gestures.hpp"
#include "editor/level_commands.hpp"
#include "editor/motion_commands.hpp"

namespace graze {
namespace {

/// A press that strays less than this is a click.
constexpr double drag_threshold = 4;
constexpr double zoom_per_notch = 1.25;

/// A selected shape is preferred, so that one reached under others can be dragged. A shape wholly within
/// it wins, unless the user has just clicked past that one.
ShapeId shape_to_grab(const Editor& editor, const std::vector<ShapeId>& pile, const Pointer& pointer) {
    const Document& document = editor.document;
    const auto selected =
        std::ranges::find_if(pile, [&](ShapeId id) { return document.selection().contains(id); });
    if (selected == pile.end()) return pile.front();
    if (is_near_last_click(editor, pointer.pixel)) return *selected;

    const Bounds outer = bounds(document.scene().at(*selected).shape);
    const Bounds inner = bounds(document.scene().at(pile.front()).shape);
    return pointer.modifiers.shift || (inner != outer && united(inner, outer) == outer) ? pile.front()
                                                                                        : *selected;
}

/// From the shape under the pointer or, if there is none, from the selected one.
std::unique_ptr<Gesture> start_arrow(Editor& editor, const Pointer& pointer) {
    const std::vector<ShapeId> pile = pile_at(editor, pointer.pixel);
    if (!pile.empty())
        editor.document.select(editor.document.selection().narrowed_to(shape_to_grab(editor, pile, pointer)));
    if (editor.document.selection().empty()) return start_box_select(editor, pointer);
    return start_handle_drag(editor, pointer, editor.document.selection().ids().front(),
                             {.kind = Handle::Kind::arrow, .place = editor.camera.to_scene(pointer.pixel)});
}

std::unique_ptr<Gesture> gesture_for(Editor& editor, Button button, const Pointer& pointer) {
    if (button != Button::left || editor.space_held) return start_pan(pointer);
    stop_playing(editor);
    editor.chosen_vertex.reset();
    if (editor.tool == Tool::arrow) return start_arrow(editor, pointer);
    if (editor.tool != Tool::select) return start_drawing(editor, pointer);
    const Hover target = hover(editor);
    if (!target.shape) return start_box_select(editor, pointer);
    if (target.handle) return start_handle_drag(editor, pointer, *target.shape, *target.handle);
    return start_move(editor, pointer, *target.shape);
}

}  // namespace

std::vector<ShapeId> pile_at(const Editor& editor, Vec2 pixel) {
    const Document& document = editor.document;
    std::vector<ShapeId> pile = shapes_at(pixel, document.scene(), document.world(), editor.camera);
    std::erase_if(pile, [&](ShapeId id) { return !document.selection().lets_show(id); });
    return pile;
}

bool is_near_last_click(const Editor& editor, Vec2 pixel) {
    return editor.last_click && length(pixel - *editor.last_click) < drag_threshold * editor.camera.ui_scale;
}

std::vector<ShapeId> resizable_shapes(const Editor& editor) {
    if (editor.tool != Tool::select || editor.motion.play || editor.document.selection().size() > 2)
        return {};
    std::vector<ShapeId> ids = editor.document.selection().ids();
    const Scene& scene = editor.document.scene();
    std::erase_if(ids, [&](ShapeId id) { return scene.at(id).locked || scene.at(id).hidden; });
    return ids;
}

Hover hover(const Editor& editor) {
    if (!editor.pointer || editor.press || editor.tool != Tool::select) return {};
    const Document& document = editor.document;
    const Vec2 pixel = editor.pointer->pixel;
    for (const ShapeId id : resizable_shapes(editor)) {
        const std::optional<Handle> handle = handle_at(pixel, document.scene().at(id), editor.camera);
        if (handle && !editor.pointer->modifiers.shift) return {id, handle};
    }
    const std::vector<ShapeId> pile = pile_at(editor, pixel);
    if (pile.empty()) return {};
    return {shape_to_grab(editor, pile, *editor.pointer)};
}

void press_button(Editor& editor, Button button, const Pointer& pointer) {
    if (editor.press || editor.has_dialog()) return;
    editor.pointer = pointer;
    editor.notice = {};
    Selection before = editor.document.selection();
    editor.press = Press{gesture_for(editor, button, pointer), button, pointer.pixel, std::move(before)};
}

void move_pointer(Editor& editor, const Pointer& pointer) {
    if (std::exchange(editor.pointer, pointer) == pointer || !editor.press) return;
    Press& press = *editor.press;
    press.dragging =
        press.dragging || length(pointer.pixel - press.pixel) >= drag_threshold * editor.camera.ui_scale;
    if (!press.dragging) return;
    const Scene before = editor.document.scene();
    press.gesture->drag(editor, pointer);
    mention_tile_edit(editor, before);
}

void release_button(Editor& editor, Button button) {
    if (!editor.press || editor.press->button != button) return;
    const Press press = std::move(*editor.press);
    editor.press.reset();
    if (press.dragging) {
        press.gesture->drop(editor);
        editor.last_click.reset();
    } else {
        press.gesture->click(editor);
        editor.last_click = press.pixel;
    }
}

void turn_wheel(Editor& editor, Vec2 pixel, double notches) {
    editor.camera.zoom_about(pixel, std::pow(zoom_per_notch, std::clamp(notches, -100.0, 100.0)));
}

void cancel_gesture(Editor& editor) {
    stop_playing(editor);
    if (!editor.press) return;
    editor.document.cancel();
    editor.document.select(std::move(editor.press->selection_before));
    editor.press.reset();
    editor.notice = {};
}

}  // namespace graze
