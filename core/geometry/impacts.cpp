// Whether an impact happens is decided in rationals. Only its time takes a root, at 256 bits.

#include "geometry/impacts.hpp"

#include <limits>
#include <stdexcept>

#include "geometry/box_cast.hpp"
#include "geometry/certificate.hpp"
#include "geometry/exact_time.hpp"
#include "geometry/impact_times.hpp"
#include "geometry/measure.hpp"
#include "geometry/rounding_noise.hpp"
#include "geometry/shape_tools.hpp"
#include "geometry/wedge.hpp"
#include "numeric/exact.hpp"

namespace graze {
namespace {

constexpr mp_bitcnt_t root_bits = 256;

mpq_class root_of(const mpq_class& value) {
    if (value == 0) return 0;
    mpf_class root(value, root_bits);
    root = sqrt(root);
    return mpq_class(root);
}

/// For a rate at which the distance grows.
Effect effect_of(int rate) { return rate < 0 ? Effect::blocks : rate == 0 ? Effect::slides : Effect::leaves; }

struct Arrival {
    mpq_class time;
    Effect effect;
    /// From what is met towards the moving point. Not for a reach of 0, which leaves it to the wedges.
    DoubleDoubleVec normal;
    ExactTime exact_time;
};

/// One corner on its way.
class Flight {
public:
    Flight(const DoubleDoubleVec& corner, const DoubleDoubleVec& move, DoubleDouble reach)
        : p_(exact(corner)), m_(exact(move)), reach_(reach) {}

    [[nodiscard]] std::optional<Arrival> at_corner(const DoubleDoubleVec& corner) const {
        ExactMath math;
        const PointOf<Exact> u = exact(corner);
        const CornerTerms<Exact> terms = corner_terms(math, p_, m_, u, reach_);
        const mpq_class& a = terms.a.rational();
        const mpq_class& b = terms.b.rational();
        const mpq_class& c = terms.c.rational();
        const mpq_class& discriminant = terms.discriminant.rational();
        Arrival arrival{0, effect_of(sgn(b))};
        if (c != 0) {
            const bool falls_short = a + b < 0 && a + 2 * b + c > 0;
            if (b >= 0 || discriminant < 0 || falls_short) return std::nullopt;
            arrival = {c / (root_of(discriminant) - b),
                       effect_of(-sgn(discriminant)),
                       {},
                       {-b / a, discriminant / (a * a)}};
        }
        if (reach_ == Exact()) return arrival;
        const auto unit = [&](const Exact& offset, const Exact& move) {
            return Exact(mpq_class((offset.rational() + move.rational() * arrival.time) / reach_.rational()))
                .wide();
        };
        arrival.normal = {unit(p_.x - u.x, m_.x), unit(p_.y - u.y, m_.y)};
        // What the root's rounding leaves of a true 0.
        for (DoubleDouble* part : {&arrival.normal.x, &arrival.normal.y})
            *part = std::abs(part->high) < 1e-40 ? 0 : *part;
        return arrival;
    }

