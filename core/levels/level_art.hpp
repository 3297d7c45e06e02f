#pragma once

#include <functional>

#include "levels/level.hpp"

namespace graze {

/// A part of a picture, somewhere.
struct ArtPiece {
    const Picture* picture;
    Vec2 corner;
    Vec2 size;
    /// From the part's pixels to the scene.
    Transform transform;
    float opacity;
    /// Its colours are multiplied by this 0xRRGGBB.
    std::uint32_t tint;
};

/// The level's art in drawing order, with painted cells, and with each object's art where `scene` has the
/// object. A repeating picture is given only as often as `area` needs.
void for_each_art_piece(const Level& level, const Scene& scene, const Bounds& area,
                        const std::function<void(const ArtPiece&)>& visit);

/// Whether the art differs between two scenes of a level. The cost is in proportion to what differs.
[[nodiscard]] bool art_differs(const Level& level, const Scene& before, const Scene& after);

/// Whether, within a layer, the tile in cell `a` lies under that in `b`.
[[nodiscard]] bool is_drawn_before(const Level& level, Cell a, Cell b);

}  // namespace graze
