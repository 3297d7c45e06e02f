#include "geometry/round_shape_measure.hpp"

#include <limits>

#include "geometry/certificate.hpp"
#include "geometry/concave_push.hpp"
#include "geometry/rounding_noise.hpp"
#include "geometry/wedge.hpp"

namespace graze {
namespace {

/// Of equally good normals, +x comes first, then -x, +y and -y.
bool is_preferred(Vec2 normal, Vec2 other) {
    const auto rank = [](Vec2 v) { return std::tuple(std::abs(v.x), v.x, v.y); };
    return rank(normal) > rank(other);
}

/// Turns a direction from a feature's edge to its corner into one from B to A.
DoubleDoubleVec towards_a(const FeaturePair& feature, const DoubleDoubleVec& direction) {
    return feature.corner_owner == Owner::a ? direction : direction * -1;
}

DoubleDoubleVec axis_normal(const RoundShapePair& pair, const FeaturePair& axis) {
    return towards_a(axis, left_of(polar(pair.edge(axis).span()).direction));
}

/// The part of a core's outline at `corner` that is square to `normal`, as distances along `left_of(normal)`
/// from `origin`.
std::pair<DoubleDouble, DoubleDouble> face_at(const RoundShape& round_shape, std::size_t corner,
                                              const DoubleDoubleVec& normal, const DoubleDoubleVec& origin) {
    const auto place = [&](const DoubleDoubleVec& point) {
        return precise_dot(left_of(normal), point - origin);
    };
    std::pair<DoubleDouble, DoubleDouble> face{place(round_shape.corners()[corner]),
                                               place(round_shape.corners()[corner])};
    for (const Edge& spoke : round_shape.spokes(corner)) {
        if (std::abs(precise_dot(normal, polar(spoke.span()).direction).high) > 1e-28) continue;
        face = {std::min(face.first, place(spoke.to)), std::max(face.second, place(spoke.to))};
    }
    return face;
}

/// The cores face each other at `feature`, `gap` apart along `normal`.
Measurement measured_at(const RoundShapePair& pair, const FeaturePair& feature, const DoubleDoubleVec& normal,
                        DoubleDouble gap) {
    const DoubleDoubleVec& corner = pair.corner(feature);
    const RoundShape& other = pair.of(opposite(feature.corner_owner));
    const Edge edge = pair.edge(feature);
    const bool at_far_end = precise_dot(polar(edge.span()).direction, corner - edge.to) >= 0;
    const auto own_face = face_at(pair.of(feature.corner_owner), feature.corner, normal, corner);
    const auto other_face =
        face_at(other, at_far_end ? other.after(feature.edge) : feature.edge, normal, corner);
    DoubleDouble from = std::max(own_face.first, other_face.first);
    DoubleDouble to = std::min(own_face.second, other_face.second);
    if (to < from) from = to = 0;

    const DoubleDoubleVec on_core_a = feature.corner_owner == Owner::a ? corner : corner + normal * gap;
    const auto on_outline_a = [&](DoubleDouble offset) {
        return on_core_a + left_of(normal) * offset - normal * pair.a.radius();
    };
    const DoubleDouble distance = gap - pair.reach();
    Measurement result;
    result.stretch_from = on_outline_a(from);
    result.stretch_to = on_outline_a(to);
    result.on_a = on_outline_a((from + to) * 0.5);
    result.on_b = result.on_a - normal * distance;
    // A corner is given as it is stored. Any other place has been worked out.
    const double noise = double_double_noise * (length(corner.rounded()) + length(edge.from.rounded()) +
                                                length(edge.to.rounded()) + pair.reach().high);
    for (const Owner owner : {Owner::a, Owner::b}) {
        DoubleDoubleVec& place = owner == Owner::a ? result.on_a : result.on_b;
        const bool is_corner =
            owner == feature.corner_owner && from + to == 0 && pair.of(owner).radius() == 0;
        place = is_corner ? corner : without_noise(place, noise);
    }
    result.contact = {{}, distance.high, normal.rounded()};
    return result;
}

Measurement measure_apart(const RoundShapePair& pair) {
    const FeaturePair nearest = nearest_feature(pair);
    const Approach way = approach(pair.edge(nearest), pair.corner(nearest));
    return measured_at(pair, nearest, towards_a(nearest, way.direction), way.distance);
}

Measurement measure_convex_meeting(const RoundShapePair& pair) {
    if (pair.a.corners().size() + pair.b.corners().size() == 2) return measured_at(pair, {}, {1, 0}, 0);
    const FeaturePair axis = best_axis(pair);
    return measured_at(pair, axis, axis_normal(pair, axis), gap_on_axis(pair, axis));
}

/// One of the places where concave shapes touch.
struct Touch {
    FeaturePair feature;
    std::vector<Vec2> normals;
    /// Without a radius.
    std::optional<Wedges> wedges;

