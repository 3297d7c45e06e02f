#include "geometry/push_barriers.hpp"

#include <map>
#include <numbers>

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

constexpr double span_leeway = 1e-9;

Vec2 normal_at(const Barrier& barrier, Vec2 move) {
    return barrier.is_ring ? polar(move - barrier.centre).direction.rounded() : barrier.normal;
}

bool spans(const Barrier& barrier, Vec2 move) {
    const double place = cross(barrier.normal, move);
    return barrier.is_ring || (place >= barrier.low - span_leeway && place <= barrier.high + span_leeway);
}

}  // namespace

Barriers::Barriers(const RoundShapePair& pair, double unit, double step)
    : pair_(pair), unit_(unit), step_(step), reach_(pair.reach().high / unit), blur_(4e-15 * (1 + reach_)) {}

bool Barriers::gather(const MoveSquare& square, std::size_t most, std::size_t& work) {
    found_.clear();
    // That takes time by the square of their number.
    drops_doubles_ = most < 1000;
    const Vec2 centre = square.centre * unit_;
    const double half = (square.half + blur_) * unit_ + 8 * step_;
    const auto gap = [&](const Bounds& of_a, const Bounds& of_b) {
        const Vec2 low = of_b.min - of_a.max - centre;
        const Vec2 high = of_b.max - of_a.min - centre;
        const Vec2 apart{std::max(std::max(low.x, -high.x) - half, 0.0),
                         std::max(std::max(low.y, -high.y) - half, 0.0)};
        return apart.x == 0 || apart.y == 0 || reach_ == 0 ? apart.x + apart.y : length(apart);
    };
    const std::function add = [&](const FeaturePair& feature) {
        ++work;
        add_walls(feature, square);
        if (reach_ > 0 && feature.corner_owner == Owner::a) add_rings(feature, square);
        return found_.size() < most;
    };
    return pair_.a.for_each_edge_pair(
        pair_.b, gap, pair_.reach().high * (1 + 1e-12),
        [&](std::size_t of_a, std::size_t of_b) { return pair_.for_each_feature_of(of_a, of_b, add); });
}

void Barriers::add_walls(const FeaturePair& feature, const MoveSquare& square) {
    const RoundShape& own = pair_.of(feature.corner_owner);
    const Edge forward = pair_.edge(feature);
    const double towards_a = feature.corner_owner == Owner::a ? 1 : -1;
    // Most are ruled out in plain doubles: the corner never gets near the edge.
    const Vec2 place = pair_.corner(feature).rounded() + square.centre * (towards_a * unit_);
    const double near = (square.half + reach_ + blur_) * unit_ + 16 * step_;
    if (forward.from == forward.to ||
        !boxes_meet({place - Vec2{near, near}, place + Vec2{near, near}},
                    box_between(forward.from.rounded(), forward.to.rounded())) ||
        own.is_reflex(feature.corner))
        return;
    const std::vector<Edge> spokes = own.spokes(feature.corner);
    for (const Edge& edge : {forward, forward.reversed()}) {
        // Only a corner that points at the edge can rest on it.
        if (std::ranges::all_of(spokes, [&](const Edge& spoke) { return turn(edge, spoke) <= 0; })) {
            const Polar line = polar(edge.span());
            const DoubleDouble along = precise_dot(line.direction, pair_.corner(feature) - edge.from);
            add_wall({feature, false, left_of(line.direction).rounded() * towards_a,
                      (pair_.reach() + offset_from(edge, pair_.corner(feature))).high / unit_,
                      -along.high / unit_, (line.length - along).high / unit_},
                     square);
        }
        if (pair_.of(opposite(feature.corner_owner)).has_area()) break;
    }
}

