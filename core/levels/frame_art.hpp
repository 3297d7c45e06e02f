#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "levels/level_art.hpp"
#include "scene/flipbook.hpp"

namespace graze {

/// The pictures of an animated scene's frames.
struct FrameArt {
    /// Null for a scene file.
    const Level* level;
    const Scene& scene;
    /// The picture behind the scene, if it has one that can be read.
    const Picture* sheet;

    /// In drawing order.
    [[nodiscard]] std::vector<ArtPiece> pieces(std::uint32_t frame) const;
    /// Around the frame's opaque pixels, or only those whose middles are `within`. Empty if there are none.
    [[nodiscard]] std::optional<Bounds> opaque_bounds(std::uint32_t frame,
                                                      const std::optional<Bounds>& within = {}) const;
};

/// Where a frame lies in its sheet.
[[nodiscard]] Vec2 cell_corner(const SheetCut& cut, std::uint32_t frame);

}  // namespace graze
