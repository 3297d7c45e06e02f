#include "features/edit/hover.hpp"

#include "workbench/pointer.hpp"

namespace graze {

// A selected shape is preferred, so that one reached under others can be dragged. A shape wholly within
// it wins, unless the user has just clicked past that one.
ShapeId shape_to_grab(const Workbench& workbench, const std::vector<ShapeId>& pile, const Pointer& pointer) {
    const Document& document = workbench.document;
    const auto selected =
        std::ranges::find_if(pile, [&](ShapeId id) { return document.selection().contains(id); });
    if (selected == pile.end()) return pile.front();
    if (is_near_last_click(workbench, pointer.pixel)) return *selected;

    const Bounds outer = bounds(document.scene().at(*selected).shape);
    const Bounds inner = bounds(document.scene().at(pile.front()).shape);
    return pointer.modifiers.shift || (inner != outer && united(inner, outer) == outer) ? pile.front()
                                                                                        : *selected;
}

std::vector<ShapeId> resizable_shapes(const Workbench& workbench) {
    if (workbench.view.tool != select_tool || workbench.playback || workbench.document.selection().size() > 2)
        return {};
    std::vector<ShapeId> ids = workbench.document.selection().ids();
    const Scene& scene = workbench.document.scene();
    std::erase_if(ids, [&](ShapeId id) {
        const Item& item = scene.at(id);
        // A cell is painted, and keeps its size.
        return item.locked || item.hidden || item.origin.kind > Origin::Kind::tile_shape;
    });
    return ids;
}

Hover hover(const Workbench& workbench) {
    if (!workbench.input.pointer || workbench.input.press || workbench.view.tool != select_tool) return {};
    const Document& document = workbench.document;
    const Vec2 pixel = workbench.input.pointer->pixel;
    for (const ShapeId id : resizable_shapes(workbench)) {
        const std::optional<Handle> handle = handle_at(pixel, document.scene().at(id), workbench.camera);
        if (handle && !workbench.input.pointer->modifiers.shift) return {id, handle};
    }
    if (const std::optional<AnnotationGrip> grip = annotation_at(workbench, pixel))
        return {.annotation = grip};
    const std::vector<ShapeId> pile = pile_at(workbench, pixel);
    if (pile.empty()) return {};
    return {shape_to_grab(workbench, pile, *workbench.input.pointer)};
}

}  // namespace graze
