// Whether an impact happens is decided in rationals. Only its time takes a root, at 256 bits.

#include "geometry/impacts.hpp"

#include <limits>
#include <stdexcept>

#include "geometry/certificate.hpp"
#include "geometry/impact_times.hpp"
#include "geometry/measure.hpp"
#include "geometry/wedge.hpp"
#include "numeric/exact.hpp"

namespace graze {
namespace {

constexpr mp_bitcnt_t root_bits = 256;

mpq_class root_of(const mpq_class& value) {
    mpf_class root(value, root_bits);
    root = sqrt(root);
    return mpq_class(root);
}

/// The sign of x + y √z.
int sign_with_root(const mpq_class& x, const mpq_class& y, const mpq_class& z) {
    const int second = sgn(y) * sgn(z);
    if (sgn(x) * second >= 0) return sgn(x) != 0 ? sgn(x) : second;
    return sgn(x) * sgn(mpq_class(x * x - y * y * z));
}

/// For a rate at which the distance grows.
Effect effect_of(int rate) { return rate < 0 ? Effect::blocks : rate == 0 ? Effect::slides : Effect::leaves; }

struct Arrival {
    mpq_class time;
    Effect effect;
    /// From what is met towards the moving point. Not for a reach of 0, which leaves it to the wedges.
    DoubleDoubleVec normal;
};

/// One corner on its way.
class Flight {
public:
    Flight(const DoubleDoubleVec& corner, Vec2 move, DoubleDouble reach)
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
            arrival = {c / (root_of(discriminant) - b), effect_of(-sgn(discriminant))};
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
        }
        return Arrival{time, effect_of(sgn(rate)), left_of(polar(edge.span()).direction) * -facing};
    }

private:
    static PointOf<Exact> exact(const DoubleDoubleVec& place) { return {Exact(place.x), Exact(place.y)}; }

    PointOf<Exact> p_;
    PointOf<Exact> m_;
    Exact reach_;
};

/// If a path along `move` crosses a chain at this joint: a normal there against the move.
std::optional<Vec2> joint_normal(const RoundShape& chain, std::size_t corner, Vec2 move) {
    const std::vector<Edge> spokes = chain.spokes(corner);
    if (spokes.size() < 2 || turn({{}, move}, spokes[0]) * turn({{}, move}, spokes[1]) >= 0)
        return std::nullopt;
    return left_of(polar(spokes[0].span()).direction).rounded() * turn(spokes[0], {{}, move});
}

FeatureImpact impact_of(const RoundShapePair& pair, Vec2 move, const FeaturePair& feature,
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
    DoubleDoubleVec point = pair.corner(feature) + DoubleDoubleVec(move) * time - normal * pair.a.radius();
    if (!of_a || end)
        point = (of_a ? pair.b.corners()[*end] : pair.corner(feature)) + normal * pair.b.radius();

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

}  // namespace

void for_each_impact(const RoundShapePair& pair, Vec2 move, const double& until,
                     const std::function<void(const FeatureImpact&)>& visit) {
    const double margin = pair.reach().high + 1e-13 * (pair.magnitude() + length(move)) + 1e-320;
    for (const Owner owner : {Owner::a, Owner::b}) {
        // Seen from A, the corners of B move the other way.
        const Vec2 way = owner == Owner::a ? move : Vec2{} - move;
        const Vec2 direction = polar(way).direction.rounded();
        const RoundShape& other = pair.of(opposite(owner));
        for (std::size_t corner = 0; corner < pair.of(owner).corners().size(); ++corner) {
            const DoubleDoubleVec& start = pair.of(owner).corners()[corner];
            const auto is_near = [&](const Bounds& box) {
                return may_pass(start.rounded(), way * until, direction, margin, box);
            };
            other.for_each_edge(is_near, [&](std::size_t edge) {
                const Flight flight(start, way, pair.reach());
                const FeaturePair feature{owner, corner, edge};
                if (const auto arrival = flight.within_edge(other.edge(edge)))
                    visit(impact_of(pair, move, feature, std::nullopt, *arrival));
                if (owner == Owner::b) return;
                const bool ends_chain = !other.has_area() && edge + 2 == other.corners().size();
                for (std::size_t end = edge; end <= edge + (ends_chain ? 1 : 0); ++end) {
                    if (!is_near(box_at(other.corners()[end]))) continue;
                    if (const auto arrival = flight.at_corner(other.corners()[end]))
                        visit(impact_of(pair, move, feature, end, *arrival));
                }
            });
        }
    }
}

FeatureSweep sweep_round_shapes(const RoundShapePair& pair, Vec2 move) {
    const Vec2 direction = polar(move).direction.rounded();
    // Of impacts at one time, the one that holds the move back most.
    const auto rank = [direction](const FeatureImpact& each) {
        return std::tuple(each.impact.time, each.impact.effect, dot(each.impact.normal, direction),
                          each.end.has_value());
    };
    FeatureSweep found;
    double until = 1;
    for_each_impact(pair, move, until, [&](const FeatureImpact& each) {
        if (!found.contact || rank(each) < rank(*found.contact)) found.contact = each;
        if (each.impact.effect != Effect::blocks || (found.block && rank(each) >= rank(*found.block))) return;
        found.block = each;
        until = each.impact.time;
    });
    return found;
}

Sweep unchecked_sweep(const Shape& a, Vec2 move, const Shape& b) {
    const RoundShape first(a);
    const RoundShape second(b);
    const Verdict at_start = certify(first, second).verdict;
    if (at_start == Verdict::overlapping || move == Vec2{}) {
        if (at_start == Verdict::separate) return {};
        const Contact found = measure(a, b).contact;
        const Impact impact{0, found.on_b, found.normal,
                            at_start == Verdict::overlapping ? Effect::blocks : Effect::slides};
        return {impact, impact.effect == Effect::blocks ? std::optional(impact) : std::nullopt};
    }
    const FeatureSweep found = sweep_round_shapes({first, second}, move);
    Sweep result;
    if (found.contact) result.contact = found.contact->impact;
    if (found.block) result.block = found.block->impact;
    return result;
}

Sweep sweep(const Shape& a, Vec2 move, const Shape& b) {
    require_valid(a);
    require_valid(b);
    if (!is_valid(Point{move.x, move.y}))
        throw std::invalid_argument("graze: a move needs finite numbers within 1e18");
    return unchecked_sweep(a, move, b);
}

const char* name(Effect effect) {
    if (effect == Effect::blocks) return "blocks";
    return effect == Effect::slides ? "slides" : "leaves";
}

}  // namespace graze
