#include "motion/walker.hpp"

#include <utility>

#include "geometry/measure.hpp"
#include "geometry/prepared_shape.hpp"
#include "geometry/round_shape.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

// In sizes and seconds.
constexpr double top_speed = 7;
constexpr double acceleration = 50;
constexpr double gravity = 70;
constexpr double jump_speed = 19;
constexpr double fastest_fall = 30;

constexpr int most_slides = 4;
constexpr int most_pushes = 8;
constexpr std::size_t most_met = 64;
/// Ground is no steeper than about 50 degrees.
constexpr double least_ground_normal = 0.64;

Vec2 without_part_into(Vec2 v, Vec2 normal) { return v - normal * std::min(dot(v, normal), 0.0); }

}  // namespace

void Walker::accelerate(const Controls& controls) {
    const double gain = acceleration * size_ * frame_seconds;
    const auto approach = [&](double& speed, double way) {
        speed += std::clamp(way * top_speed * size_ - speed, -gain, gain);
    };
    approach(velocity_.x, controls.steering.x);
    if (!controls.gravity) return approach(velocity_.y, controls.steering.y * controls.down);
    double fall = velocity_.y * controls.down;
    if (is_grounded_) fall = controls.steering.y < 0 ? -jump_speed * size_ : 0;
    velocity_.y = std::min(fall + gravity * size_ * frame_seconds, fastest_fall * size_) * controls.down;
}

std::vector<Bump> Walker::sweep_and_slide(Vec2 move, const ContactSet& set, const IsObstacle& is_obstacle) {
    std::vector<Bump> bumps;
    for (int slide = 0; slide < most_slides && move != Vec2{}; ++slide) {
        // Rounding leaves it a hair inside what it last stopped at.
        push_out_of_all(set, is_obstacle);
        const std::vector<Encounter> met = encounters(shape(), move, set, is_obstacle, most_met, down_);
        const Encounter* blocker = first_blocker(met);
        if (blocker == nullptr || !blocker->block) {
            offset_ = offset_ + move;
            break;
        }
        const Impact& impact = *blocker->block;
        bumps.push_back({impact.point, impact.normal});
        offset_ = offset_ + move * impact.time;
        // Right on a line, a shape without area could leave it on either side.
        if (const RoundShape round_shape(start_); !round_shape.has_area() && round_shape.radius() == 0)
            offset_ = offset_ + impact.normal * (1e-9 * size_);
        move = without_part_into(move * (1 - impact.time), impact.normal);
        // Along a slope, a rounded move may lean into it and be blocked at once.
        if (impact.normal.x != 0 && impact.normal.y != 0) move = move + impact.normal * (1e-9 * length(move));
    }
    push_out_of_all(set, is_obstacle);
    return bumps;
}

std::vector<Bump> Walker::push_out_of_all(const ContactSet& set, const IsObstacle& is_obstacle,
                                          double fallen) {
    // Deeper than this in a one-way shape, it came from below or from the side.
    const double one_way_depth = fallen + 1e-9 * size_;
    std::vector<Bump> bumps;
    for (int push = 0; push < most_pushes; ++push) {
        const Shape now = shape();
        std::optional<Contact> shallowest;
        for (const ShapeId id : set.query(bounds(now))) {
            if (!set.is_answered(id) || !is_obstacle(id).is_in_way ||
                unchecked_verdict(now, set.prepared(id)) != Verdict::overlapping)
                continue;
            const Contact found = measure(now, set.prepared(id)).contact;
            if (is_obstacle(id).is_one_way &&
                (found.normal.y * down_ >= 0 || -found.distance > one_way_depth))
                continue;
            if (!shallowest || found.distance > shallowest->distance) shallowest = found;
        }
        if (!shallowest) break;
        const double least = ulp(length(offset_) + length(shallowest->on_a));
        offset_ = offset_ + shallowest->normal * std::max(-shallowest->distance, least);
        if (-shallowest->distance > 64 * least) bumps.push_back({shallowest->on_b, shallowest->normal});
    }
    return bumps;
}

std::vector<Bump> Walker::step(const Controls& controls, const ContactSet& set,
                               const IsObstacle& is_obstacle) {
    down_ = controls.down;
    accelerate(controls);
    const Vec2 move = velocity_ * frame_seconds;
    const Vec2 before = offset_;
    std::vector<Bump> bumps = sweep_and_slide(move, set, is_obstacle);
    if (controls.naive) {
        offset_ = before + move;
        const std::vector<Bump> true_bumps =
            std::exchange(bumps, push_out_of_all(set, is_obstacle, std::max(move.y * down_, 0.0)));
        for (Bump& bump : bumps) {
            bump.is_snag = std::ranges::none_of(
                true_bumps, [&](const Bump& each) { return dot(each.normal, bump.normal) > 0.9; });
        }
    }
    is_grounded_ = false;
    for (const Bump& bump : bumps) {
        velocity_ = without_part_into(velocity_, bump.normal);
        is_grounded_ = is_grounded_ || -bump.normal.y * controls.down > least_ground_normal;
    }
    return bumps;
}

}  // namespace graze
