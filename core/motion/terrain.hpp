#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/shape_tools.hpp"
#include "graze/world.hpp"
#include "scene/role.hpp"

namespace graze {

/// A level as the player's feet meet it: each shape is grown by the player's body (a Minkowski sum), so the
/// player is a point. It never changes, so threads may share it.
class Terrain {
public:
    struct Part {
        ShapeId id;
        const Shape* shape;
        /// A pickup or a trigger is a target. Spawns are left out.
        Role role;
    };

    /// A convex set of places for the feet: the inside of `box`, cut by slanted faces unless it is a rect.
    struct Piece {
        Bounds box;
        std::uint32_t first_face = 0;
        std::uint32_t face_count = 0;
        /// Rects in a row are joined, so this holds only for a target.
        ShapeId id = 0;
        Role role = Role::solid;
    };

    /// Where a line along an axis is inside a piece: between the ends, and not at them.
    struct Crossing {
        double low;
        double high;
        Vec2 low_normal;
        Vec2 high_normal;
    };

    /// `body` has the middle of its feet at the origin. A concave one is taken as its hull.
    Terrain(const Shape& body, const std::vector<Part>& parts);

    [[nodiscard]] const Shape& body() const { return body_; }
    [[nodiscard]] Vec2 body_size() const { return body_size_; }
    /// Around the places at which the body meets something within `box`.
    [[nodiscard]] Bounds grown(const Bounds& box) const;
    [[nodiscard]] bool has_slopes() const { return has_slopes_; }
    [[nodiscard]] bool has(Role role) const { return (roles_ >> static_cast<unsigned>(role) & 1U) != 0; }

    /// The line runs along `axis`, and its other coordinate is `across`.
    [[nodiscard]] std::optional<Crossing> crossing(const Piece& piece, Axis axis, double across) const {
        if (across <= along(piece.box.min, other(axis)) || across >= along(piece.box.max, other(axis)))
            return std::nullopt;
        const Vec2 forwards = axis == Axis::x ? Vec2{1, 0} : Vec2{0, 1};
        const Crossing whole{along(piece.box.min, axis), along(piece.box.max, axis), Vec2{} - forwards,
                             forwards};
        return piece.face_count == 0 ? whole : cut_by_faces(piece, axis, across, whole);
    }
    /// 0 or less within the piece.
    [[nodiscard]] double distance(const Piece& piece, Vec2 place) const;

    /// Calls `visitor(piece)` for each whose box meets `region`, perhaps more than once.
    template <class Visitor>
    void visit(const Bounds& region, const Visitor& visitor) const {
        const Cells cells = cells_of(region);
        for (std::size_t row = cells.top; row <= cells.bottom; ++row) {
            const std::uint32_t end = cell_starts_[row * columns_ + cells.right + 1];
            for (std::uint32_t entry = cell_starts_[row * columns_ + cells.left]; entry < end; ++entry) {
                const Piece& piece = pieces_[entries_[entry]];
                if (boxes_meet(piece.box, region)) visitor(piece);
            }
        }
    }
    [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }

private:
    /// The inside is where `dot(normal, place) < offset`.
    struct Face {
        Vec2 normal;
        double offset;
    };
    struct Cells {
        std::size_t left, right, top, bottom;
    };
    struct Convex;

    void add_part(const Part& part, const Convex& body);
    void add_piece(const Part& part, const Convex& shape, const Convex& body);
    void join_rows();
    void choose_cells();
    void fill_cells();
    [[nodiscard]] std::optional<Crossing> cut_by_faces(const Piece& piece, Axis axis, double across,
                                                       Crossing found) const;
    [[nodiscard]] Cells cells_of(const Bounds& box) const {
        const auto cell = [this](double offset, double last) {
            return static_cast<std::size_t>(
                static_cast<int>(std::clamp(offset * cells_per_unit_, 0.0, last)));
        };
        return {cell(box.min.x - origin_.x, last_cell_.x), cell(box.max.x - origin_.x, last_cell_.x),
                cell(box.min.y - origin_.y, last_cell_.y), cell(box.max.y - origin_.y, last_cell_.y)};
    }

    Shape body_;
    Vec2 body_size_;
    std::vector<Piece> pieces_;
    std::vector<Face> faces_;
    unsigned roles_ = 0;
    bool has_slopes_ = false;

    // A grid. Each cell's pieces are a run of `entries_`.
    Vec2 origin_;
    Vec2 last_cell_;
    double cells_per_unit_ = 1;
    std::size_t columns_ = 1;
    std::vector<std::uint32_t> cell_starts_;
    std::vector<std::uint32_t> entries_;
};

/// `shape`, moved so that the middle of the bottom of its box is at the origin.
[[nodiscard]] Shape standing_at_origin(const Shape& shape);
[[nodiscard]] Vec2 feet_of(const Shape& shape);

}  // namespace graze
