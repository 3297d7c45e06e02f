#pragma once

#include "canvas/handles.hpp"
#include "features/edit/annotating.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// What a press would take hold of.
struct Hover {
    std::optional<ShapeId> shape;
    std::optional<Handle> handle;
    std::optional<AnnotationGrip> annotation;
};

[[nodiscard]] Hover hover(const Workbench& workbench);
/// The selected shapes whose handles can be dragged.
[[nodiscard]] std::vector<ShapeId> resizable_shapes(const Workbench& workbench);
/// Of the shapes under the pointer, smallest first: the one that a press takes.
[[nodiscard]] ShapeId shape_to_grab(const Workbench& workbench, const std::vector<ShapeId>& pile,
                                    const Pointer& pointer);

}  // namespace graze
