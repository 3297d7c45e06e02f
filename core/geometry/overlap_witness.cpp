#include "geometry/overlap_witness.hpp"

#include "geometry/shape_tools.hpp"

namespace graze {
namespace {

/// An edge in plain doubles.
struct PlainEdge {
    Vec2 from, to, heading;

    PlainEdge(const Edge& edge, Vec2 shift)
        : from(edge.from.rounded() + shift), to(edge.to.rounded() + shift) {
        const Vec2 span = edge.span().rounded();
        const double size = length(span);
        heading = size > 0 ? Vec2{span.x / size, span.y / size} : Vec2{};
    }
    [[nodiscard]] double distance_to(Vec2 point) const {
        if (dot(heading, point - from) <= 0) return length(point - from);
        return dot(heading, point - to) >= 0 ? length(point - to) : std::abs(cross(heading, point - from));
    }
    /// Whether the ends of `other` are on both sides of its line, each by over `room`.
    [[nodiscard]] bool parts(const PlainEdge& other, double room) const {
        const double one = cross(heading, other.from - from);
        const double two = cross(heading, other.to - from);
        return std::min(one, two) < -room && std::max(one, two) > room;
    }
};

/// How far inside the core `point` is; negative outside. Distances past `far` count as `far`.
double depth_in(const RoundShape& shape, Vec2 point, double far) {
    double nearest = far;
    shape.for_each_edge(
        [&](const Bounds& box) {
            return boxes_meet(box, {point - Vec2{nearest, nearest}, point + Vec2{nearest, nearest}});
        },
        [&](std::size_t edge) {
            nearest = std::min(nearest, PlainEdge(shape.edge(edge), {}).distance_to(point));
        });
    return shape.encloses(point) ? nearest : -nearest;
}

}  // namespace

bool OverlapWitnesses::crosses(const FeaturePair& witness, Vec2 shift, double room) const {
    const RoundShape& own = pair_.of(witness.corner_owner);
    const PlainEdge other(pair_.edge(witness), {});
    const auto crosses_well = [&](std::size_t index) {
        if (index >= own.edge_count()) return false;
        const PlainEdge edge(own.edge(index), shift);
        return edge.parts(other, std::max(room, blur_)) && other.parts(edge, std::max(room, blur_));
    };
    return crosses_well(witness.corner) || crosses_well(own.before(witness.corner));
}

bool OverlapWitnesses::is_deep(const FeaturePair& witness, Vec2 shift, double room) const {
    const RoundShape& own = pair_.of(witness.corner_owner);
    const RoundShape& other = pair_.of(opposite(witness.corner_owner));
    const double far = 2 * std::abs(room) + blur_;
    if (depth_in(other, pair_.corner(witness).rounded() + shift, far) > room) return true;
    if (!own.has_area() || room <= 0) return false;
    // Where outlines run together no corner is deep, but a point a little way in is deep in both.
    const PlainEdge edge(own.edge(witness.corner), {});
    const Vec2 inner = (edge.from + edge.to) * 0.5 + Vec2{-edge.heading.y, edge.heading.x} * (1.5 * room);
    const double own_depth = depth_in(own, inner, far) - blur_;
    return own_depth > 0 && own_depth + depth_in(other, inner + shift, far) > room;
}

bool OverlapWitnesses::shows(const FeaturePair& witness, Vec2 move, double radius) {
    work_ += 8;
    const Vec2 shift = witness.corner_owner == Owner::a ? move : Vec2{} - move;
    const double room = radius + blur_ - pair_.reach().high;
    return crosses(witness, shift, room) || is_deep(witness, shift, room);
}

void OverlapWitnesses::remember(const FeaturePair& witness) {
    constexpr std::size_t most_recent = 6;
    if (recent_.size() == most_recent) recent_.pop_back();
    recent_.insert(recent_.begin(), witness);
}

bool OverlapWitnesses::recall(Vec2 move, double radius, std::span<const FeaturePair> hints) {
    for (auto each = recent_.begin(); each != recent_.end(); ++each) {
        if (!shows(*each, move, radius)) continue;
        std::rotate(recent_.begin(), each, each + 1);
        return true;
    }
    const auto hint =
        std::ranges::find_if(hints, [&](const auto& each) { return shows(each, move, radius); });
    if (hint != hints.end()) remember(*hint);
    return hint != hints.end();
}

bool OverlapWitnesses::search(Vec2 move, double radius, std::size_t most) {
    std::optional<FeaturePair> found;
    const double room = radius + blur_ - pair_.reach().high;
    // First where the outlines come together.
    std::size_t seen = 0;
    pair_.a.for_each_edge_pair(
        pair_.b,
        [&](const Bounds& of_a, const Bounds& of_b) {
            const Vec2 low = of_b.min - of_a.max - move;
            const Vec2 high = of_b.max - of_a.min - move;
            return std::max({low.x, low.y, -high.x, -high.y});
        },
        pair_.reach().high,
        [&](std::size_t of_a, std::size_t of_b) {
            ++work_;
            const FeaturePair feature{Owner::a, of_a, of_b};
            if (crosses(feature, move, room) || (room < 0 && shows(feature, move, radius))) found = feature;
            return !found && ++seen / 4 < most;
        });
    // A prime stride visits every corner, and spreads a few of them well.
    constexpr std::size_t stride = 15'485'863;
    const std::size_t tries = std::min(most, std::max(pair_.a.corners().size(), pair_.b.corners().size()));
    for (std::size_t tried = 0; tried < tries && !found; ++tried, ++next_corner_) {
        for (const Owner owner : {Owner::a, Owner::b}) {
            const std::size_t count = pair_.of(owner).corners().size();
            const FeaturePair feature{owner, next_corner_ % count * stride % count};
            if (!found && tried < count && shows(feature, move, radius)) found = feature;
        }
    }
    if (found) remember(*found);
    return found.has_value();
}

}  // namespace graze
