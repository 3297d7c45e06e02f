#include "geometry/edge.hpp"

#include <algorithm>
#include <limits>

#include "geometry/edge_tests.hpp"
#include "numeric/decide.hpp"

namespace graze {
namespace {

template <class Math>
auto lifted(Math& math, const DoubleDoubleVec& place) {
    return operand(math, Owner::none, "", "", place);
}

int sign_of(Order order) { return static_cast<int>(order) - 1; }

}  // namespace

int turn(const Edge& first, const Edge& second) {
    return sign_of(decide([&](auto& math) {
        const auto a = lifted(math, first.from);
        const auto b = lifted(math, first.to);
        const auto c = lifted(math, second.from);
        const auto d = lifted(math, second.to);
        return math.compare((b.x - a.x) * (d.y - c.y), (b.y - a.y) * (d.x - c.x));
    }));
}

int side(const Edge& edge, const DoubleDoubleVec& point) {
    return point == edge.from || point == edge.to ? 0 : turn(edge, {edge.from, point});
}

bool lies_on(const DoubleDoubleVec& point, const Edge& edge) {
    const auto is_between = [](DoubleDouble value, DoubleDouble a, DoubleDouble b) {
        return std::min(a, b) <= value && value <= std::max(a, b);
    };
    return is_between(point.x, edge.from.x, edge.to.x) && is_between(point.y, edge.from.y, edge.to.y) &&
           side(edge, point) == 0;
}

bool cross_properly(const Edge& first, const Edge& second) {
    // Edges that only reach each other along an axis cannot cross, and beside a rect many do.
    const auto are_beside = [&](DoubleDouble DoubleDoubleVec::*axis) {
        const auto [low, high] = std::minmax(first.from.*axis, first.to.*axis);
        const auto [other_low, other_high] = std::minmax(second.from.*axis, second.to.*axis);
        return high <= other_low || other_high <= low;
    };
    // A shared end is common, and would send the filter to its fallback.
    if (first.from == second.from || first.from == second.to || first.to == second.from ||
        first.to == second.to || are_beside(&DoubleDoubleVec::x) || are_beside(&DoubleDoubleVec::y))
        return false;
    return decide([&](auto& math) {
        return edges_cross(math, lifted(math, first.from), lifted(math, first.to), lifted(math, second.from),
                           lifted(math, second.to));
    });
}

Verdict shadows_verdict(const Edge& edge, const DoubleDoubleVec& corner) {
    return decide([&](auto& math) {
        return shadows_overlap(math, Owner::a, lifted(math, edge.from), lifted(math, edge.to),
                               lifted(math, corner));
    });
}

Verdict reach_verdict(const DoubleDoubleVec& point, const Edge& edge, double radius, double other_radius) {
    return decide([&](auto& math) {
        return point_near_edge(math, Owner::a, lifted(math, point), lifted(math, edge.from),
                               lifted(math, edge.to),
                               math.input(Owner::none, "", DoubleDouble::sum(radius, other_radius)));
    });
}

DoubleDouble offset_from(const Edge& edge, const DoubleDoubleVec& point) {
    const Polar line = polar(edge.span());
    const DoubleDoubleVec to_point = point - edge.from;
    const DoubleDouble offset = precise_cross(line.direction, to_point);
    const double noise = 1e-20 * (std::abs(to_point.x.high) + std::abs(to_point.y.high)) + 1e-320;
    if (std::abs(offset.high) > noise || line.length == 0) return offset;

    const int sign = side(edge, point);
    if (sign == 0) return 0;
    ExactMath math;
    const Exact area = side_of(lifted(math, edge.from), lifted(math, edge.to), lifted(math, point));
    const DoubleDouble fine = Exact(mpq_class(area.rational() / Exact(line.length).rational())).wide();
    return fine == 0 ? DoubleDouble(sign * std::numeric_limits<double>::denorm_min()) : fine;
}

DoubleDoubleVec crossing_of(const Edge& first, const Edge& second) {
    const DoubleDouble start = offset_from(second, first.from);
    const DoubleDouble drop = start - offset_from(second, first.to);
    return drop == 0 ? first.from : first.from + first.span() * (start / drop);
}

Approach approach(const Edge& edge, const DoubleDoubleVec& point) {
    const Polar line = polar(edge.span());
    const DoubleDouble along = precise_dot(line.direction, point - edge.from);
    if (along <= 0 || precise_dot(line.direction, point - edge.to) >= 0) {
        const DoubleDoubleVec& end = along <= 0 ? edge.from : edge.to;
        const Polar away = polar(point - end);
        return {end, away.length, away.direction};
    }
    const DoubleDouble offset = offset_from(edge, point);
    const double outward = offset > 0 ? -1 : 1;
    return {edge.from + line.direction * along, offset * -outward, left_of(line.direction) * outward};
}

}  // namespace graze
