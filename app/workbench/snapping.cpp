#include "workbench/snapping.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "geometry/placement.hpp"
#include "geometry/prepared_shape.hpp"
#include "levels/tile_objects.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

constexpr double contact_reach = 8;
/// Zoomed in further than this, grid points are too far apart to drag between.
constexpr double widest_snapping_cell = 120;
constexpr std::size_t most_neighbours = 8;
constexpr std::size_t most_candidates = 500;
constexpr std::size_t most_point_pairs = 10'000;

bool is_along(Vec2 normal, Axis axis) { return along(normal, other(axis)) == 0; }

bool in_contact(const Shape& a, const Shape& b) {
    const Contact found = measure(a, b).contact;
    return found.verdict == Verdict::touching ||
           (found.verdict == Verdict::separate && is_hairline(a, b, found));
}

/// On a straight slope, a round coordinate on one axis often has an exact touch on the other.
Shape slanted_touch(const Shape& shape, Vec2 free, Vec2 tidy, const Shape& other_shape, double reach) {
    Shape nearest = made_touching(placed_at(shape, free), other_shape, reach);
    if ((has_rounded_box(shape) && has_rounded_box(other_shape)) ||
        points_of(shape).size() + points_of(other_shape).size() > 200)
        return nearest;
    for (const Axis axis : {Axis::y, Axis::x}) {
        Vec2 from = tidy;
        along(from, axis) = along(free, axis);
        const std::optional<Shape> there =
            made_touching_along(placed_at(shape, from), other_shape, axis, 2 * reach);
        if (there && unchecked_verdict(*there, other_shape) == Verdict::touching) return *there;
    }
    return nearest;
}

}  // namespace

Snapper::Snapper(const Workbench& workbench, const Modifiers& modifiers, std::optional<ShapeId> grabbed)
    : document_(workbench.document),
      // A power of two, so that sums of dragged numbers are exact.
      step_(std::exp2(std::floor(std::log2(1 / workbench.camera.scale)))),
      reach_(workbench.camera.scene_length(contact_reach)),
      to_contact_(workbench.scene_settings().snap_to_contact && !modifiers.ctrl) {
    const std::vector<ShapeId>& moving = document_.selection().ids();
    const Scene& scene = document_.scene();
    const Level* level = document_.level().get();
    if (level != nullptr && grabbed) {
        for (const ShapeId id : moving) tile_objects_.insert(tile_object_of(*level, scene.at(id).origin));
        tile_objects_.erase(Level::none);
        const Item& held = scene.at(*grabbed);
        const std::uint32_t object = tile_object_of(*level, held.origin);
        if (object != Level::none && held.origin.is_tile())
            to_anchor_ = tile_object_anchor(*level, scene, object) - position(held.shape);
    }
    // The other placements of a tile change with it, so they are nothing to snap to.
    if (level != nullptr && !moving.empty() && tile_objects_.empty() &&
        scene.at(moving.front()).origin.kind == Origin::Kind::tile_shape)
        to_contact_ = false;
    const double grid = workbench.scene_settings().grid_size;
    if (workbench.scene_settings().snap_to_grid && !modifiers.ctrl &&
        grid <= workbench.camera.scene_length(widest_snapping_cell))
        step_ = grid;
    if (workbench.scene_settings().snap_to_grid && !modifiers.ctrl && document_.level() &&
        !document_.level()->projection->is_orthogonal())
        projection_ = document_.level()->projection.get();
}

std::optional<Vec2> Snapper::on_cells(Vec2 start, Vec2 free, bool is_point) const {
    if (projection_ == nullptr) return std::nullopt;
    // Zoomed out, corners would catch every drag.
    const double reach = std::min(reach_, std::min(projection_->cell_size.x, projection_->cell_size.y) / 4);
    if (const Vec2 corner = projection_->snapped(free); length(corner - free) <= reach) return corner;
    const Vec2 home = projection_->centre({});
    const Vec2 stepped = start + projection_->centre(projection_->cell_at(home + free - start)) - home;
    return !is_point && stepped != start && length(stepped - free) <= reach ? std::optional(stepped)
                                                                            : std::nullopt;
}

DoubleDouble Snapper::rounded(DoubleDouble value) const {
    if (step_ <= ulp(value.high)) return value;
    const double count = std::round(value.high / step_);
    // Three steps of 0.1 should be the 0.3 that people type.
    const double per_unit = std::round(1 / step_);
    return step_ < 1 && 1 / per_unit == step_ ? count / per_unit : count * step_;
}

std::vector<Snapper::Neighbour> Snapper::neighbours(const Shape& shape) const {
    std::vector<Neighbour> found;
    if (!to_contact_ || !is_valid(shape) || self_crossing(shape)) return found;
    const PreparedShape own(shape);
    const std::size_t own_points = points_of(shape).size();
    const std::vector<ShapeId> near_ids = document_.world().query(inflated(bounds(shape), reach_));
    // In a crowd, there is no telling which neighbour is meant.
    for (const ShapeId id : near_ids.size() <= most_candidates ? near_ids : std::vector<ShapeId>()) {
        if (document_.selection().contains(id) || !document_.world().is_answered(id) ||
            !document_.selection().lets_show(id))
            continue;
        if (!tile_objects_.empty() &&
            tile_objects_.contains(tile_object_of(*document_.level(), document_.scene().at(id).origin)))
            continue;
        const Shape& other = document_.scene().at(id).shape;
        // An overlap of intricate shapes is slow to measure, so those snap only from outside.
        if (own_points * points_of(other).size() > most_point_pairs &&
            unchecked_verdict(own, document_.world().prepared(id)) == Verdict::overlapping)
            continue;
        const Contact between = measure(own, document_.world().prepared(id)).contact;
        if (std::abs(between.distance) <= reach_) found.push_back({id, other, between});
    }
    std::ranges::stable_sort(found, {},
                             [](const Neighbour& near) { return std::abs(near.contact.distance); });
    if (found.size() > most_neighbours) found.resize(most_neighbours);
    return found;
}

