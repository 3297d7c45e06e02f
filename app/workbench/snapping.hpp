#pragma once

#include "canvas/handles.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// Turns where the pointer would put a shape into where it should land. Selected shapes are the ones on
/// the move, so nothing snaps to them.
class Snapper {
public:
    /// Ctrl turns both kinds of snapping off. `grabbed` is the shape that a move holds the selection by.
    Snapper(const Workbench& workbench, const Modifiers& modifiers, std::optional<ShapeId> grabbed = {});

    /// To the grid or, failing that, to a round number finer than a pixel.
    [[nodiscard]] DoubleDouble rounded(DoubleDouble value) const;
    [[nodiscard]] DoubleDoubleVec rounded(const DoubleDoubleVec& place) const {
        return {rounded(place.x), rounded(place.y)};
    }

    /// For a new point: rounded, or on a neighbour.
    [[nodiscard]] Vec2 point(const DoubleDoubleVec& place) const;

    struct Landing {
        Shape shape;
        /// The shape that it was brought into contact with, if any.
        std::optional<ShapeId> neighbour;
    };

    /// `shape` moved by about `offset`; with `only`, along that axis alone.
    [[nodiscard]] Landing moved(const Shape& shape, const DoubleDoubleVec& offset,
                                std::optional<Axis> only) const;
    /// `shape` with its handle on `side` taken to about `place`.
    [[nodiscard]] Landing resized(const Shape& shape, Vec2 side, const DoubleDoubleVec& place) const;

private:
    struct Neighbour {
        ShapeId id;
        Shape shape;
        Contact contact;
    };
    /// Those within snapping distance of touching `shape`, nearest first.
    [[nodiscard]] std::vector<Neighbour> neighbours(const Shape& shape) const;
    /// On a map that is not orthogonal: a cell's corner near `free`, or a whole number of cells from `start`.
    [[nodiscard]] std::optional<Vec2> on_cells(Vec2 start, Vec2 free, bool is_point) const;

    const Document& document_;
    const Projection* projection_ = nullptr;
    double step_;
    double reach_;
    bool to_contact_;
    /// From the position of a moved shape to the point that goes on the grid: that of its tile object.
    Vec2 to_anchor_;
    /// All the shapes of these tile objects are on the move.
    std::set<std::uint32_t> tile_objects_;
};

/// Says in the status bar how a landing went, above all when doubles allow no exact touch.
void report_landing(Workbench& workbench, const Snapper::Landing& landing);

}  // namespace graze
