#pragma once

#include <functional>
#include <vector>

#include "canvas/camera.hpp"
#include "scene/scene.hpp"

namespace graze {

/// A grip for changing a shape.
struct Handle {
    enum class Kind {
        side,    ///< Holds the edges that `side` says.
        vertex,  ///< Holds the point `index`.
        insert,  ///< Makes a new point before `index`.
        turn,
        arrow,  ///< The tip of the shape's move.
    };

    Kind kind = Kind::side;
    /// -1, 0 or 1 on each of the shape's own axes.
    Vec2 side;
    std::size_t index = 0;
    /// The point that it moves; for `turn`, the pivot.
    DoubleDoubleVec place;
    /// Where it is drawn. Around a small shape it stands off, to leave room for dragging the shape itself.
    Vec2 pixel;
};

/// Those in view. Of points that crowd each other only some get one, until the view is closer.
[[nodiscard]] std::vector<Handle> handles_of(const Item& item, const Camera& camera);
[[nodiscard]] std::optional<Handle> handle_at(Vec2 pixel, const Item& item, const Camera& camera);

/// `shape` with the handle on `side` taken to `place`. Past the opposite edge, the shape flips. For a shape
/// that is not classic, `tidy` is given each new size to round.
[[nodiscard]] Shape resized(const Shape& shape, Vec2 side, const DoubleDoubleVec& place,
                            const std::function<double(double)>& tidy = {});

/// The middle of a shape, which it turns about and its arrow starts from.
[[nodiscard]] Vec2 middle_of(const Shape& shape);
/// The angle of a rect or an ellipse; 0 for any other shape.
[[nodiscard]] double angle_of(const Shape& shape);

}  // namespace graze