    [[nodiscard]] bool blocks(Vec2 way) const {
        return dot(wedges ? wedges->to_move(way).normal : normals.front(), way) < -1e-12;
    }
};

std::vector<Touch> touches_of(const RoundShapePair& pair) {
    constexpr std::size_t most_weighed = 24;
    std::vector<Touch> touches;
    pair.for_each_feature(pair.reach().high, [&](const FeaturePair& feature) {
        if (reach_verdict(pair.corner(feature), pair.edge(feature), pair.a.radius(), pair.b.radius()) !=
            Verdict::touching)
            return true;
        if (pair.reach() == 0) {
            const Wedges wedges = Wedges::at(pair, feature);
            touches.push_back({feature, wedges.normals(), wedges});
        } else {
            touches.push_back(
                {feature,
                 {towards_a(feature, approach(pair.edge(feature), pair.corner(feature)).direction)
                      .rounded()}});
        }
        return touches.size() < most_weighed;
    });
    return touches;
}

/// The normal is the way that the fewest touches block: that of one of them or, as between the walls of a
/// notch, a way along one.
Measurement measure_concave_touch(const RoundShapePair& pair) {
    const std::vector<Touch> touches = touches_of(pair);
    Measurement best;
    best.contact.normal = {1, 0};
    std::pair fewest{std::numeric_limits<std::ptrdiff_t>::max(), true};
    std::vector<Vec2> tried;
    for (const Touch& touch : touches) {
        for (const Vec2 normal : touch.normals) {
            if (std::ranges::count(tried, normal) > 0) continue;
            tried.push_back(normal);
            const Vec2 sideways = left_of(normal).rounded();
            for (const Vec2 way : {normal, sideways, sideways * -1}) {
                const std::pair blocked{
                    std::ranges::count_if(touches, [way](const Touch& each) { return each.blocks(way); }),
                    way != normal};
                if (blocked > fewest || (blocked == fewest && !is_preferred(way, best.contact.normal)))
                    continue;
                fewest = blocked;
                best = measured_at(pair, touch.feature, normal, pair.reach());
                best.contact.normal = way;
            }
        }
    }
    // In a blind notch, both ways along its walls are free for a start. The open one leads away from B.
    const Vec2 outward = centre_of(pair.a.box()) - centre_of(pair.b.box());
    const auto blocks_opposite = [&](const Touch& each) { return each.blocks(best.contact.normal * -1); };
    if (fewest.second && dot(best.contact.normal, outward) < 0 &&
        std::ranges::none_of(touches, blocks_opposite))
        best.contact.normal = best.contact.normal * -1;
    return best;
}

/// A move that parts the convex hulls parts the shapes.
Measurement measure_hulls(const RoundShapePair& pair) {
    const RoundShape hull_a = pair.a.hull();
    const RoundShape hull_b = pair.b.hull();
    return measure_convex({hull_a, hull_b});
}

/// The length of some escape. For long outlines it is that of the boxes, which takes no time.
double longest_escape(const RoundShapePair& pair) {
    constexpr std::size_t most_for_hulls = 64;
    if (pair.a.corners().size() + pair.b.corners().size() <= most_for_hulls)
        return -measure_hulls(pair).contact.distance;
    const Bounds& a = pair.a.box();
    const Bounds& b = pair.b.box();
    return std::min({a.max.x - b.min.x, b.max.x - a.min.x, a.max.y - b.min.y, b.max.y - a.min.y}) +
           pair.reach().high;
}

Measurement measure_concave_overlap(const PreparedShape& a, const PreparedShape& b) {
    const RoundShapePair pair{a.round_shape(), b.round_shape()};
    const bool moves_b = pair.a.corners().size() > 32 + 4 * pair.b.corners().size();
    const std::optional<Escape> escape =
        shortest_escape(pair, moves_b ? Owner::b : Owner::a, (moves_b ? b : a).shape(), longest_escape(pair));
    if (!escape) {
        Measurement bound = measure_hulls(pair);
        bound.contact.depth_is_bound = !pair.is_convex();
        return bound;
    }
    Measurement result;
    // The search works in doubles.
    const double noise =
        8 * double_noise * (length(escape->on_b.rounded()) + escape->depth + pair.reach().high);
    result.on_b = without_noise(escape->on_b, noise);
    result.on_a = result.stretch_from = result.stretch_to =
        without_noise(escape->on_b - escape->normal * escape->depth, noise);
    result.contact = {{}, -escape->depth, escape->normal};
    result.contact.depth_is_bound = escape->is_bound;
    if (!moves_b) result.checked_push = escape->push;
    return result;
}

}  // namespace

Measurement measure_convex(const RoundShapePair& pair) {
    return certify_cores(pair).verdict == Verdict::separate ? measure_apart(pair)
                                                            : measure_convex_meeting(pair);
}

FeaturePair nearest_feature(const RoundShapePair& pair) {
    FeaturePair nearest;
    double within = std::numeric_limits<double>::infinity();
    Approach best{{}, within, {}};
    pair.for_each_feature(within, [&](const FeaturePair& feature) {
        Approach way = approach(pair.edge(feature), pair.corner(feature));
        way.direction = towards_a(feature, way.direction);
        if (way.distance < best.distance ||
            (way.distance == best.distance &&
             is_preferred(way.direction.rounded(), best.direction.rounded()))) {
            best = way;
            nearest = feature;
            within = way.distance.high;
        }
        return true;
    });
    return nearest;
}

Edge nearest_edge(const RoundShape& round_shape, Vec2 place) {
    std::size_t nearest = 0;
    double within = std::numeric_limits<double>::infinity();
    round_shape.for_each_edge_pair(
        RoundShape(Point{place.x, place.y}), within, [&](std::size_t index, std::size_t) {
            const double distance = approach(round_shape.edge(index), place).distance.high;
            if (distance < within) nearest = index;
            within = std::min(within, distance);
            return true;
        });
    return round_shape.edge(nearest);
}

DoubleDouble gap_on_axis(const RoundShapePair& pair, const FeaturePair& axis) {
    return -offset_from(pair.edge(axis), pair.corner(axis));
}

FeaturePair best_axis(const RoundShapePair& pair) {
    FeaturePair best;
    std::optional<DoubleDouble> widest;
    for (const FeaturePair& axis : candidate_axes(pair)) {
        const DoubleDouble gap = gap_on_axis(pair, axis);
        if (widest && (gap < *widest || (gap == *widest && !is_preferred(axis_normal(pair, axis).rounded(),
                                                                         axis_normal(pair, best).rounded()))))
            continue;
        widest = gap;
        best = axis;
    }
    return best;
}

std::optional<Vec2> checked_push_of(const PreparedShape& a, const PreparedShape& b) {
    const RoundShapePair pair{a.round_shape(), b.round_shape()};
    if (pair.is_convex()) return std::nullopt;
    const std::optional<Escape> escape = shortest_escape(pair, Owner::a, a.shape(), longest_escape(pair));
    return escape ? std::optional(escape->push) : std::nullopt;
}

Measurement measure_round_shapes(const PreparedShape& a, const PreparedShape& b) {
    const RoundShapePair pair{a.round_shape(), b.round_shape()};
    const Certificate certificate = certify(pair.a, pair.b);
    const bool cores_meet =
        certificate.verdict != Verdict::separate && certificate.by != Certificate::By::reach;

    Measurement result;
    if (certificate.verdict != Verdict::separate && !pair.suits_axes()) {
        result = certificate.verdict == Verdict::touching ? measure_concave_touch(pair)
                                                          : measure_concave_overlap(a, b);
    } else {
        result = cores_meet ? measure_convex_meeting(pair) : measure_apart(pair);
    }
    result.contact.verdict = certificate.verdict;
    return result;
}

}  // namespace graze
