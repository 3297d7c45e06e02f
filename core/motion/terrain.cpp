#include "motion/terrain.hpp"

#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <tuple>

#include "geometry/round_shape.hpp"
#include "motion/player_motion.hpp"

namespace graze {
namespace {

/// A curve is met as the polygon around it with this many sides to a full turn: within 0.5% of its radius.
constexpr int sides_of_a_curve = 32;
/// A convex polygon with more corners goes edge by edge, so that a step looks only at those that are near.
constexpr std::size_t most_corners_in_a_piece = 32;

bool is_slanted(Vec2 normal) { return std::min(std::abs(normal.x), std::abs(normal.y)) > 1e-9; }

}  // namespace

/// Every point within `radius` of the hull of `corners`.
struct Terrain::Convex {
    std::vector<Vec2> corners;
    double radius = 0;
    /// Of its slanted faces.
    std::vector<Vec2> normals;

    Convex(std::vector<Vec2> points, double round_by, bool is_curved)
        : corners(std::move(points)), radius(round_by) {
        for (int side = 0; (is_curved || radius > 0) && side < sides_of_a_curve; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides_of_a_curve;
            normals.push_back({std::cos(angle), std::sin(angle)});
        }
        for (std::size_t index = 0; !is_curved && corners.size() > 1 && index < corners.size(); ++index) {
            const Vec2 edge = corners[(index + 1) % corners.size()] - corners[index];
            if (edge != Vec2{}) normals.push_back(Vec2{edge.y, -edge.x} * (1 / length(edge)));
        }
        std::erase_if(normals, [](Vec2 normal) { return !is_slanted(normal); });
    }
    static Convex around(const RoundShape& shape, bool is_curved) {
        const RoundShape hull = shape.hull();
        std::vector<Vec2> points;
        for (const DoubleDoubleVec& corner : hull.corners()) points.push_back(corner.rounded());
        return {std::move(points), shape.radius(), is_curved};
    }

