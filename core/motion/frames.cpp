#include "motion/frames.hpp"

#include "geometry/certificate.hpp"
#include "geometry/impacts.hpp"
#include "geometry/overlap_witness.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

constexpr double just_after = 1e-9;

/// A shape on its way through some obstacles.
class Passage {
public:
    Passage(const Shape& shape, Vec2 move, std::span<const Shape> obstacles)
        : shape_(shape), start_(shape), move_(move), obstacles_(obstacles.begin(), obstacles.end()) {}

    [[nodiscard]] bool overlaps_at(double time) const {
        const RoundShape there(translated(shape_, move_ * time));
        return std::ranges::any_of(obstacles_, [&](const RoundShape& obstacle) {
            return is_near(there, {}, obstacle) && certify(there, obstacle).verdict == Verdict::overlapping;
        });
    }

    /// The first time from `from` to `to` at which it comes out. Two long outlines pass each other's corners
    /// very many times, so those go a stretch at a time, and skip what is surely inside.
    [[nodiscard]] std::optional<double> first_exit(double from, double to) const {
        constexpr std::size_t most_corners_at_once = 32;
        const auto corners = static_cast<double>(start_.corners().size());
        const double travel = length(move_) * (to - from);
        if (corners <= most_corners_at_once) return first_exit_within(from, to);
        const double middle = (from + to) / 2;
        if (surely_overlaps(move_ * middle, travel / 2 + length(move_) * 2 * just_after)) return std::nullopt;
        if (travel * corners <= length(start_.box().max - start_.box().min) ||
            to - from < 1000 * just_after) {
            const double start = past_crossings(from, to);
            return start > to ? std::nullopt : first_exit_within(start, to);
        }
        const std::optional<double> early = first_exit(from, middle);
        return early ? early : first_exit(middle, to);
    }

private:
    static bool is_near(const RoundShape& own, Vec2 shift, const RoundShape& obstacle) {
        return boxes_meet(inflated({own.box().min + shift, own.box().max + shift}, own.radius()),
                          inflated(obstacle.box(), obstacle.radius()));
    }

    [[nodiscard]] bool surely_overlaps(Vec2 shift, double radius) const {
        return std::ranges::any_of(obstacles_, [&](const RoundShape& obstacle) {
            const RoundShapePair pair{start_, obstacle};
            std::size_t work = 0;
            return is_near(start_, shift, obstacle) &&
                   OverlapWitnesses(pair, ulp(pair.magnitude() + length(move_)), work)
                       .search(shift, radius, 32);
        });
    }

    /// A time up to which it is surely inside, from `from` on: two edges cross until one's end meets the
    /// other.
    [[nodiscard]] double past_crossings(double from, double to) const {
        constexpr int most_followed = 8;
        for (int followed = 0; followed < most_followed && from <= to; ++followed) {
            const double now = from + just_after;
            const RoundShape there(translated(shape_, move_ * now));
            double latest = from;
            for (const RoundShape& obstacle : obstacles_) {
                const Certificate found = certify(there, obstacle);
                if (found.by != Certificate::By::crossing) continue;
                const auto segment = [](const Edge& edge) {
                    return Segment{edge.from.rounded(), edge.to.rounded()};
                };
                const RoundShape own(segment(there.edge(found.feature.corner)));
                const RoundShape other(segment(obstacle.edge(found.feature.edge)));
                const std::optional<FeatureImpact> parts = sweep_round_shapes({own, other}, move_).contact;
                latest = std::max(latest, parts ? now + parts->impact.time : 2);
            }
            if (latest == from) break;
            from = latest;
        }
        return from;
    }

    [[nodiscard]] std::optional<double> first_exit_within(double from, double to) const {
        // It can only come out where, going backwards, it would be blocked.
        std::vector<double> exits;
        const RoundShape at_end(translated(shape_, move_ * to));
        for (const RoundShape& obstacle : obstacles_) {
            for_each_impact(
                {at_end, obstacle}, Vec2{} - move_, to - from + just_after, [&](const FeatureImpact& each) {
                    if (each.impact.effect == Effect::blocks && to - each.impact.time >= from - just_after)
                        exits.push_back(std::max(to - each.impact.time, from));
                });
        }
        std::sort(exits.begin(), exits.end());
        exits.erase(std::unique(exits.begin(), exits.end()), exits.end());
        const auto way_out =
            std::ranges::find_if(exits, [&](double time) { return !overlaps_at(time + just_after); });
        return way_out != exits.end() ? std::optional(*way_out) : std::nullopt;
    }

    const Shape& shape_;
    RoundShape start_;
    Vec2 move_;
    std::vector<RoundShape> obstacles_;
};

}  // namespace

FrameCheck check_frames(const Shape& shape, Vec2 move, std::span<const Shape> obstacles, double enters,
                        double frame_time) {
    const Passage passage(shape, move, obstacles);
    FrameCheck check{enters};
    check.leaves = passage.first_exit(enters, 1);

    // A frame that falls on the very start of the stretch only touches, so the next two are tried as well.
    for (int later = 0; later < 3 && !check.seen_on_frame; ++later) {
        const double frame = std::floor(enters / frame_time) + later;
        const double time = std::min(frame * frame_time, 1.0);
        if (time <= check.leaves.value_or(1) && passage.overlaps_at(time)) check.seen_on_frame = frame;
    }
    return check;
}

}  // namespace graze
