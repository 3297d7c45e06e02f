// Think of every move of A as a point. The moves at which a corner rests on an edge form a straight wall, and
// with a radius those at which two corners rest on each other form a ring. The nearest free move is the foot
// of the perpendicular on one of these, or a nook where two meet. They are tried nearest first.

#include "geometry/concave_push.hpp"

#include <array>

#include "geometry/certificate.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

constexpr std::size_t most_barriers = 600;
constexpr std::size_t most_features_seen = 20'000;
/// Trying a move costs about as much as the round shapes have corners.
constexpr std::size_t most_corners_tried = 60'000;
constexpr double leeway = 1e-9;
/// The most that a push is lengthened by, to survive rounding.
constexpr double most_ulps = 64;

/// A wall is the moves m with `normal · m = level`, and `normal × m` from `low` to `high`. A ring is those
/// one reach from `centre`. Lengths are in units of about the longest escape, which keeps squares from
/// underflowing.
struct Barrier {
    FeaturePair feature;
    bool is_ring = false;
    Vec2 normal;
    double level = 0, low = 0, high = 0;
    Vec2 centre;

    [[nodiscard]] Vec2 normal_at(Vec2 move) const {
        return is_ring ? polar(move - centre).direction.rounded() : normal;
    }
    [[nodiscard]] bool spans(Vec2 move) const {
        return is_ring || (cross(normal, move) >= low - leeway && cross(normal, move) <= high + leeway);
    }
};

struct Candidate {
    Vec2 move;
    /// Leads away from the barriers that it is on.
    Vec2 outward;
    const Barrier* barrier;
};

class EscapeSearch {
public:
    EscapeSearch(const Shape& a, const RoundShapePair& pair, double longest)
        : a_(a),
          pair_(pair),
          unit_(longest),
          step_(ulp(pair.magnitude())),
          reach_(pair.reach().high / longest),
          tries_left_(std::max<std::size_t>(
              most_corners_tried / (pair.a.corners().size() + pair.b.corners().size()), 24)) {}

    std::optional<Escape> run() {
        // Widening circles, so that a shallow overlap looks only at what is near.
        double searched = -1;
        for (const double radius : {1.0 / 256, 1.0 / 64, 1.0 / 16, 0.25, 0.5, 1 + leeway}) {
            if (!gather_barriers(radius)) return std::nullopt;
            std::vector<Candidate> moves = candidates();
            std::erase_if(moves, [&](const Candidate& each) {
                return length(each.move) <= searched || length(each.move) > radius;
            });
            std::ranges::stable_sort(moves, {}, [](const Candidate& each) {
                return std::tuple(length(each.move), -std::abs(each.move.x), -each.move.x, -each.move.y);
            });
            for (const Candidate& each : moves) {
                if (&each != moves.data() && (&each - 1)->move == each.move &&
                    (&each - 1)->outward == each.outward)
                    continue;
                if (const std::optional<Vec2> push = checked(each)) return escape_by(each, *push);
                if (--tries_left_ == 0) return std::nullopt;
            }
            searched = radius;
        }
        return std::nullopt;
    }

private:
    bool gather_barriers(double radius) {
        barriers_.clear();
        std::size_t seen = 0;
        return pair_.for_each_feature(
            (radius + reach_) * unit_ * (1 + leeway), [&](const FeaturePair& feature) {
                if (!pair_.of(feature.corner_owner).is_reflex(feature.corner)) {
                    add_walls(feature, radius);
                    if (reach_ > 0 && feature.corner_owner == Owner::a) add_rings(feature, radius);
                }
                return ++seen < most_features_seen && barriers_.size() < most_barriers;
            });
    }

    void add_walls(const FeaturePair& feature, double radius) {
        const std::vector<Edge> spokes = pair_.of(feature.corner_owner).spokes(feature.corner);
        const Edge forward = pair_.edge(feature);
        for (const Edge& edge : {forward, forward.reversed()}) {
            // Only a corner that points at the edge can rest on it.
            if (edge.from != edge.to &&
                std::ranges::all_of(spokes, [&](const Edge& spoke) { return turn(edge, spoke) <= 0; })) {
                const Polar line = polar(edge.span());
                const DoubleDouble along = precise_dot(line.direction, pair_.corner(feature) - edge.from);
                const Barrier wall{
                    feature,
                    false,
                    left_of(line.direction).rounded() * (feature.corner_owner == Owner::a ? 1 : -1),
                    (pair_.reach() + offset_from(edge, pair_.corner(feature))).high / unit_,
                    -along.high / unit_,
                    (line.length - along).high / unit_};
                if (std::hypot(wall.level, std::clamp(0.0, wall.low, wall.high)) <= radius)
                    barriers_.push_back(wall);
            }
            if (pair_.of(opposite(feature.corner_owner)).has_area()) break;
        }
    }

    void add_rings(const FeaturePair& feature, double radius) {
        const bool ends_chain = !pair_.b.has_area() && feature.edge + 2 == pair_.b.corners().size();
        for (std::size_t corner = feature.edge; corner <= feature.edge + (ends_chain ? 1 : 0); ++corner) {
            const DoubleDoubleVec centre = pair_.b.corners()[corner] - pair_.corner(feature);
            const Polar away = polar(centre * -1);
            const Barrier ring{.feature = feature,
                               .is_ring = true,
                               .normal = away.direction.rounded(),
                               .level = (pair_.reach() - away.length).high / unit_,
                               .centre = {centre.x.high / unit_, centre.y.high / unit_}};
            if (std::abs(ring.level) <= radius && !pair_.b.is_reflex(corner)) barriers_.push_back(ring);
        }
    }

