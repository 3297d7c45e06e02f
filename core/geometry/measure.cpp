#include "geometry/measure.hpp"

#include <limits>

#include "geometry/prepared_shape.hpp"
#include "geometry/round_shape_measure.hpp"
#include "geometry/rounding_noise.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

/// How two intervals on one axis face each other.
struct Facing {
    DoubleDouble gap;  ///< Negative when they overlap.
    double away;       ///< +1 or -1: the shorter way for A to leave.
    DoubleDouble a_side, b_side;
    DoubleDouble shared_from, shared_to;
};

Facing facing(DoubleDouble a_min, DoubleDouble a_max, DoubleDouble b_min, DoubleDouble b_max) {
    const DoubleDouble from = std::max(a_min, b_min);
    const DoubleDouble to = std::min(a_max, b_max);
    const DoubleDouble after = a_min - b_max;
    const DoubleDouble before = b_min - a_max;
    if (after >= before) return {after, 1, a_min, b_max, from, to};
    return {before, -1, a_max, b_min, from, to};
}

/// Gives a rounded distance the sign that the exact verdict calls for.
double signed_as(Verdict verdict, double distance) {
    constexpr double least = std::numeric_limits<double>::denorm_min();
    if (verdict == Verdict::touching) return 0;
    return verdict == Verdict::separate ? std::max(distance, least) : std::min(distance, -least);
}

/// Measures between the two boxes, then takes the radii off: one routine for the six classic pairs.
Measurement measure_boxes(const Shape& a, const Shape& b) {
    const RoundedBox first = rounded_box(a);
    const RoundedBox second = rounded_box(b);
    const Facing x = facing(first.min.x, first.max.x, second.min.x, second.max.x);
    const Facing y = facing(first.min.y, first.max.y, second.min.y, second.max.y);

    Polar between;
    DoubleDoubleVec from{x.a_side, y.a_side};
    DoubleDoubleVec to = from;
    DoubleDoubleVec on_b{x.b_side, y.b_side};
    if (x.gap > 0 && y.gap > 0) {
        between = polar({x.gap * x.away, y.gap * y.away});
    } else if (x.gap >= y.gap) {
        between = {x.gap, {x.away, 0}};
        from.y = y.shared_from;
        to.y = y.shared_to;
        on_b.y = (from.y + to.y) * 0.5;
    } else {
        between = {y.gap, {0, y.away}};
        from.x = x.shared_from;
        to.x = x.shared_to;
        on_b.x = (from.x + to.x) * 0.5;
    }

    Measurement result;
    const DoubleDoubleVec to_outline = between.direction * first.radius;
    result.stretch_from = from - to_outline;
    result.stretch_to = to - to_outline;
    result.on_a = result.stretch_from + (to - from) * 0.5;
    result.on_b = on_b + between.direction * second.radius;
    if (x.gap > 0 && y.gap > 0) {
        result.on_a = without_noise(result.on_a, double_double_noise * first.radius);
        result.on_b = without_noise(result.on_b, double_double_noise * second.radius);
    }

    result.contact = {unchecked_verdict(a, b),
                      (between.length - DoubleDouble::sum(first.radius, second.radius)).high,
                      between.direction.rounded()};
    return result;
}

std::vector<double> facing_numbers(const PreparedShape& a, const PreparedShape& b, const Contact& found,
                                   Axis axis) {
    std::vector<double> numbers;
    for (const PreparedShape* prepared : {&a, &b}) {
        const Shape* shape = &prepared->shape();
        if (is_classic(*shape)) {
            const RoundedBox box = rounded_box(*shape);
            const bool faces_with_far_edge = (along(found.normal, axis) < 0) == (prepared == &a);
            numbers.insert(numbers.end(), {along(position(*shape), axis), box.radius});
            if (faces_with_far_edge) numbers.push_back(along((box.max - box.min).rounded(), axis));
            continue;
        }
        const RoundShape& round_shape = prepared->round_shape();
        const Edge edge = nearest_edge(round_shape, prepared == &a ? found.on_a : found.on_b);
        numbers.insert(numbers.end(), {along(edge.from.rounded(), axis), along(edge.to.rounded(), axis),
                                       round_shape.radius()});
    }
    return numbers;
}

}  // namespace

Measurement measure(const PreparedShape& a, const PreparedShape& b) {
    Measurement result = has_short_predicate(a.shape(), b.shape()) ? measure_boxes(a.shape(), b.shape())
                                                                   : measure_round_shapes(a, b);
    Contact& found = result.contact;
    // Adding 0 turns -0 into 0.
    found = {found.verdict,         signed_as(found.verdict, found.distance),
             found.normal + Vec2{}, result.on_a.rounded(),
             result.on_b.rounded(), found.depth_is_bound};
    return result;
}

Measurement measure(const Shape& a, const Shape& b) { return measure(PreparedShape(a), PreparedShape(b)); }

std::vector<double> numbers_in_contact(const Shape& a, const Shape& b, const Contact& found, Axis axis) {
    return facing_numbers(a, b, found, axis);
}

bool is_hairline(const Shape& a, const Shape& b, const Contact& found) {
    return is_hairline(PreparedShape(a), PreparedShape(b), found);
}

bool is_hairline(const PreparedShape& a, const PreparedShape& b, const Contact& found) {
    if (found.verdict == Verdict::touching) return false;
    const Bounds both = united(a.box(), b.box());
    if (std::abs(found.distance) > 16 * ulp(length(both.min) + length(both.max))) return false;
    double spacing = 0;
    for (const Axis axis : {Axis::x, Axis::y}) {
        double largest = 0;
        for (const double number : facing_numbers(a, b, found, axis))
            largest = std::max(largest, std::abs(number));
        spacing += std::abs(along(found.normal, axis)) * ulp(largest);
    }
    return std::abs(found.distance) <= 4 * spacing;
}

Contact contact(const Shape& a, const Shape& b) {
    require_valid(a);
    require_valid(b);
    return measure(a, b).contact;
}

}  // namespace graze