    [[nodiscard]] std::optional<Arrival> within_edge(const Edge& edge) const {
        if (edge.from == edge.to) return std::nullopt;
        ExactMath math;
        const EdgeTerms<Exact> terms = edge_terms(math, p_, m_, exact(edge.from), exact(edge.to));
        const int facing = terms.side < Exact() ? -1 : 1;
        const mpq_class height = terms.side.rational() * facing;
        const mpq_class rate = terms.rate.rational() * facing;
        const mpq_class& along = terms.along.rational();
        const mpq_class& drift = terms.drift.rational();
        const mpq_class& length_squared = terms.length_squared.rational();
        const mpq_class reach_squared = square(reach_).rational() * length_squared;
        const mpq_class excess = height * height - reach_squared;

        mpq_class time = 0;
        ExactTime exact_time;
        if (excess < 0 || (excess == 0 && (along <= 0 || along >= length_squared))) return std::nullopt;
        if (excess > 0) {
            // The time is (height - √reach_squared) / -rate. It must be at most 1, with the foot between the
            // ends.
            if (rate >= 0 || sign_with_root(height + rate, -1, reach_squared) > 0 ||
                sign_with_root(drift * height - along * rate, -drift, reach_squared) <= 0 ||
                sign_with_root((along - length_squared) * rate - drift * height, drift, reach_squared) <= 0) {
                return std::nullopt;
            }
            time = excess / ((height + root_of(reach_squared)) * -rate);
            exact_time = {height / -rate, reach_squared / (rate * rate)};
        }
        return Arrival{time, effect_of(sgn(rate)), left_of(polar(edge.span()).direction) * -facing,
                       exact_time};
    }

private:
    static PointOf<Exact> exact(const DoubleDoubleVec& place) { return {Exact(place.x), Exact(place.y)}; }

