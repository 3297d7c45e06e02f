#pragma once

#include <vector>

#include "canvas/camera.hpp"

namespace graze {

/// A grip for resizing a shape.
struct Handle {
    /// Which edges it holds: -1, 0 or 1 on each axis.
    Vec2 side;
    /// The point of the outline that it moves.
    WideVec place;
    /// Where it is drawn. Around a small shape it stands off, to leave room for dragging the shape itself.
    Vec2 pixel;
};

[[nodiscard]] std::vector<Handle> handles_of(const Shape& shape, const Camera& camera);

[[nodiscard]] std::optional<Handle> handle_at(Vec2 pixel, const Shape& shape, const Camera& camera);

/// `shape` with the handle on `side` taken to `place`. Past the opposite edge, the shape flips.
[[nodiscard]] Shape resized(const Shape& shape, Vec2 side, const WideVec& place);

}  // namespace graze
