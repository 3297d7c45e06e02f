// The slab test against the difference's outer box, then, beside a round corner, a test against its circle:
// Ericson, Real-Time Collision Detection, 5.3.3 and 5.5.7. Times are compared by cross-multiplying.

#include "geometry/classic_cast.hpp"

#include <array>
#include <tuple>

#include "geometry/shape_tools.hpp"
#include "numeric/decide.hpp"

namespace graze {
namespace {

using MeetingKind = ClassicMeeting::Kind;

/// One axis of the difference, mirrored so that the move along it is not negative. A's box is level with B's
/// from the travel `near` to the travel `far`.
template <class N>
struct Span {
    N near, far, speed;
    bool moves;
    /// The side of B that A comes from.
    signed char side;
};

template <class N>
Span<N> span_of(double a_min, double a_size, double move, double b_min, double b_size) {
    // The sum comes last, where it is of small numbers: that keeps the filter's bound tight.
    // The order is by table, since the way that a cast heads cannot be guessed.
    const int behind = move < 0 ? 1 : 0;
    const std::array places{a_min, b_min};
    const std::array sizes{a_size, b_size};
    N gap = N(places[1 - behind]) - N(places[behind]);
    return {gap - N(sizes[behind]), gap + N(sizes[1 - behind]), N(std::abs(move)), move != 0,
            static_cast<signed char>(2 * behind - 1)};
}

/// Against the circle at one corner. `is_far_x` and `is_far_y` say which.
template <class Math, class N>
ClassicMeeting corner_meeting(Math& math, Span<N>& x, Span<N>& y, N& reach, bool is_far_x, bool is_far_y) {
    ClassicMeeting met{MeetingKind::corner, false, static_cast<signed char>(is_far_x ? -x.side : x.side),
                       static_cast<signed char>(is_far_y ? -y.side : y.side)};
    N dx = is_far_x ? x.far : x.near;
    N dy = is_far_y ? y.far : y.near;
    const Order start = math.compare(square(dx) + square(dy), square(reach));
    if (start == Order::less) return {MeetingKind::inside, true};
    N closing = dx * x.speed + dy * y.speed;
    const Order heading = math.compare(closing, N(0.0));
    if (start == Order::equal) {
        met.is_at_start = true;
        met.effect = heading == Order::greater ? Effect::blocks
                     : heading == Order::equal ? Effect::slides
                                               : Effect::leaves;
        return met;
    }
    if (heading != Order::greater) return {};
    N speed_squared = square(x.speed) + square(y.speed);
    const Order passes = math.compare(square(dx * y.speed - dy * x.speed), square(reach) * speed_squared);
    if (passes == Order::greater) return {};
    if (math.compare(square(dx - x.speed) + square(dy - y.speed), square(reach)) == Order::greater &&
        math.compare(speed_squared, closing) == Order::less)
        return {};
    met.effect = passes == Order::equal ? Effect::slides : Effect::blocks;
    return met;
}

/// Where the start is on one axis, beside the outer box.
struct Start {
    Order near, far;

