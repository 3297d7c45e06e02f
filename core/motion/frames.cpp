#include "motion/frames.hpp"

#include "geometry/impacts.hpp"
#include "geometry/shape_tools.hpp"

namespace graze {

FrameCheck check_frames(const Shape& shape, Vec2 move, std::span<const Shape> obstacles, double enters,
                        double frame_time) {
    const auto overlaps_at = [&](double time) {
        const Shape there = translated(shape, move * time);
        const Bounds box = bounds(there);
        return std::ranges::any_of(obstacles, [&](const Shape& obstacle) {
            return boxes_meet(box, bounds(obstacle)) &&
                   unchecked_verdict(there, obstacle) == Verdict::overlapping;
        });
    };
    constexpr double just_after = 1e-9;
    // It can only come out where, going backwards, it would be blocked.
    std::vector<double> exits;
    const RoundShape at_end(translated(shape, move));
    for (const Shape& obstacle : obstacles) {
        const RoundShape other(obstacle);
        for_each_impact(
            {at_end, other}, Vec2{} - move, 1 - enters + just_after, [&](const FeatureImpact& each) {
                if (each.impact.effect == Effect::blocks && 1 - each.impact.time >= enters - just_after)
                    exits.push_back(std::max(1 - each.impact.time, enters));
            });
    }
    std::sort(exits.begin(), exits.end());
    exits.erase(std::unique(exits.begin(), exits.end()), exits.end());

    FrameCheck check{enters};
    const auto way_out =
        std::ranges::find_if(exits, [&](double time) { return !overlaps_at(time + just_after); });
    if (way_out != exits.end()) check.leaves = *way_out;

    // A frame that falls on the very start of the stretch only touches, so the next two are tried as well.
    for (int later = 0; later < 3 && !check.seen_on_frame; ++later) {
        const double frame = std::floor(enters / frame_time) + later;
        const double time = std::min(frame * frame_time, 1.0);
        if (time <= check.leaves.value_or(1) && overlaps_at(time)) check.seen_on_frame = frame;
    }
    return check;
}

}  // namespace graze
