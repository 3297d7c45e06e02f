#include "levels/level_art.hpp"

#include <algorithm>
#include <cmath>

#include "levels/level_scene.hpp"
#include "levels/tile_objects.hpp"

namespace graze {
namespace {

/// From the unit square to a rect; empty for any other shape, and for a flat one.
std::optional<Transform> frame_of(const Shape& shape) {
    const std::optional<RotatedRect> rect = as_rotated_rect(shape);
    if (!rect || rect->w * rect->h == 0) return std::nullopt;
    return Transform::scaling({rect->w, rect->h})
        .then(Transform::turning(rect->angle))
        .then(Transform::shift({rect->x, rect->y}));
}

class ArtWalk {
public:
    ArtWalk(const Level& level, const Scene& scene, const Bounds& area,
            const std::function<void(const ArtPiece&)>& visit)
        : level_(level), scene_(scene), area_(area), visit_(visit), shapes_(level.objects.size()) {
        scene.for_each([&](ShapeId, const Item& item) {
            if (item.origin.kind == Origin::Kind::object) shapes_[item.origin.index] = &item.shape;
            if (item.origin.kind == Origin::Kind::copy) copies_.emplace(item.origin.index, &item.shape);
        });
    }

    void run() {
        std::map<std::uint32_t, std::vector<Level::Placement>> painted;
        for (const auto& [index, each] : scene_.level_edits().painted) {
            if (each.value != 0 && !level_.cell_layers[each.cell_layer].is_int_grid)
                painted[each.cell_layer].push_back(placement_at(level_, scene_, index));
        }
        const auto lies_under = [&](const Level::Placement& a, const Level::Placement& b) {
            return is_drawn_before(level_, {a.column, a.row}, {b.column, b.row});
        };
        for (auto& [number, placements] : painted) {
            const CellLayer& layer = level_.cell_layers[number];
            std::sort(placements.begin(), placements.end(), lies_under);
            while (next_ < layer.begin) draw_next();
            for (const Level::Placement& each : placements) {
                while (next_ < layer.end && lies_under(level_.placements[next_index()], each)) draw_next();
                draw(each, {});
            }
        }
        while (next_ < level_.placements.size()) draw_next();
    }

private:
    [[nodiscard]] std::uint32_t next_index() const {
        return next_ < level_.draw_order.size() ? level_.draw_order[next_] : next_;
    }

    void draw_next() {
        const std::uint32_t index = next_index();
        ++next_;
        if (scene_.level_edits().covered_placements.contains(index)) return;
        const Level::Placement& placement = level_.placements[index];
        const std::map<std::uint32_t, Vec2>& shifts = scene_.level_edits().instance_shifts;
        if (shifts.contains(placement.instance))
            return draw(placement, Transform::shift(shifts.at(placement.instance)));
        if (placement.carrier == Level::none) return draw(placement, {});

        const Level::Object& object = level_.objects[placement.carrier];
        const auto draw_with = [&](const Shape& shape) {
            const std::optional<Transform> from = frame_of(object.item.shape);
            const std::optional<Transform> to = frame_of(shape);
            draw(placement,
                 from && to && shape != object.item.shape ? from->inverse().then(*to) : Transform());
        };
        if (const Shape* shape = shapes_[placement.carrier]) {
            draw_with(*shape);
        } else if (!is_deleted_without_shape(level_, scene_, object)) {
            draw(placement, Transform::shift(tile_object_shift(level_, scene_, placement.carrier)));
        }
        for (auto [copy, end] = copies_.equal_range(placement.carrier); copy != end; ++copy)
            draw_with(*copy->second);
    }

    void draw(const Level::Placement& placement, const Transform& moved) {
        const Level::Tile& tile = level_.tiles[placement.tile];
        if (tile.picture == nullptr || tile.picture->pixels.empty() || placement.opacity == 0) return;
        const ArtPiece piece{tile.picture,      tile.corner,   tile.size, placement.transform.then(moved),
                             placement.opacity, placement.tint};
        placement.repeats_x || placement.repeats_y ? repeat(piece, placement) : visit_(piece);
    }

    /// Copies reach as far as the map does.
    void repeat(const ArtPiece& piece, const Level::Placement& placement) {
        const Vec2 origin = piece.transform.origin;
        Bounds room{origin, origin + piece.size};
        if (placement.repeats_x)
            room = {{level_.extent.min.x, room.min.y}, {level_.extent.max.x, room.max.y}};
        if (placement.repeats_y)
            room = {{room.min.x, level_.extent.min.y}, {room.max.x, level_.extent.max.y}};
        const Vec2 first{std::floor((std::max(room.min.x, area_.min.x) - origin.x) / piece.size.x),
                         std::floor((std::max(room.min.y, area_.min.y) - origin.y) / piece.size.y)};
        const double columns =
            std::ceil((std::min(room.max.x, area_.max.x) - origin.x) / piece.size.x) - first.x;
        const double rows =
            std::ceil((std::min(room.max.y, area_.max.y) - origin.y) / piece.size.y) - first.y;
        if (columns <= 0 || rows <= 0) return;
        // So many copies are each smaller than a pixel, and one stretched copy looks the same.
        constexpr double most_copies = 1e6;
        if (columns * rows > most_copies) {
            const Vec2 size = room.max - room.min;
            ArtPiece whole = piece;
            whole.transform = Transform::scaling({size.x / piece.size.x, size.y / piece.size.y})
                                  .then(Transform::shift(room.min));
            return visit_(whole);
        }
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Vec2 corner =
                    origin + Vec2{(first.x + column) * piece.size.x, (first.y + row) * piece.size.y};
                const Vec2 from{std::max(corner.x, room.min.x), std::max(corner.y, room.min.y)};
                const Vec2 to{std::min(corner.x + piece.size.x, room.max.x),
                              std::min(corner.y + piece.size.y, room.max.y)};
                visit_({piece.picture, piece.corner + from - corner, to - from, Transform::shift(from),
                        piece.opacity, piece.tint});
            }
        }
    }

    const Level& level_;
    const Scene& scene_;
    Bounds area_;
    const std::function<void(const ArtPiece&)>& visit_;
    /// By object.
    std::vector<const Shape*> shapes_;
    std::multimap<std::uint32_t, const Shape*> copies_;
    std::uint32_t next_ = 0;
};

}  // namespace

void for_each_art_piece(const Level& level, const Scene& scene, const Bounds& area,
                        const std::function<void(const ArtPiece&)>& visit) {
    ArtWalk(level, scene, area, visit).run();
}

bool art_differs(const Level& level, const Scene& before, const Scene& after) {
    bool differs = &before.level_edits() != &after.level_edits();
    after.for_each_change(before, [&](ShapeId, const Item* old, const Item* now) {
        const Origin& origin = (now != nullptr ? now : old)->origin;
        differs = differs || ((origin.kind == Origin::Kind::object || origin.kind == Origin::Kind::copy) &&
                              level.objects[origin.index].has_art);
    });
    return differs;
}

bool is_drawn_before(const Level& level, Cell a, Cell b) {
    const auto rank = [&](Cell cell) {
        const Vec2 corner = level.projection->box_corner(cell);
        return std::pair(corner.y * level.draw_direction.y, corner.x * level.draw_direction.x);
    };
    return rank(a) < rank(b);
}

}  // namespace graze
