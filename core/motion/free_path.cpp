#include "motion/free_path.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "geometry/transform.hpp"
#include "motion/move_faults.hpp"
#include "motion/quick_sweep.hpp"

// A shortest path bends only where a corner of the body meets a corner of a solid, so this searches the
// visibility graph of those places (Lozano-Pérez and Wesley, 1979).
namespace graze {
namespace {

constexpr std::size_t most_waypoints = 400;

/// What stands for the body. `probe` is moved, and waypoints leave room for `outer`, which is wider by
/// `slack`.
struct PathBody {
    Shape probe;
    Shape outer;
    double slack = 0;
};

PathBody path_body_of(const Shape& body) {
    const RoundShape outline(body);
    const Bounds box = bounds(body);
    const double side = std::min(box.max.x - box.min.x, box.max.y - box.min.y);
    if (!outline.is_convex() || side < allowed_skin) {
        // A speck of the body will do. A bare point would slip along the seam of two tiles.
        constexpr double half = allowed_skin / 8;
        const Vec2 at = outline.corners().front().rounded();
        return {Rect{at.x - half, at.y - half, 2 * half, 2 * half},
                Rect{at.x - 2 * half, at.y - 2 * half, 4 * half, 4 * half}, half};
    }
    Vec2 middle;
    for (const DoubleDoubleVec& corner : outline.corners())
        middle = middle + corner.rounded() * (1 / static_cast<double>(outline.corners().size()));
    const double slack = std::min(std::max(2 * allowed_skin, side / 20), side / 4);
    const double factor = 1 - 2 * slack / side;
    const Transform shrink = Transform::shift(middle * -1)
                                 .then(Transform::scaling({factor, factor}))
                                 .then(Transform::shift(middle));
    return {transformed(body, shrink), body, slack};
}

class PathSearch {
public:
    PathSearch(const Shape& body, Vec2 end, const Bounds& region, std::span<const Shape> solids)
        : body_(path_body_of(body)), box_(bounds(body_.probe)), end_(end), region_(region) {
        const Shape arrived = translated(body_.probe, end);
        for (const Shape& solid : solids) {
            const PreparedShape prepared(solid);
            const Bounds box = prepared.box();
            if (boxes_meet(box, {box_.min + region.min, box_.max + region.max}) &&
                unchecked_verdict(body_.probe, prepared) != Verdict::overlapping &&
                unchecked_verdict(arrived, prepared) != Verdict::overlapping)
                walls_.push_back(prepared);
        }
    }

    [[nodiscard]] bool finds_path() const {
        if (is_clear({}, end_)) return true;
        for (const Vec2 bend : {Vec2{end_.x, 0}, Vec2{0, end_.y}}) {
            if (is_clear({}, bend) && is_clear(bend, end_)) return true;
        }
        std::vector<Vec2> unseen = waypoints();
        if (unseen.size() > most_waypoints) return true;
        for (std::vector<Vec2> reached{Vec2{}}; !reached.empty();) {
            const Vec2 from = reached.back();
            reached.pop_back();
            if (is_clear(from, end_)) return true;
            std::erase_if(unseen, [&](Vec2 to) {
                const bool is_seen = is_clear(from, to);
                if (is_seen) reached.push_back(to);
                return is_seen;
            });
        }
        return false;
    }

private:
    [[nodiscard]] bool is_free(Vec2 place) const {
        const Shape placed = translated(body_.probe, place);
        const PreparedShape mover(placed);
        return std::ranges::none_of(walls_, [&](const PreparedShape& wall) {
            return unchecked_verdict(mover, wall) == Verdict::overlapping;
        });
    }

    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to) const {
        const Shape placed = translated(body_.probe, from);
        const PreparedShape mover(placed);
        return from == to || std::ranges::none_of(walls_, [&](const PreparedShape& wall) {
                   return quick_sweep(mover, to - from, wall).block.has_value();
               });
    }

    /// Offsets round a circle, so close together that the probe passes from each to the next.
    [[nodiscard]] std::vector<Vec2> ring(double radius) const {
        if (radius == 0) return {Vec2{}};
        const double step = std::acos(std::max(0.0, 1 - body_.slack / radius));
        const int count = 4 * static_cast<int>(std::clamp(std::ceil(std::numbers::pi / step / 2), 2.0, 64.0));
        std::vector<Vec2> offsets;
        for (int index = 0; index < count; ++index) {
            const double angle = 2 * std::numbers::pi * index / count;
            offsets.push_back(Vec2{std::cos(angle), std::sin(angle)} * radius);
        }
        return offsets;
    }

    [[nodiscard]] std::vector<Vec2> waypoints() const {
        const RoundShape outer(body_.outer);
        std::vector<Vec2> places;
        const auto add = [&](Vec2 place) {
            if (boxes_meet(region_, {place, place}) && places.size() <= most_waypoints &&
                std::ranges::count(places, place) == 0 && is_free(place))
                places.push_back(place);
        };
        for (const PreparedShape& wall : walls_) {
            const RoundShape& solid = wall.round_shape();
            const std::vector<Vec2> offsets = ring(solid.radius() + outer.radius());
            const Bounds near = inflated({box_.min + region_.min, box_.max + region_.max},
                                         solid.radius() + length(box_.max - box_.min));
            for (const DoubleDoubleVec& corner : solid.corners()) {
                if (!boxes_meet(near, box_at(corner))) continue;
                for (const DoubleDoubleVec& own : outer.corners()) {
                    for (const Vec2 offset : offsets) add(corner.rounded() - own.rounded() + offset);
                }
            }
        }
        return places;
    }

    PathBody body_;
    Bounds box_;
    Vec2 end_;
    Bounds region_;
    std::vector<PreparedShape> walls_;
};

}  // namespace

bool has_free_path(const Shape& body, Vec2 end, const Bounds& region, std::span<const Shape> solids) {
    return PathSearch(body, end, region, solids).finds_path();
}

}  // namespace graze
