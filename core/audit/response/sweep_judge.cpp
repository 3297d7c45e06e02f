#include "audit/response/sweep_judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "audit/cases/case_numbers.hpp"
#include "motion/move_faults.hpp"
#include "motion/quick_sweep.hpp"

namespace graze {
namespace {

constexpr double sweep_skin = allowed_skin * 1.01;
/// In radians. A normal that was worked out from a backed-off place is a little off.
constexpr double normal_slack = 0.03;

Vec2 move_of(const ShapePair& pair) { return pair.move.value_or(Vec2{}); }

/// The sweep of a path that runs `by` to one side of the real one.
Sweep sweep_beside(const ShapePair& pair, double by) {
    const Vec2 move = move_of(pair);
    const Vec2 side = move == Vec2{} ? Vec2{} : Vec2{-move.y, move.x} * (by / length(move));
    // The shapes are valid, and a shifted polygon that rounding has spoiled only costs an answer.
    return quick_sweep(translated(pair.a, side), move, pair.b);
}

double gap_at(const ShapePair& pair, double time) {
    const Shape placed = translated(pair.a, move_of(pair) * time);
    return is_valid(placed) && !self_crossing(placed) ? contact(placed, pair.b).distance : extent_of(pair);
}

double angle_between(Vec2 a, Vec2 b) { return std::abs(std::atan2(cross(a, b), dot(a, b))); }

/// Whether `normal` is one of those in `impacts`, or lies between two of them, as it may at a corner.
bool is_among(Vec2 normal, const std::vector<Impact>& impacts) {
    for (const Impact& one : impacts) {
        for (const Impact& other : impacts) {
            if (angle_between(one.normal, normal) + angle_between(normal, other.normal) <=
                angle_between(one.normal, other.normal) + 2 * normal_slack)
                return normal != Vec2{};
        }
    }
    return false;
}

/// Judges a hit against the impacts that are all equally right.
Fault hit_fault(const ShapePair& pair, const CodeAnswer& answer, const std::vector<Impact>& impacts) {
    const auto [first, last] = std::ranges::minmax(impacts, {}, &Impact::time);
    const double skin_time = sweep_skin / length(move_of(pair));
    // Code backs off by a distance along the move, by a share of the move, or by a gap to the surface.
    const bool is_early = answer.time < first.time - std::max(skin_time, sweep_skin) &&
                          (answer.time < 0 || gap_at(pair, answer.time) > sweep_skin);
    if (is_early || answer.time > last.time + skin_time) return Fault::wrong_time;
    if (!answer.normal || is_among(*answer.normal, impacts)) return Fault::none;
    // A line has two sides, and code often gives the same one from both.
    const bool is_line = std::holds_alternative<Segment>(pair.b);
    return is_line && is_among(*answer.normal * -1, impacts) ? Fault::none : Fault::wrong_normal;
}

/// Whether the path comes within the skin of B, as far as a ray with no end goes.
bool may_meet(ShapePair pair, bool endless) {
    const double span = length(move_of(pair));
    if (endless && span > 0) pair.move = move_of(pair) * std::ceil(1 + 4 * extent_of(pair) / span);
    return gap_at(pair, 1) <= sweep_skin ||
           std::ranges::any_of(std::array{0.0, -sweep_skin, sweep_skin},
                               [&](double side) { return sweep_beside(pair, side).contact.has_value(); });
}

/// The gap at the path's nearest approach, which is exact for convex shapes.
double nearest_approach(const ShapePair& pair) {
    double from = 0;
    double to = 1;
    for (int step = 0; step < 16; ++step) {
        const double third = (to - from) / 3;
        gap_at(pair, from + third) < gap_at(pair, to - third) ? to -= third : from += third;
    }
    return std::min({gap_at(pair, from), gap_at(pair, 0), gap_at(pair, 1)});
}

}  // namespace

Fault sweep_fault(const ShapePair& pair, const CodeAnswer& answer, bool endless) {
    const double span = length(move_of(pair));
    if (answer.kind == CodeAnswer::Kind::hit && !answer.is_timed)
        return may_meet(pair, endless) ? Fault::none : Fault::phantom;
    const bool is_hit =
        answer.kind == CodeAnswer::Kind::hit && answer.time != 1 && !(endless && answer.time > 1);
    const Sweep exact = sweep_beside(pair, 0);
    if (!exact.block) {
        if (!is_hit) return Fault::none;
        const bool is_in_move = answer.time * span >= -sweep_skin && (answer.time - 1) * span <= sweep_skin;
        if (is_in_move && gap_at(pair, answer.time) <= sweep_skin) return Fault::none;
        // A path that grazes or slides may be answered either way, but one that draws away may not.
        const bool only_leaves =
            exact.contact && exact.contact->time == 0 && exact.contact->effect == Effect::leaves;
        return exact.contact && !only_leaves ? Fault::none : Fault::phantom;
    }
    std::vector<Impact> impacts{*exact.block, exact.contact.value_or(*exact.block)};
    if (is_hit && hit_fault(pair, answer, impacts) == Fault::none) return Fault::none;
    if ((1 - exact.block->time) * span <= sweep_skin &&
        (!is_hit || std::abs(answer.time - 1) * span <= sweep_skin))
        return Fault::none;
    for (const double side : {-sweep_skin, sweep_skin}) {
        const Sweep beside = sweep_beside(pair, side);
        if (!beside.block) return Fault::none;
        impacts.push_back(*beside.block);
    }
    if (is_hit) return hit_fault(pair, answer, impacts);
    return answer.kind == CodeAnswer::Kind::hit && answer.time > 1 ? Fault::wrong_time : Fault::missed;
}

double sweep_error(const ShapePair& pair, const CodeAnswer& answer, Fault fault) {
    const double span = length(move_of(pair));
    const std::optional<Impact> block = sweep_beside(pair, 0).block;
    if (!block) {
        const double gap = nearest_approach(pair);
        // From a touching start, the error is the move that it loses.
        return gap > 0 ? gap : span;
    }
    // How far to one side the path would have to be, for all to be different.
    double margin = extent_of(pair) / 2;
    while (margin > sweep_skin && !(sweep_beside(pair, margin).block && sweep_beside(pair, -margin).block))
        margin /= 2;
    if (fault == Fault::missed) return std::min(2 * margin, (1 - block->time) * span);
    if (fault == Fault::wrong_normal) return 2 * margin;
    // A slanting path turns a small margin into a long time.
    const double off = std::abs(answer.time - block->time) * span;
    return answer.time < block->time ? std::min(off, std::abs(gap_at(pair, answer.time)))
                                     : std::min(off, 2 * margin);
}

}  // namespace graze