Vec2 Snapper::point(const DoubleDoubleVec& place) const {
    // From a start that is not on the grid, so that both axes count as moved.
    const Vec2 start = place.rounded() + Vec2{reach_, reach_};
    return position(moved(Point{start.x, start.y}, place - start, std::nullopt).shape);
}

Snapper::Landing Snapper::moved(const Shape& shape, const DoubleDoubleVec& offset,
                                std::optional<Axis> only) const {
    const Vec2 start = position(shape);
    Vec2 free = (offset + start).rounded();
    Vec2 tidy = rounded(offset + start + to_anchor_).rounded() - to_anchor_;
    for (const Axis axis : {Axis::x, Axis::y}) {
        if (only == other(axis) || along(offset.rounded(), axis) == 0)
            along(free, axis) = along(tidy, axis) = along(start, axis);
    }

    if (const std::optional<Vec2> there =
            only ? std::nullopt
                 : on_cells(start + to_anchor_, free + to_anchor_, std::holds_alternative<Point>(shape)))
        return {placed_at(shape, *there - to_anchor_)};

    Landing landing{placed_at(shape, tidy)};
    const Neighbour* first = nullptr;
    const std::vector<Neighbour> near = neighbours(placed_at(shape, free));
    for (const Neighbour& next : near) {
        const Vec2 normal = next.contact.normal;
        // A second neighbour may slide the shape along the first, into a corner.
        const Axis axis =
            first != nullptr ? other(main_axis(first->contact.normal)) : only.value_or(main_axis(normal));
        if (only == other(axis)) break;

        Vec2 from = position(landing.shape);
        along(from, axis) = along(free, axis);
        std::optional<Shape> touching;
        if (first == nullptr && length(tidy - free) <= reach_ && is_valid(landing.shape) &&
            !self_crossing(landing.shape) &&
            unchecked_verdict(landing.shape, next.shape) == Verdict::touching) {
            touching = landing.shape;
        } else if (first == nullptr && !only && !is_along(normal, axis)) {
            touching = slanted_touch(shape, free, tidy, next.shape, reach_);
        } else {
            touching = made_touching_along(placed_at(shape, from), next.shape, axis, 2 * reach_);
            // The grid may have taken it off the neighbour's end.
            if (!touching && first == nullptr)
                touching = made_touching_along(placed_at(shape, free), next.shape, axis, 2 * reach_);
        }
        if (!touching || !is_valid(*touching)) continue;
        if (first != nullptr) {
            if (position(*touching) == from || !in_contact(*touching, first->shape)) continue;
            landing.shape = *touching;
            break;
        }
        landing = {*touching, next.id};
        first = &next;
    }
    return landing;
}

Snapper::Landing Snapper::resized(const Shape& shape, Vec2 side, const DoubleDoubleVec& place) const {
    if (!has_rounded_box(shape))
        return {graze::resized(shape, side, place, [this](double size) { return rounded(size).high; })};
    const Shape free = graze::resized(shape, side, place);
    DoubleDoubleVec target = rounded(place);
    if (const auto* circle = std::get_if<Circle>(&free))
        target = DoubleDoubleVec(position(free)) + side * rounded(circle->r).high;

    Landing landing{graze::resized(shape, side, target)};
    for (const Neighbour& next : neighbours(free)) {
        DoubleDoubleVec touching = target;
        const Measurement found = measure(free, next.shape);
        if (std::holds_alternative<Circle>(free)) {
            touching = DoubleDoubleVec(position(free)) +
                       DoubleDoubleVec(side) * polar(found.on_b - position(free)).length;
        } else {
            const Axis axis = main_axis(next.contact.normal);
            if (along(side, axis) == 0 || std::abs(along((found.on_b - place).rounded(), axis)) > reach_)
                continue;
            (axis == Axis::x ? touching.x : touching.y) = axis == Axis::x ? found.on_b.x : found.on_b.y;
        }
        const Shape candidate = graze::resized(shape, side, touching);
        if (!is_valid(candidate) || !in_contact(candidate, next.shape)) continue;
        if (landing.neighbour && !in_contact(candidate, document_.scene().at(*landing.neighbour).shape))
            continue;
        landing = {candidate, next.id};
        target = touching;
    }
    return landing;
}

void report_landing(Workbench& workbench, const Snapper::Landing& landing) {
    workbench.notice = {};
    if (!landing.neighbour || !is_valid(landing.shape)) return;
    const Scene& scene = workbench.document.scene();
    const Contact found = measure(landing.shape, scene.at(*landing.neighbour).shape).contact;
    const std::string other = in_quotes(scene.label(*landing.neighbour));
    if (found.verdict == Verdict::touching) return workbench.say(fmt::format("Touching {} exactly.", other));
    workbench.warn(fmt::format("Doubles have no exact touch with {} here, so a hairline is left: {}.", other,
                               distance_text(found)));
}

}  // namespace graze