    /// How far it goes along `direction`.
    [[nodiscard]] double support(Vec2 direction) const {
        double furthest = -std::numeric_limits<double>::infinity();
        for (const Vec2 corner : corners) furthest = std::max(furthest, dot(corner, direction));
        return furthest + radius;
    }
};

Terrain::Terrain(const Shape& body, const std::vector<Part>& parts) : body_(body) {
    const Bounds box = bounds(body);
    body_size_ = {2 * to_grain((box.max.x - box.min.x) / 2), to_grain(box.max.y - box.min.y)};
    const Convex hull = Convex::around(RoundShape(body), is_approximate(body));
    pieces_.reserve(parts.size());
    for (const Part& part : parts) {
        if (part.role != Role::spawn) add_part(part, hull);
    }
    join_rows();
    choose_cells();
    fill_cells();
}

Bounds Terrain::grown(const Bounds& box) const {
    return {{to_grain(box.min.x) - body_size_.x / 2, to_grain(box.min.y)},
            {to_grain(box.max.x) + body_size_.x / 2, to_grain(box.max.y) + body_size_.y}};
}

void Terrain::add_part(const Part& part, const Convex& body) {
    static const Convex no_faces({}, 0, false);
    roles_ |= 1U << static_cast<unsigned>(part.role);
    if (std::holds_alternative<Rect>(*part.shape) && body.normals.empty())
        return add_piece(part, no_faces, body);

    const RoundShape shape(*part.shape);
    const bool is_curved = is_approximate(*part.shape);
    if (is_curved || part.role == Role::ladder ||
        (shape.is_convex() && shape.corners().size() <= most_corners_in_a_piece))
        return add_piece(part, Convex::around(shape, is_curved), body);
    for (std::size_t index = 0; index < shape.edge_count(); ++index) {
        const Vec2 from = shape.edge(index).from.rounded();
        const Vec2 to = shape.edge(index).to.rounded();
        // Corners run clockwise, so an edge that heads left is an underside.
        if (part.role == Role::one_way && shape.has_area() && to.x <= from.x) continue;
        add_piece(part, Convex({from, to}, shape.radius(), false), body);
    }
}

void Terrain::add_piece(const Part& part, const Convex& shape, const Convex& body) {
    const Bounds own = shape.corners.empty() ? bounds(*part.shape)
                                             : Bounds{{-shape.support({-1, 0}), -shape.support({0, -1})},
                                                      {shape.support({1, 0}), shape.support({0, 1})}};
    // A touch counts, except on what blocks. Crossings leave out their ends, so these grow by a grain.
    const double margin = blocks(part.role) ? 0 : grain;
    Piece piece{grown(own), static_cast<std::uint32_t>(faces_.size()), 0, part.id, part.role};
    piece.box = {piece.box.min - Vec2{margin, margin}, piece.box.max + Vec2{margin, margin}};
    const auto add_face = [&](Vec2 normal) {
        faces_.push_back({normal, shape.support(normal) + body.support(Vec2{} - normal) + margin});
    };
    for (const Vec2 normal : shape.normals) add_face(normal);
    for (const Vec2 normal : body.normals) add_face(Vec2{} - normal);
    piece.face_count = static_cast<std::uint32_t>(faces_.size()) - piece.first_face;
    has_slopes_ = has_slopes_ || (piece.face_count > 0 && blocks(part.role));
    pieces_.push_back(piece);
}

void Terrain::join_rows() {
    const auto rects = std::stable_partition(pieces_.begin(), pieces_.end(), [](const Piece& piece) {
        return piece.face_count > 0 || piece.role > Role::hazard;
    });
    const auto row_of = [](const Piece& piece) {
        return std::tie(piece.box.min.y, piece.box.max.y, piece.role);
    };
    std::sort(rects, pieces_.end(), [&](const Piece& a, const Piece& b) {
        return row_of(a) != row_of(b) ? row_of(a) < row_of(b) : a.box.min.x < b.box.min.x;
    });
    auto kept = rects;
    for (auto each = rects; each != pieces_.end(); ++each) {
        if (kept != rects && row_of(kept[-1]) == row_of(*each) && each->box.min.x < kept[-1].box.max.x) {
            kept[-1].box.max.x = std::max(kept[-1].box.max.x, each->box.max.x);
        } else {
            *kept++ = *each;
        }
    }
    pieces_.erase(kept, pieces_.end());
}

void Terrain::choose_cells() {
    Bounds all = pieces_.empty() ? Bounds{} : pieces_.front().box;
    for (const Piece& piece : pieces_) all = united(all, piece.box);
    origin_ = all.min;
    // Cells are about twice the body's size, unless that would take memory out of all proportion.
    const double room = 1e6 + 32 * static_cast<double>(pieces_.size());
    const auto cells_in = [this](const Bounds& box) {
        const Vec2 size = (box.max - box.min) * cells_per_unit_;
        return (size.x + 2) * (size.y + 2);
    };
    for (cells_per_unit_ = 0.5 / std::max({body_size_.x, body_size_.y, grain});; cells_per_unit_ /= 2) {
        double needed = cells_in(all);
        for (const Piece& piece : pieces_) needed += cells_in(piece.box);
        if (needed <= room) break;
    }
    const Vec2 size = (all.max - all.min) * cells_per_unit_;
    last_cell_ = {std::floor(size.x), std::floor(size.y)};
    columns_ = static_cast<std::size_t>(last_cell_.x) + 1;
}

void Terrain::fill_cells() {
    const auto for_each_cell = [this](const Piece& piece, const auto& use) {
        const Cells cells = cells_of(piece.box);
        for (std::size_t row = cells.top; row <= cells.bottom; ++row) {
            for (std::size_t column = cells.left; column <= cells.right; ++column)
                use(row * columns_ + column);
        }
    };
    cell_starts_.assign(columns_ * (static_cast<std::size_t>(last_cell_.y) + 1) + 1, 0);
    for (const Piece& piece : pieces_)
        for_each_cell(piece, [this](std::size_t cell) { ++cell_starts_[cell]; });
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    entries_.resize(cell_starts_.back());
    for (std::uint32_t index = 0; index < pieces_.size(); ++index)
        for_each_cell(pieces_[index], [&](std::size_t cell) { entries_[--cell_starts_[cell]] = index; });
}

std::optional<Terrain::Crossing> Terrain::cut_by_faces(const Piece& piece, Axis axis, double across,
                                                       Crossing found) const {
    for (std::uint32_t index = 0; index < piece.face_count; ++index) {
        const Face& face = faces_[piece.first_face + index];
        const double lean = along(face.normal, axis);
        const double at = (face.offset - along(face.normal, other(axis)) * across) / lean;
        if (lean < 0 && at > found.low) std::tie(found.low, found.low_normal) = std::pair(at, face.normal);
        if (lean > 0 && at < found.high) std::tie(found.high, found.high_normal) = std::pair(at, face.normal);
    }
    if (found.low >= found.high) return std::nullopt;
    found.low = grain_below(found.low);
    found.high = grain_above(found.high);
    return found;
}

double Terrain::distance(const Piece& piece, Vec2 place) const {
    double furthest = length({std::max({piece.box.min.x - place.x, place.x - piece.box.max.x, 0.0}),
                              std::max({piece.box.min.y - place.y, place.y - piece.box.max.y, 0.0})});
    for (std::uint32_t index = 0; index < piece.face_count; ++index) {
        const Face& face = faces_[piece.first_face + index];
        furthest = std::max(furthest, dot(face.normal, place) - face.offset);
    }
    return furthest;
}

Vec2 feet_of(const Shape& shape) {
    const Bounds box = bounds(shape);
    return {centre_of(box).x, box.max.y};
}

Shape standing_at_origin(const Shape& shape) { return translated(shape, Vec2{} - feet_of(shape)); }

}  // namespace graze