void Barriers::add_wall(const Barrier& wall, const MoveSquare& square) {
    const double middle = cross(wall.normal, square.centre);
    const double radius = square.radius() + blur_;
    const double depth = depth_behind(wall, square.centre);
    if (std::hypot(depth, std::clamp(middle, wall.low, wall.high) - middle) > radius) return;
    // The teeth of a comb on a floor all make one wall, but for rounding.
    const auto covers = [&](const Barrier& one, const Barrier& two) {
        return one.low <= std::max(two.low, middle - radius) &&
               one.high >= std::min(two.high, middle + radius);
    };
    for (Barrier& known : drops_doubles_ ? std::span(found_) : std::span<Barrier>()) {
        if (known.is_ring || dot(known.normal, wall.normal) < 0.5) continue;
        const double ahead = depth - depth_behind(known, square.centre);
        if (std::abs(ahead) + std::abs(cross(known.normal, wall.normal)) * radius >
            std::min(8 * step_ / unit_, 1e-9 * std::abs(wall.level)))
            continue;
        if (covers(wall, known) && (ahead > 0 || !covers(known, wall))) known = wall;
        if (covers(known, wall)) return;
    }
    found_.push_back(wall);
}

void Barriers::add_rings(const FeaturePair& feature, const MoveSquare& square) {
    if (pair_.a.is_reflex(feature.corner)) return;
    const bool ends_chain = !pair_.b.has_area() && feature.edge + 2 == pair_.b.corners().size();
    for (std::size_t corner = feature.edge; corner <= feature.edge + (ends_chain ? 1 : 0); ++corner) {
        const DoubleDoubleVec centre = pair_.b.corners()[corner] - pair_.corner(feature);
        Barrier ring{
            .feature = feature, .is_ring = true, .centre = {centre.x.high / unit_, centre.y.high / unit_}};
        if (std::abs(depth_behind(ring, square.centre)) > square.radius() + blur_ ||
            pair_.b.is_reflex(corner))
            continue;
        const Polar away = polar(centre * -1);
        ring.normal = away.direction.rounded();
        ring.level = (pair_.reach() - away.length).high / unit_;
        found_.push_back(ring);
    }
}

double Barriers::depth_behind(const Barrier& barrier, Vec2 move) const {
    return barrier.is_ring ? reach_ - length(move - barrier.centre)
                           : barrier.level - dot(barrier.normal, move);
}

void Barriers::thin_out(Vec2 move) {
    constexpr double directions = 64;
    std::map<long, Barrier> farthest;
    for (const Barrier& each : found_) {
        const Vec2 normal = normal_at(each, move);
        const long direction =
            std::lround(std::atan2(normal.y, normal.x) * directions / (2 * std::numbers::pi));
        Barrier& kept = farthest.try_emplace(direction, each).first->second;
        if (depth_behind(each, move) > depth_behind(kept, move)) kept = each;
    }
    found_.clear();
    for (const auto& [direction, each] : farthest) found_.push_back(each);
}

std::vector<Vec2> Barriers::meetings(const Barrier& first, const Barrier& second) const {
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

std::vector<PushCandidate> Barriers::candidates(const MoveSquare& square) const {
    const double margin = square.half * 1e-6 + blur_;
    std::vector<PushCandidate> all;
    for (auto first = found_.begin(); first != found_.end(); ++first) {
        if (first->level >= 0 && spans(*first, {}) && square.holds(first->normal * first->level, margin))
            all.push_back({first->normal * first->level, first->normal, first->feature, first->normal});
        for (auto second = found_.begin(); second != first; ++second) {
            for (const Vec2 move : meetings(*first, *second)) {
                if (!square.holds(move, margin) || !spans(*first, move) || !spans(*second, move)) continue;
                const Vec2 one = normal_at(*first, move);
                const Vec2 two = normal_at(*second, move);
                // In a nook that is nearest, both barriers push: the move lies between their normals. Within
                // rounding of that, it is the way out for a foot that rounding would push into the other.
                const double opening = cross(one, two);
                if (std::min(cross(one, move) * opening, cross(move, two) * opening) <
                        -most_ulps * step_ / unit_ ||
                    move == Vec2{})
                    continue;
                all.push_back(
                    {move, (one + two) * (1 / std::max(1 + dot(one, two), 1e-6)), first->feature, one});
            }
        }
    }
    return all;
}

}  // namespace graze
