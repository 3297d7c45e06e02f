#pragma once

#include <vector>

#include "geometry/transform.hpp"
#include "markup/markup_file.hpp"

namespace graze {

/// A part of a tile, and the rect that it is drawn in.
struct TilePatch {
    Bounds from;
    Bounds to;
};

/// How LDtk draws a tile of the size `tile` for an entity of the size `box`, each with its top left at the
/// origin. `definition` is the entity's, with its "tileRenderMode".
[[nodiscard]] std::vector<TilePatch> entity_patches(const MarkupRef& definition, Vec2 tile, Vec2 box,
                                                    Vec2 pivot);

}  // namespace graze