    PointOf<Exact> p_;
    PointOf<Exact> m_;
    Exact reach_;
};

/// If a path along `move` crosses a chain at this joint: a normal there against the move.
std::optional<Vec2> joint_normal(const RoundShape& chain, std::size_t corner, const DoubleDoubleVec& move) {
    const std::vector<Edge> spokes = chain.spokes(corner);
    if (spokes.size() < 2 || turn({{}, move}, spokes[0]) * turn({{}, move}, spokes[1]) >= 0)
        return std::nullopt;
    return left_of(polar(spokes[0].span()).direction).rounded() * turn(spokes[0], {{}, move});
}

FeatureImpact impact_of(const RoundShapePair& pair, const DoubleDoubleVec& move, const FeaturePair& feature,
                        std::optional<std::size_t> end, const Arrival& arrival) {
    const bool of_a = feature.corner_owner == Owner::a;
    const DoubleDouble time = Exact(arrival.time).wide();
    Wedges::Response response{arrival.effect, (arrival.normal * (of_a ? 1 : -1)).rounded()};
    if (pair.reach() == 0) {
        const Wedges::Spot own{feature.corner, false};
        const Wedges::Spot other{end.value_or(feature.edge), !end};
        const Vec2 facing = response.normal;
        response = Wedges(pair, of_a ? own : other, of_a ? other : own).to_move(move);
        // Shapes without area can get past each other without ever overlapping. That is blocked too.
        if (arrival.time > 0 && !pair.a.has_area() && !pair.b.has_area() &&
            response.effect != Effect::blocks) {
            std::optional<Vec2> normal = end ? joint_normal(pair.b, *end, move) : facing;
            if (!normal) normal = joint_normal(pair.a, feature.corner, move);
            if (normal) response = {Effect::blocks, *normal};
        }
    }
    const DoubleDoubleVec normal = response.normal;
    const bool is_at_corner_of_b = !of_a || end;
    const DoubleDoubleVec& corner = of_a && end ? pair.b.corners()[*end] : pair.corner(feature);
    const DoubleDoubleVec offset =
        is_at_corner_of_b ? normal * pair.b.radius() : move * time - normal * pair.a.radius();
    const double worked_size =
        is_at_corner_of_b ? pair.b.radius() : length(move.rounded()) * time.high + pair.a.radius();
    const DoubleDoubleVec point = without_noise(corner + offset, double_noise * worked_size);

    const double least = arrival.time == 0 ? 0 : std::numeric_limits<double>::denorm_min();
    return {{std::clamp(time.high, least, 1.0), point.rounded(), response.normal + Vec2{}, response.effect},
            feature,
            end};
}

/// Whether a point that goes by `move` may come within `margin` of `box`.
bool may_pass(Vec2 start, Vec2 move, Vec2 direction, double margin, const Bounds& box) {
    const Bounds path = box_between(start, start + move);
    if (!boxes_meet({path.min - Vec2{margin, margin}, path.max + Vec2{margin, margin}}, box)) return false;
    const Vec2 half = (box.max - box.min) * 0.5;
    return std::abs(cross(direction, centre_of(box) - start)) <=
           std::abs(direction.y) * half.x + std::abs(direction.x) * half.y + margin;
}

/// Whether a point that goes by `move` surely stays over `margin` away from the line through `edge`.
bool stays_beside(Vec2 start, Vec2 move, double margin, const Edge& edge) {
    const Vec2 span = edge.span().rounded();
    const double clear = margin * (std::abs(span.x) + std::abs(span.y)) + 1e-300;
    const double before = cross(span, start - edge.from.rounded());
    const double after = before + cross(span, move);
    return std::min(before, after) > clear || std::max(before, after) < -clear;
}

using VisitArrival = std::function<void(const FeaturePair&, std::optional<std::size_t>, const Arrival&)>;

/// Goes through the pairs of edges by when their boxes meet, so that a lowered `until` cuts off the rest.
void for_each_arrival(const RoundShapePair& pair, const DoubleDoubleVec& move, const double& until,
                      const VisitArrival& visit) {
    const double margin = pair.reach().high + 1e-13 * (pair.magnitude() + length(move.rounded())) + 1e-320;
    const Vec2 heading = polar(move).direction.rounded();
    const std::function visit_feature = [&](const FeaturePair& feature) {
        // Seen from A, the corners of B move the other way.
        const bool of_a = feature.corner_owner == Owner::a;
        const DoubleDoubleVec way = of_a ? move : DoubleDoubleVec{-move.x, -move.y};
        const DoubleDoubleVec& start = pair.corner(feature);
        const Edge edge = pair.edge(feature);
        const auto is_near = [&](const Bounds& box) {
            return may_pass(start.rounded(), way.rounded() * until, heading, margin, box);
        };
        if (!is_near(box_between(edge.from.rounded(), edge.to.rounded())) ||
            stays_beside(start.rounded(), way.rounded() * until, margin, edge))
            return true;
        const Flight flight(start, way, pair.reach());
        if (const auto arrival = flight.within_edge(edge)) visit(feature, std::nullopt, *arrival);
        if (!of_a) return true;
        const bool ends_chain = !pair.b.has_area() && feature.edge + 2 == pair.b.corners().size();
        for (std::size_t end = feature.edge; end <= feature.edge + (ends_chain ? 1 : 0); ++end) {
            if (!is_near(box_at(pair.b.corners()[end]))) continue;
            if (const auto arrival = flight.at_corner(pair.b.corners()[end])) visit(feature, end, *arrival);
        }
        return true;
    };
    const BoxCast cast({{-margin, -margin}, {margin, margin}}, move.rounded());
    pair.a.for_each_edge_pair(
        pair.b,
        [&](const Bounds& of_a, const Bounds& of_b) {
            return cast.entry({of_b.min - of_a.max, of_b.max - of_a.min});
        },
        until,
        [&](std::size_t of_a, std::size_t of_b) {
            return pair.for_each_feature_of(of_a, of_b, visit_feature);
        });
}

}  // namespace

void for_each_impact(const RoundShapePair& pair, const DoubleDoubleVec& move, const double& until,
                     const std::function<void(const FeatureImpact&)>& visit) {
    for_each_arrival(pair, move, until,
                     [&](const FeaturePair& feature, std::optional<std::size_t> end, const Arrival& arrival) {
                         visit(impact_of(pair, move, feature, end, arrival));
                     });
}

std::optional<ExactTime> exact_time_of(const RoundShapePair& pair, Vec2 move, bool of_block) {
    std::optional<ExactTime> first;
    double until = 1;
    for_each_arrival(pair, move, until,
                     [&](const FeaturePair& feature, std::optional<std::size_t> end, const Arrival& arrival) {
                         if (first && compare_times(arrival.exact_time, *first) != Order::less) return;
                         const Impact impact = impact_of(pair, move, feature, end, arrival).impact;
                         if (of_block && impact.effect != Effect::blocks) return;
                         first = arrival.exact_time;
                         until = impact.time;
                     });
    return first;
}

FeatureSweep sweep_round_shapes(const RoundShapePair& pair, const DoubleDoubleVec& move) {
    const Vec2 direction = polar(move).direction.rounded();
    // Of impacts at one time, the one that holds the move back most.
    const auto rank = [direction](const FeatureImpact& each) {
        return std::tuple(each.impact.effect, dot(each.impact.normal, direction), each.end.has_value(),
                          each.feature.corner_owner, each.feature.corner, each.feature.edge, each.end);
    };
    FeatureSweep found;
    ExactTime contact_time;
    ExactTime block_time;
    double until = 1;
    for_each_arrival(
        pair, move, until,
        [&](const FeaturePair& feature, std::optional<std::size_t> end, const Arrival& arrival) {
            const FeatureImpact each = impact_of(pair, move, feature, end, arrival);
            const auto keep_if_first = [&](std::optional<FeatureImpact>& first, ExactTime& first_time) {
                Order order = first ? order_of(each.impact.time, first->impact.time) : Order::less;
                // Times that round to one double may still differ.
                if (order == Order::equal && each.impact.time > 0)
                    order = compare_times(arrival.exact_time, first_time);
                if (order == Order::greater || (order == Order::equal && rank(each) >= rank(*first))) return;
                first = each;
                first_time = arrival.exact_time;
            };
            keep_if_first(found.contact, contact_time);
            if (each.impact.effect != Effect::blocks) return;
            keep_if_first(found.block, block_time);
            until = std::min(until, each.impact.time);
        });
    return found;
}

Sweep unchecked_sweep(const PreparedShape& a, const DoubleDoubleVec& move, const PreparedShape& b) {
    const Verdict at_start = unchecked_verdict(a, b);
    if (at_start == Verdict::overlapping || move == DoubleDoubleVec{}) {
        if (at_start == Verdict::separate) return {};
        const Contact found = measure(a, b).contact;
        const Impact impact{0, found.on_b, found.normal,
                            at_start == Verdict::overlapping ? Effect::blocks : Effect::slides};
        return {impact, impact.effect == Effect::blocks ? std::optional(impact) : std::nullopt};
    }
    const FeatureSweep found = sweep_round_shapes({a.round_shape(), b.round_shape()}, move);
    Sweep result;
    if (found.contact) result.contact = found.contact->impact;
    if (found.block) result.block = found.block->impact;
    return result;
}

Sweep unchecked_sweep(const Shape& a, Vec2 move, const Shape& b) {
    return unchecked_sweep(PreparedShape(a), DoubleDoubleVec(move), PreparedShape(b));
}

void require_valid_move(Vec2 move) {
    if (!(std::abs(move.x) <= max_magnitude && std::abs(move.y) <= max_magnitude))
        throw std::invalid_argument("graze: a move needs finite numbers within 1e18");
}

Sweep sweep(const Shape& a, Vec2 move, const Shape& b) { return sweep(a, move, b, {}); }

Sweep sweep(const Shape& a, Vec2 move_a, const Shape& b, Vec2 move_b) {
    require_valid(a);
    require_valid(b);
    require_valid_move(move_a);
    require_valid_move(move_b);
    Sweep result = unchecked_sweep(PreparedShape(a), DoubleDoubleVec(move_a) - move_b, PreparedShape(b));
    for (std::optional<Impact>* each : {&result.contact, &result.block}) {
        if (*each && move_b != Vec2{}) (*each)->point = (*each)->point + move_b * (*each)->time;
    }
    return result;
}

const char* name(Effect effect) {
    if (effect == Effect::blocks) return "blocks";
    return effect == Effect::slides ? "slides" : "leaves";
}

}  // namespace graze