    /// The side that it lies on, if any, as a face.
    template <class N>
    [[nodiscard]] std::optional<std::pair<signed char, Effect>> face(const Span<N>& span) const {
        if (near == Order::equal) return std::pair(span.side, span.moves ? Effect::blocks : Effect::slides);
        if (far != Order::equal) return std::nullopt;
        return std::pair(static_cast<signed char>(-span.side), span.moves ? Effect::leaves : Effect::slides);
    }
};

/// Of two faces that are met at once, the one that opposes the move least.
ClassicMeeting freer_face(ClassicMeeting of_x, ClassicMeeting of_y, Vec2 move) {
    return std::pair(of_y.effect, of_y.side_y * move.y) > std::pair(of_x.effect, of_x.side_x * move.x) ? of_y
                                                                                                       : of_x;
}

/// The start is in the outer box, or on it.
template <class Math, class N>
ClassicMeeting meeting_from_within(Math& math, Span<N>& x, Span<N>& y, N& reach, bool is_round, Start at_x,
                                   Start at_y, Vec2 move) {
    if (is_round) {
        const auto beside = [&](Span<N>& span) {
            if (math.compare(span.near, N(0.0)) == Order::greater) return -1;
            return math.compare(span.far, N(0.0)) == Order::less ? 1 : 0;
        };
        const int beside_x = beside(x);
        const int beside_y = beside(y);
        if (beside_x != 0 && beside_y != 0)
            return corner_meeting(math, x, y, reach, beside_x > 0, beside_y > 0);
    }
    const auto face_x = at_x.face(x);
    const auto face_y = at_y.face(y);
    if (!face_x && !face_y) return {MeetingKind::inside, true};
    ClassicMeeting of_x{MeetingKind::face, true};
    ClassicMeeting of_y = of_x;
    if (face_x) std::tie(of_x.side_x, of_x.effect) = *face_x;
    if (face_y) std::tie(of_y.side_y, of_y.effect) = *face_y;
    return face_x && face_y ? freer_face(of_x, of_y, move) : face_x ? of_x : of_y;
}

template <class Math>
ClassicMeeting first_meeting(Math& math, const ClassicBox& a, Vec2 move, const ClassicBox& b) {
    using N = typename Math::Number;
    Span<N> x = span_of<N>(a.place.x, a.size.x, move.x, b.place.x, b.size.x);
    Span<N> y = span_of<N>(a.place.y, a.size.y, move.y, b.place.y, b.size.y);
    N reach = N(a.radius) + N(b.radius);
    const bool is_round = a.radius > 0 || b.radius > 0;

    const Start at_x{math.compare(x.near, reach), math.compare(x.far + reach, N(0.0))};
    const Start at_y{math.compare(y.near, reach), math.compare(y.far + reach, N(0.0))};
    if (at_x.far == Order::less || at_y.far == Order::less) return {};
    const bool awaits_x = at_x.near == Order::greater;
    const bool awaits_y = at_y.near == Order::greater;
    if (!awaits_x && !awaits_y) return meeting_from_within(math, x, y, reach, is_round, at_x, at_y, move);
    if ((awaits_x && !x.moves) || (awaits_y && !y.moves)) return {};

    // It enters the outer box across the axis `late`, after the travel `way` along that.
    const Order x_to_y = awaits_x && awaits_y
                             ? math.compare((x.near - reach) * y.speed, (y.near - reach) * x.speed)
                             : order_of(awaits_x, awaits_y);
    const bool is_x_late = x_to_y != Order::less;
    Span<N> late = is_x_late ? x : y;
    Span<N> early = is_x_late ? y : x;
    N way = late.near - reach;
    if (math.compare(way, late.speed) == Order::greater) return {};
    N drift = way * early.speed;
    const Order to_exit = math.compare(drift, (early.far + reach) * late.speed);
    if (to_exit == Order::greater) return {};

    const auto face = [&](bool is_of_x, int side, Effect effect) {
        return ClassicMeeting{MeetingKind::face, false, static_cast<signed char>(is_of_x ? side : 0),
                              static_cast<signed char>(is_of_x ? 0 : side), effect};
    };
    if (is_round) {
        const bool is_past = math.compare(drift, early.far * late.speed) == Order::greater;
        if (is_past || math.compare(drift, early.near * late.speed) == Order::less)
            return corner_meeting(math, x, y, reach, is_past && !is_x_late, is_past && is_x_late);
    } else if (to_exit == Order::equal) {
        return face(!is_x_late, -early.side, early.moves ? Effect::leaves : Effect::slides);
    } else if (!early.moves && (is_x_late ? at_y : at_x).near == Order::equal) {
        return face(!is_x_late, early.side, Effect::slides);
    } else if (x_to_y == Order::equal) {
        return freer_face(face(true, x.side, Effect::blocks), face(false, y.side, Effect::blocks), move);
    }
    return face(is_x_late, late.side, Effect::blocks);
}

/// From A's box to B's along one axis, where A is on the given side of B. Rounded to 30 digits.
DoubleDouble box_gap(const ClassicBox& a, const ClassicBox& b, Axis axis, int side) {
    const DoubleDouble between = DoubleDouble::sum(along(b.place, axis), -along(a.place, axis));
    return between + (side > 0 ? along(b.size, axis) : -along(a.size, axis));
}

std::optional<Impact> face_impact(const ClassicBox& a, Vec2 move, const ClassicBox& b, ClassicMeeting met) {
    const Axis axis = met.side_x != 0 ? Axis::x : Axis::y;
    const int side = met.side_x + met.side_y;
    Impact impact{0, {}, {static_cast<double>(met.side_x), static_cast<double>(met.side_y)}, met.effect};
    // One that slides or leaves has come to the corner along the other axis.
    const Axis timed = met.effect == Effect::blocks ? axis : other(axis);
    if (!met.is_at_start) {
        const int from = along(move, timed) < 0 ? 1 : -1;
        DoubleDouble way = box_gap(a, b, timed, from);
        const DoubleDouble reach = DoubleDouble::sum(a.radius, b.radius);
        if (reach.high > 0) way = way + (from > 0 ? reach : -reach);
        impact.time = std::min(way.high / along(move, timed), 1.0);
        if (std::abs(way.high) < reach.high * 0x1p-50 || impact.time < 1e-280) return std::nullopt;
    }
    along(impact.point, axis) =
        along(b.place, axis) + (side > 0 ? along(b.size, axis) + b.radius : -b.radius);
    // The middle of what they share.
    const Axis across = other(axis);
    const double a_min = along(a.place, across) + along(move, across) * impact.time;
    const double b_min = along(b.place, across);
    const double b_max = b_min + along(b.size, across);
    along(impact.point, across) = std::clamp(
        (std::max(a_min, b_min) + std::min(a_min + along(a.size, across), b_max)) / 2, b_min, b_max);
    return impact;
}

std::optional<Impact> corner_impact(const ClassicBox& a, Vec2 move, const ClassicBox& b, ClassicMeeting met) {
    const Vec2 centre{box_gap(a, b, Axis::x, met.side_x).high, box_gap(a, b, Axis::y, met.side_y).high};
    const double reach = a.radius + b.radius;
    const double distance_squared = dot(centre, centre);
    const double speed_squared = dot(move, move);
    if (reach < 1e-60 || speed_squared < 1e-120) return std::nullopt;
    Impact impact{0, {}, centre * (-1 / reach), met.effect};
    if (!met.is_at_start) {
        const double excess = distance_squared - reach * reach;
        const double aside = cross(centre, move);
        const double discriminant = reach * reach * speed_squared - aside * aside;
        // These keep each subtraction from cancelling more than about nine bits of the time.
        if (excess < distance_squared * 0x1p-9 || discriminant < reach * reach * speed_squared * 0x1p-14 ||
            distance_squared > reach * reach * 0x1p32)
            return std::nullopt;
        const double root = std::sqrt(discriminant);
        impact.time = std::min(excess / (dot(centre, move) + root), 1.0);
        impact.normal = (Vec2{-move.y, move.x} * aside - move * root) * (1 / (speed_squared * reach));
    }
    impact.normal = impact.normal + Vec2{};
    impact.point = b.place + (Vec2{met.side_x > 0 ? b.size.x : 0, met.side_y > 0 ? b.size.y : 0} +
                              impact.normal * b.radius);
    // A ray's hit is on the ray.
    if (a.radius == 0 && a.size == Vec2{}) impact.point = a.place + move * impact.time;
    return impact;
}

}  // namespace

[[gnu::flatten]] ClassicMeeting classic_meeting(const ClassicBox& a, Vec2 move, const ClassicBox& b) {
    const auto has_area = [](const ClassicBox& box) {
        return box.radius > 0 || (box.size.x > 0 && box.size.y > 0);
    };
    if (!has_area(a) && !has_area(b)) return {MeetingKind::flat};
    return decide([&](auto& math) { return first_meeting(math, a, move, b); });
}

std::optional<Impact> classic_impact(const ClassicBox& a, Vec2 move, const ClassicBox& b,
                                     ClassicMeeting meeting) {
    return meeting.kind == MeetingKind::face ? face_impact(a, move, b, meeting)
                                             : corner_impact(a, move, b, meeting);
}

Order compare_faces(const ClassicBox& a, Vec2 move, const ClassicBox& first, ClassicMeeting at_first,
                    const ClassicBox& second, ClassicMeeting at_second) {
    const auto timed_axis = [](ClassicMeeting met) {
        return (met.side_x != 0) == (met.effect == Effect::blocks) ? Axis::x : Axis::y;
    };
    const Axis one = timed_axis(at_first);
    const Axis two = timed_axis(at_second);
    // Two tiles of one wall.
    if (one == two && along(first.place, one) == along(second.place, one) &&
        along(first.size, one) == along(second.size, one) && first.radius == second.radius)
        return Order::equal;
    return decide([&](auto& math) {
        using N = typename std::remove_reference_t<decltype(math)>::Number;
        const auto way = [&](const ClassicBox& b, Axis axis) {
            return span_of<N>(along(a.place, axis), along(a.size, axis), along(move, axis),
                              along(b.place, axis), along(b.size, axis))
                       .near -
                   (N(a.radius) + N(b.radius));
        };
        return math.compare(way(first, one) * N(std::abs(along(move, two))),
                            way(second, two) * N(std::abs(along(move, one))));
    });
}

}  // namespace graze
