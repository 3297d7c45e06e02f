// The formulas are those of Tiled's renderers, as of its version 1.10.1.
#include "levels/projection.hpp"

#include <algorithm>
#include <cmath>

namespace graze {
namespace {

Cell cell_with(double column, double row) {
    const auto whole = [](double value) {
        return static_cast<std::int32_t>(std::clamp(std::floor(value), -0x1p30, 0x1p30));
    };
    return {whole(column), whole(row)};
}

class OrthogonalProjection : public Projection {
public:
    using Projection::Projection;

    [[nodiscard]] Vec2 box_corner(Cell cell) const override {
        return {cell.column * cell_size.x, cell.row * cell_size.y};
    }
    [[nodiscard]] Cell cell_at(Vec2 point) const override {
        return cell_with(point.x / cell_size.x, point.y / cell_size.y);
    }
    [[nodiscard]] std::vector<Vec2> outline(Cell cell) const override {
        const Vec2 corner = box_corner(cell);
        return {corner, corner + Vec2{cell_size.x, 0}, corner + cell_size, corner + Vec2{0, cell_size.y}};
    }
    [[nodiscard]] bool is_orthogonal() const override { return true; }
};

class IsometricProjection : public Projection {
public:
    IsometricProjection(Vec2 size, double rows)
        : Projection(size), from_cells_{size * 0.5, {-size.x / 2, size.y / 2}, {rows * size.x / 2, 0}} {}

    [[nodiscard]] Vec2 box_corner(Cell cell) const override {
        return top_of(cell) - Vec2{cell_size.x / 2, 0};
    }
    [[nodiscard]] Cell cell_at(Vec2 point) const override {
        const Vec2 cell = from_cells_.inverse()(point);
        return cell_with(cell.x, cell.y);
    }
    [[nodiscard]] std::vector<Vec2> outline(Cell cell) const override {
        const Vec2 top = top_of(cell);
        return {top, top + from_cells_.x_axis, top + Vec2{0, cell_size.y}, top + from_cells_.y_axis};
    }
    /// Along both axes, a cell is as long as the tiles are high.
    [[nodiscard]] Transform object_transform() const override {
        const double across = cell_size.x / (2 * cell_size.y);
        return {{across, 0.5}, {-across, 0.5}, from_cells_.origin};
    }

private:
    [[nodiscard]] Vec2 top_of(Cell cell) const { return from_cells_({1.0 * cell.column, 1.0 * cell.row}); }

    Transform from_cells_;
};

/// Works as if rows were shifted, and swaps x and y where it is columns.
class HexagonalProjection : public Projection {
public:
    HexagonalProjection(Vec2 size, const Stagger& stagger)
        : Projection(even_size(size, stagger)), stagger_(stagger) {}

    [[nodiscard]] Vec2 box_corner(Cell cell) const override {
        const Vec2 place = turned({1.0 * cell.column, 1.0 * cell.row});
        return turned({(place.x + (is_shifted(place.y) ? 0.5 : 0)) * size().x, place.y * pitch()});
    }

    [[nodiscard]] Cell cell_at(Vec2 point) const override {
        const Vec2 at = turned(point);
        double row = std::floor(at.y / pitch());
        const auto across = [&] { return at.x / size().x - (is_shifted(row) ? 0.5 : 0); };
        // Beside a row's peaks lies the row before.
        const double from_peak = 2 * std::abs(across() - std::floor(across()) - 0.5);
        if (at.y - row * pitch() < peak() * from_peak) --row;
        const Vec2 cell = turned({across(), row});
        return cell_with(cell.x, cell.y);
    }

    [[nodiscard]] std::vector<Vec2> outline(Cell cell) const override {
        const Vec2 whole = size();
        std::vector<Vec2> points{{whole.x / 2, 0},       {whole.x, peak()}, {whole.x, pitch()},
                                 {whole.x / 2, whole.y}, {0, pitch()},      {0, peak()}};
        points.erase(std::unique(points.begin(), points.end()), points.end());
        for (Vec2& point : points) point = box_corner(cell) + turned(point);
        if (stagger_.axis == Axis::x) std::reverse(points.begin(), points.end());
        return points;
    }

private:
    static Vec2 even_size(Vec2 size, const Stagger& stagger) {
        const auto even = [](double length, double side) {
            return std::max(2 * std::floor((length - side) / 2) + side, 2.0);
        };
        return {even(size.x, stagger.axis == Axis::x ? stagger.side : 0),
                even(size.y, stagger.axis == Axis::y ? stagger.side : 0)};
    }

    [[nodiscard]] Vec2 turned(Vec2 v) const { return stagger_.axis == Axis::y ? v : Vec2{v.y, v.x}; }
    [[nodiscard]] Vec2 size() const { return turned(cell_size); }
    [[nodiscard]] double peak() const { return (size().y - stagger_.side) / 2; }
    [[nodiscard]] double pitch() const { return peak() + stagger_.side; }
    [[nodiscard]] bool is_shifted(double row) const {
        return (std::fmod(row, 2) == 0) == stagger_.shifts_even;
    }

    Stagger stagger_;
};

}  // namespace

Vec2 Projection::snapped(Vec2 point) const {
    // In a flat diamond the nearest corner may be a neighbour's.
    const Cell own = cell_at(point);
    Vec2 nearest = outline(own).front();
    for (const int down : {-2, -1, 0, 1, 2}) {
        for (const int across : {-2, -1, 0, 1, 2}) {
            for (const Vec2 corner : outline({own.column + across, own.row + down})) {
                if (length(corner - point) < length(nearest - point)) nearest = corner;
            }
        }
    }
    return nearest;
}

std::pair<Cell, Cell> Projection::cells_over(const Bounds& area) const {
    Cell first = cell_at(area.min);
    Cell last = first;
    for (const Vec2 corner : {area.max, Vec2{area.min.x, area.max.y}, Vec2{area.max.x, area.min.y}}) {
        const Cell cell = cell_at(corner);
        first = {std::min(first.column, cell.column), std::min(first.row, cell.row)};
        last = {std::max(last.column, cell.column), std::max(last.row, cell.row)};
    }
    return {{first.column - 1, first.row - 1}, {last.column + 1, last.row + 1}};
}

std::shared_ptr<const Projection> orthogonal_projection(Vec2 cell_size) {
    return std::make_shared<OrthogonalProjection>(cell_size);
}

std::shared_ptr<const Projection> isometric_projection(Vec2 cell_size, double rows) {
    return std::make_shared<IsometricProjection>(cell_size, rows);
}

std::shared_ptr<const Projection> hexagonal_projection(Vec2 cell_size, const Stagger& stagger) {
    return std::make_shared<HexagonalProjection>(cell_size, stagger);
}

}  // namespace graze
