#pragma once

#include <memory>
#include <vector>

#include "scene/level_edits.hpp"

namespace graze {

/// Where a map's cells and objects are in the scene, before any layer's offset.
class Projection {
public:
    explicit Projection(Vec2 size) : cell_size(size) {}
    virtual ~Projection() = default;

    /// The top left of the box, `cell_size` large, around a cell.
    [[nodiscard]] virtual Vec2 box_corner(Cell cell) const = 0;
    [[nodiscard]] virtual Cell cell_at(Vec2 point) const = 0;
    /// Clockwise.
    [[nodiscard]] virtual std::vector<Vec2> outline(Cell cell) const = 0;
    /// From the coordinates that objects are stored in.
    [[nodiscard]] virtual Transform object_transform() const { return {}; }
    /// Its cells are upright rects, side by side.
    [[nodiscard]] virtual bool is_orthogonal() const { return false; }

    /// The nearest corner of a cell.
    [[nodiscard]] Vec2 snapped(Vec2 point) const;
    [[nodiscard]] Vec2 centre(Cell cell) const { return box_corner(cell) + cell_size * 0.5; }
    /// The first and the last corner of a block of cells that covers `area`.
    [[nodiscard]] std::pair<Cell, Cell> cells_over(const Bounds& area) const;

    const Vec2 cell_size;
};

[[nodiscard]] std::shared_ptr<const Projection> orthogonal_projection(Vec2 cell_size);
/// `rows` is the map's height, which sets where its top corner is.
[[nodiscard]] std::shared_ptr<const Projection> isometric_projection(Vec2 cell_size, double rows);

/// Every other row or column is shifted by half a cell. With a `side` of 0 the hexagons are diamonds.
struct Stagger {
    /// Along `y` it is rows that are shifted.
    Axis axis = Axis::y;
    bool shifts_even = false;
    double side = 0;
};
[[nodiscard]] std::shared_ptr<const Projection> hexagonal_projection(Vec2 cell_size, const Stagger& stagger);

}  // namespace graze