    [[nodiscard]] std::vector<Vec2> meetings(const Barrier& first, const Barrier& second) const {
        if (first.is_ring && !second.is_ring) return meetings(second, first);
        if (!second.is_ring) {
            const double area = cross(first.normal, second.normal);
            if (std::abs(area) < 1e-12) return {};
            return {{(first.level * second.normal.y - second.level * first.normal.y) / area,
                     (second.level * first.normal.x - first.level * second.normal.x) / area}};
        }
        // Two equal rings meet on the line half-way between them.
        const Vec2 normal =
            first.is_ring ? polar(second.centre - first.centre).direction.rounded() : first.normal;
        const double level = first.is_ring ? dot(normal, first.centre + second.centre) / 2 : first.level;
        const double height = level - dot(normal, second.centre);
        if (std::abs(height) > reach_) return {};
        const Vec2 middle = second.centre + normal * height;
        const Vec2 half_chord = Vec2{-normal.y, normal.x} * std::sqrt((reach_ - height) * (reach_ + height));
        return {middle + half_chord, middle - half_chord};
    }

    [[nodiscard]] std::vector<Candidate> candidates() const {
        std::vector<Candidate> all;
        for (auto first = barriers_.begin(); first != barriers_.end(); ++first) {
            if (first->level >= 0 && first->spans({}))
                all.push_back({first->normal * first->level, first->normal, &*first});
            for (auto second = barriers_.begin(); second != first; ++second) {
                for (const Vec2 move : meetings(*first, *second)) {
                    if (!first->spans(move) || !second->spans(move)) continue;
                    const Vec2 one = first->normal_at(move);
                    const Vec2 two = second->normal_at(move);
                    // In a nook that is nearest, both barriers push: the move lies between their normals.
                    const double opening = cross(one, two);
                    // Within rounding of that, it is the way out for a foot that rounding would push into the
                    // other.
                    if (std::min(cross(one, move) * opening, cross(move, two) * opening) <
                            -most_ulps * step_ / unit_ ||
                        move == Vec2{})
                        continue;
                    all.push_back({move, (one + two) * (1 / std::max(1 + dot(one, two), 1e-6)), &*first});
                }
            }
        }
        return all;
    }

    [[nodiscard]] std::optional<Vec2> checked(const Candidate& candidate) const {
        // An exact fit is free at one spot only, and that is usually a round number.
        const auto tidied = [](double value) {
            const double round = std::round(value * 0x1p24) * 0x1p-24;
            return std::abs(round - value) < 1e-14 * std::max(std::abs(value), 1e-2) &&
                           (round != 0 || std::abs(value) > 1e-19)
                       ? round + 0.0
                       : value;
        };
        const Vec2 move{tidied(candidate.move.x), tidied(candidate.move.y)};
        const auto push_with = [&](double ulps) { return move * unit_ + candidate.outward * (ulps * step_); };
        const auto frees = [&](double ulps) {
            return certify(RoundShape(translated(a_, push_with(ulps))), pair_.b).verdict !=
                   Verdict::overlapping;
        };
        if (frees(0)) return push_with(0);
        if (!frees(most_ulps)) return std::nullopt;
        for (const double ulps : {1.0, 4.0}) {
            if (frees(ulps)) return push_with(ulps);
        }
        return push_with(most_ulps);
    }

    [[nodiscard]] Escape escape_by(const Candidate& candidate, Vec2 push) const {
        const Barrier& barrier = *candidate.barrier;
        const Polar way = polar(candidate.move);
        const DoubleDoubleVec normal = barrier.normal_at(candidate.move);
        const DoubleDoubleVec& corner = pair_.corner(barrier.feature);
        const DoubleDoubleVec on_b = barrier.feature.corner_owner == Owner::a
                                         ? corner + candidate.move * unit_ - normal * pair_.a.radius()
                                         : corner + normal * pair_.b.radius();
        // Shapes that are only some ulps wide may be freed by the lengthening alone. Then that is the depth.
        const double size = length(pair_.a.box().max - pair_.a.box().min) +
                            length(pair_.b.box().max - pair_.b.box().min) + pair_.reach().high;
        if (most_ulps * step_ > 1e-6 * size)
            return {length(push), polar(push).direction.rounded(), on_b, push};
        return {way.length.high * unit_, way.length == 0 ? normal.rounded() : way.direction.rounded(), on_b,
                push};
    }

    const Shape& a_;
    const RoundShapePair& pair_;
    double unit_;
    double step_;
    double reach_;
    std::size_t tries_left_;
    std::vector<Barrier> barriers_;
};

}  // namespace

std::optional<Escape> shortest_escape(const Shape& a, const RoundShapePair& pair, double longest) {
    // Far below the shapes' own size, lengths in units of the escape would overflow.
    const double unit = std::ldexp(2.0, std::ilogb(std::max(longest, ulp(pair.magnitude()))));
    return EscapeSearch(a, pair, unit).run();
}

}  // namespace graze
