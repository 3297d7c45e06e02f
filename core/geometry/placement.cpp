#include "geometry/placement.hpp"

#include <bit>
#include <cstdint>
#include <numeric>

#include "geometry/measure.hpp"
#include "geometry/round_shape_measure.hpp"
#include "numeric/ulp.hpp"

namespace graze {
namespace {

/// Numbers the doubles in order, so that halving a range of them ends within 64 steps.
std::int64_t rank_of(double value) {
    const auto size = std::bit_cast<std::int64_t>(std::abs(value));
    return value < 0 ? -size : size;
}

double double_at(std::int64_t rank) {
    const auto size = std::bit_cast<double>(std::abs(rank));
    return rank < 0 ? -size : size;
}

Shape with_coordinate(const Shape& shape, Axis axis, double value) {
    Vec2 place = position(shape);
    along(place, axis) = value;
    return placed_at(shape, place);
}

/// Bisects between a coordinate where `a` meets `b` and one where it does not, down to `finest` apart.
Shape at_boundary(const Shape& a, const PreparedShape& b, Axis axis, double meeting, double apart,
                  double finest = 0) {
    std::int64_t inside = rank_of(meeting);
    std::int64_t outside = rank_of(apart);
    for (std::int64_t middle = std::midpoint(inside, outside);
         middle != inside && std::abs(double_at(inside) - double_at(outside)) > finest;
         middle = finest > 0 ? rank_of(std::midpoint(double_at(inside), double_at(outside)))
                             : std::midpoint(inside, outside)) {
        if (middle == outside) break;
        const Verdict there = unchecked_verdict(with_coordinate(a, axis, double_at(middle)), b);
        (there == Verdict::separate ? outside : inside) = middle;
    }
    Shape last_meeting = with_coordinate(a, axis, double_at(inside));
    if (unchecked_verdict(last_meeting, b) == Verdict::touching) return last_meeting;
    return with_coordinate(a, axis, double_at(outside));
}

/// An outline's points round as it moves, so a step far below their ulp does nothing.
double least_step_of(const Shape& shape, Axis axis) {
    if (!PreparedShape::has_outline(shape)) return ulp(along(position(shape), axis));
    const Bounds box = bounds(shape);
    return ulp(std::max(-along(box.min, axis), along(box.max, axis))) / 4;
}

/// For an `a` that is within rounding of `b`, and leaves it along `normal`. It goes by verdicts alone, as the
/// depth of a hairline all along two long outlines is slow to measure.
std::optional<Shape> settled_along(const Shape& a, Verdict now, const PreparedShape& b, Vec2 normal,
                                   double reach) {
    const Axis axis = main_axis(normal);
    const bool apart = now == Verdict::separate;
    const double start = along(position(a), axis);
    const double finest = std::max(least_step_of(a, axis), reach * 0x1p-30);
    for (double step = finest; step < 4 * reach; step *= 4) {
        const double end = start + std::copysign(step, along(normal, axis)) * (apart ? -1 : 1);
        Shape there = with_coordinate(a, axis, end);
        const Verdict reached = unchecked_verdict(there, b);
        if (reached == Verdict::touching) return there;
        if (reached != now) return at_boundary(a, b, axis, apart ? end : start, apart ? start : end, finest);
    }
    return std::nullopt;
}

/// The offsets of length `radius` that doubles hold exactly are the four on the axes, and Pythagorean
/// triples of the radius's odd part. Returns the one nearest to `wanted`, if any is within `slack`.
std::optional<Vec2> exact_offset_near(Vec2 wanted, double radius, double slack) {
    constexpr double largest_searched = 1 << 16;
    double unit = ulp(radius);
    while (unit < radius && std::fmod(radius, 2 * unit) == 0) unit *= 2;
    const double hypotenuse = radius / unit;

    std::optional<Vec2> best;
    const auto consider = [&](double across, double down) {
        const Vec2 offset{std::copysign(across, wanted.x), std::copysign(down, wanted.y)};
        if (length(offset - wanted) > slack) return;
        slack = length(offset - wanted);
        best = offset;
    };
    consider(radius, 0);
    consider(0, radius);
    for (int leg = 1; hypotenuse <= largest_searched && leg < hypotenuse; ++leg) {
        const double other_leg = std::sqrt((hypotenuse - leg) * (hypotenuse + leg));
        if (other_leg == std::floor(other_leg)) consider(leg * unit, other_leg * unit);
    }
    return best;
}

DoubleDoubleVec facing_corner(const Shape& shape, Vec2 direction) {
    const RoundedBox box = rounded_box(shape);
    return {direction.x > 0 ? box.max.x : box.min.x, direction.y > 0 ? box.max.y : box.min.y};
}

}  // namespace

std::optional<Shape> made_touching_along(const Shape& a, const Shape& b, Axis axis, double reach) {
    const Contact found = measure(a, b).contact;
    if (found.verdict == Verdict::touching) return a;
    if (along(found.normal, axis) == 0) return std::nullopt;

    const bool apart = found.verdict == Verdict::separate;
    const double direction = (along(found.normal, axis) > 0) == apart ? -1 : 1;
    const double start = along(position(a), axis);
    const double least_step = least_step_of(a, axis);
    // Growing steps, so that a thin shape is not jumped over.
    for (double step = std::max({std::abs(found.distance), least_step, reach * 0x1p-60});; step *= 2) {
        const double end = start + direction * std::min(step, reach);
        Shape there = with_coordinate(a, axis, end);
        const Contact reached = measure(there, b).contact;
        if (reached.verdict == Verdict::touching) return there;
        if (reached.verdict != found.verdict)
            return at_boundary(a, b, axis, apart ? end : start, apart ? start : end);
        if (step >= reach || dot(reached.normal, found.normal) <= 0) return std::nullopt;
    }
}

Shape made_touching(const Shape& a, const Shape& b, double slack) {
    const Measurement found = measure(a, b);
    if (found.contact.verdict == Verdict::touching) return a;

    const DoubleDoubleVec target = DoubleDoubleVec(position(a)) + (found.on_b - found.on_a);
    Shape landed = placed_at(a, target.rounded());
    const Verdict on_landing = unchecked_verdict(landed, b);
    if (on_landing == Verdict::touching) return landed;
    // A push that is only a bound may go too far.
    if (found.contact.depth_is_bound && on_landing == Verdict::separate)
        return made_touching(landed, b, slack);

    const Vec2 normal = found.contact.normal;
    const double radius = rounded_box(a).radius + rounded_box(b).radius;
    const Bounds both = united(bounds(landed), bounds(b));
    const double rounding = 8 * ulp(std::max(length(both.min), length(both.max)));
    if (is_classic(a) && is_classic(b) && radius > 0 && normal.x != 0 && normal.y != 0) {
        if (const auto offset = exact_offset_near(normal * radius, radius, slack + rounding)) {
            // A curved contact joins a corner of one box to a corner of the other.
            const DoubleDoubleVec corner_gap = facing_corner(b, normal) - facing_corner(a, normal * -1);
            Shape exact = placed_at(a, (corner_gap + position(a) + *offset).rounded());
            if (unchecked_verdict(exact, b) == Verdict::touching) return exact;
        }
    }
    const bool is_settled = found.contact.verdict == Verdict::separate && is_hairline(a, b, found.contact) &&
                            unchecked_verdict(nudged_one_ulp(a, normal * -1), b) == Verdict::overlapping;
    if (is_settled) return a;
    constexpr std::size_t most_points_measured = 64;
    std::optional<Shape> settled;
    if (points_of(a).size() > most_points_measured)
        settled = settled_along(landed, on_landing, b, normal, rounding);
    if (settled) return *settled;
    for (const Axis axis : {other(main_axis(normal)), main_axis(normal)}) {
        const std::optional<Shape> there = made_touching_along(landed, b, axis, rounding);
        if (there && (!settled || unchecked_verdict(*settled, b) != Verdict::touching)) settled = there;
    }
    if (settled) return *settled;
    return is_valid(landed) && !self_crossing(landed) ? translated(landed, push_out(landed, b)) : landed;
}

Shape nudged_one_ulp(const Shape& shape, Vec2 direction) {
    const Axis axis = main_axis(direction);
    // The point with the coarsest doubles sets the step, so that all move alike.
    double lead = along(position(shape), axis);
    for (const Vec2 point : points_of(shape))
        lead = std::abs(along(point, axis)) > std::abs(lead) ? along(point, axis) : lead;
    Vec2 step;
    along(step, axis) = next_double(lead, along(direction, axis)) - lead;
    return translated(shape, step);
}

Vec2 push_out(const Shape& a, const Shape& b) {
    return collides(a, b) ? measured_push(a, b, measure(a, b)) : Vec2{};
}

Vec2 measured_push(const Shape& a, const Shape& b, const Measurement& measured) {
    if (measured.contact.verdict != Verdict::overlapping) return {};
    if (measured.checked_push) return *measured.checked_push;
    const Contact& found = measured.contact;
    if (PreparedShape::has_outline(a) && !found.depth_is_bound) {
        if (const std::optional<Vec2> push = checked_push_of(a, b)) return *push;
    }

    const double depth = -found.distance;
    // Steps far below the shapes' own ulps would mostly be spent for nothing.
    const double least_step = is_classic(a) && is_classic(b) ? 0 : ulp(length(found.on_a)) / 1024;
    for (double extra = 0;; extra = std::max({2 * extra, ulp(depth), least_step})) {
        const Vec2 push = found.normal * (depth + extra);
        if (unchecked_verdict(translated(a, push), b) != Verdict::overlapping) return push;
    }
}

}  // namespace graze
