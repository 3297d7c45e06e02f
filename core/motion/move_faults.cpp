#include "motion/move_faults.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "motion/free_path.hpp"
#include "motion/quick_sweep.hpp"

namespace graze {
namespace {

/// One move under judgement.
struct MadeMove {
    MadeMove(const Shape& shape, Vec2 asked, Vec2 made, std::span<const Shape> walls,
             std::span<const Shape> optional_walls)
        : start(shape),
          box(bounds(shape)),
          wanted(asked),
          moved(made),
          solids(walls),
          may_stop(optional_walls) {
        // Far from the origin, float32 cannot keep to the skin.
        constexpr double few_float32_steps = 0x1p-22;
        skin = allowed_skin * 1.01 +
               few_float32_steps * std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
    }

    const Shape& start;
    Bounds box;
    Vec2 wanted;
    Vec2 moved;
    std::span<const Shape> solids;
    std::span<const Shape> may_stop;
    double skin = 0;
};

/// The offsets that a fair path may take. Any mover may step over a bump, and one that was turned aside may
/// have slid well off its line.
Bounds offsets_in_reach(const Bounds& box, Vec2 wanted, Vec2 moved) {
    const double bump = std::min(box.max.x - box.min.x, box.max.y - box.min.y) / 4;
    const double slide = std::min(length(wanted) / 2, length(wanted - moved));
    return inflated(united(box_between({}, wanted), {moved, moved}), bump + slide + 2 * allowed_skin);
}

std::optional<MoveFault> sinking_in(const MadeMove& move) {
    const Shape end = translated(move.start, move.moved);
    std::optional<MoveFault> deepest;
    for (std::size_t index = 0; index < move.solids.size(); ++index) {
        if (unchecked_verdict(end, move.solids[index]) != Verdict::overlapping) continue;
        const Contact found = contact(end, move.solids[index]);
        if (-found.distance > (deepest ? deepest->amount : move.skin))
            deepest = MoveFault{MoveFault::Kind::ends_inside, index, {}, found.on_a, -found.distance};
    }
    return deepest;
}

std::optional<MoveFault> tunnelling_in(const MadeMove& move) {
    const bool has_area = move.box.min.x < move.box.max.x && move.box.min.y < move.box.max.y;
    const auto is_in_way = [&](const Shape& solid) {
        const Sweep straight = quick_sweep(move.start, move.moved, solid);
        return straight.block || (straight.contact && !has_area);
    };
    if (length(move.moved) <= move.skin || std::ranges::none_of(move.solids, is_in_way) ||
        has_free_path(move.start, move.moved, offsets_in_reach(move.box, move.wanted, move.moved),
                      move.solids))
        return std::nullopt;
    // Of the solids on the straight line, blame the first that is not merely brushed.
    std::optional<MoveFault> first;
    for (std::size_t index = 0; index < move.solids.size(); ++index) {
        const Sweep straight = quick_sweep(move.start, move.moved, move.solids[index]);
        // A point can pass along a seam and be blocked by neither side.
        const std::optional<Impact> block = straight.block ? straight.block : straight.contact;
        if (!block) continue;
        const double beyond = (1 - block->time) * length(move.moved);
        const bool is_brushed =
            has_free_path(move.start, move.moved, box_between({}, move.moved), move.solids.subspan(index, 1));
        const double amount = is_brushed ? std::min(beyond, move.skin) : beyond;
        if (!first || amount > first->amount)
            first = MoveFault{MoveFault::Kind::tunnels, index, {}, block->point, amount};
    }
    return first;
}

/// Looks along one axis, with distances that run the way that the mover wanted to go.
class Lane {
public:
    Lane(const MadeMove& move, Axis axis)
        : move_(move),
          axis_(axis),
          across_(other(axis)),
          sign_(along(move.wanted, axis) < 0 ? -1 : 1),
          front_(sign_ * along(sign_ > 0 ? move.box.max : move.box.min, axis)),
          rear_(sign_ * along(sign_ > 0 ? move.box.min : move.box.max, axis)),
          wanted_(sign_ * along(move.wanted, axis)),
          made_(sign_ * along(move.moved, axis)) {}

    [[nodiscard]] std::optional<MoveFault> snag(bool may_keep_fractions) const {
        const double lost = wanted_ - made_;
        // A mover in whole pixels keeps the fraction for a later frame.
        const bool keeps_fraction = may_keep_fractions && lost < 1 &&
                                    std::abs(made_ - std::round(made_)) < 1e-3 &&
                                    wanted_ != std::round(wanted_);
        if (wanted_ <= move_.skin || lost <= move_.skin || keeps_fraction) return std::nullopt;

        // It may have met something at any of the places across the lane that it could have been in.
        const double drift = along(move_.moved, across_);
        const double fair_drift = std::clamp(drift, std::min(0.0, along(move_.wanted, across_)),
                                             std::max(0.0, along(move_.wanted, across_)));
        const double shoved = std::abs(drift - fair_drift) <= wanted_ ? drift : fair_drift;

        const double low = along(move_.box.min, across_);
        const double high = along(move_.box.max, across_);
        const double skin = std::min(move_.skin, (high - low) / 2);
        const double far = front_ + wanted_ + move_.skin;
        // Most stops are plain, and need no sweep.
        if (is_in(stretch(rear_ + skin, far, low + skin, high - skin))) return std::nullopt;
        const auto [least, most] = std::minmax({0.0, shoved, free_drift()});
        if (is_in(stretch(rear_ + skin, far, low + least + skin, high + most - skin))) return std::nullopt;

        if (meets_a_slant()) return std::nullopt;

        // A corner that it would only graze may stop it, unless it is already running along that side.
        const double here = std::max(made_, 0.0);
        MoveFault fault{MoveFault::Kind::snags, {}, {}, centre_of(move_.box) + move_.moved, lost,
                        axis_ == Axis::y};
        for (const double side : {low + least, high + most}) {
            const auto strip = [&](double from, double to) {
                return stretch(from, to, side - move_.skin, side + move_.skin);
            };
            const Rect ahead = strip(front_ + here, far);
            const Rect beside = strip(rear_ + here + skin, front_ + here - skin);
            if (!is_in(ahead)) continue;
            if (!is_in(beside)) return std::nullopt;
            name_the_seam(fault, ahead, beside, side);
        }
        return fault;
    }

private:
    [[nodiscard]] Rect stretch(double from, double to, double low, double high) const {
        Vec2 one;
        Vec2 opposite;
        along(one, axis_) = sign_ * from;
        along(opposite, axis_) = sign_ * to;
        along(one, across_) = low;
        along(opposite, across_) = high;
        const Bounds box = box_between(one, opposite);
        return {box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    }

    [[nodiscard]] bool is_in(const Shape& area) const {
        const auto meets_area = [&](const Shape& each) {
            return unchecked_verdict(area, each) != Verdict::separate;
        };
        return std::ranges::any_of(move_.solids, meets_area) ||
               std::ranges::any_of(move_.may_stop, meets_area);
    }

    /// Whether what stops the straight move first is a slope or a curve that faces against it.
    [[nodiscard]] bool meets_a_slant() const {
        Impact first{.time = 2};
        for (const Shape& solid : move_.solids) {
            const std::optional<Impact> block = quick_sweep(move_.start, move_.wanted, solid).block;
            if (block && block->time < first.time) first = *block;
        }
        return sign_ * along(first.normal, axis_) < 0 && along(first.normal, across_) != 0;
    }

    /// How far across the lane it gets if it moves that way first.
    [[nodiscard]] double free_drift() const {
        Vec2 drift;
        along(drift, across_) = along(move_.wanted, across_);
        if (drift == Vec2{}) return 0;
        double time = 1;
        for (const Shape& solid : move_.solids) {
            if (const auto block = quick_sweep(move_.start, drift, solid).block)
                time = std::min(time, block->time);
        }
        return time * along(drift, across_);
    }

    /// Blames the nearest solid that begins ahead, and notes the one that it was running along.
    void name_the_seam(MoveFault& fault, const Shape& ahead, const Shape& beside, double side) const {
        double nearest = front_ + wanted_ + move_.skin;
        for (std::size_t index = 0; index < move_.solids.size(); ++index) {
            const Shape& solid = move_.solids[index];
            const Bounds box = bounds(solid);
            const double begins = sign_ * along(sign_ > 0 ? box.min : box.max, axis_);
            if (begins < front_ + std::min(made_, 0.0) - move_.skin || begins > nearest ||
                unchecked_verdict(ahead, solid) == Verdict::separate)
                continue;
            nearest = begins;
            fault.solid = index;
            along(fault.at, axis_) = sign_ * begins;
            along(fault.at, across_) = side;
        }
        const Shape before =
            stretch(nearest - 2 * move_.skin, nearest - move_.skin, side - move_.skin, side + move_.skin);
        const bool is_seam = fault.solid.has_value();
        for (std::size_t index = 0; index < move_.solids.size(); ++index) {
            if (index == fault.solid ||
                unchecked_verdict(is_seam ? before : beside, move_.solids[index]) == Verdict::separate)
                continue;
            (is_seam ? fault.neighbour : fault.solid) = index;
        }
    }

    const MadeMove& move_;
    Axis axis_;
    Axis across_;
    double sign_;
    double front_;
    double rear_;
    double wanted_;
    double made_;
};

}  // namespace

Bounds surroundings_of_move(const Shape& start, Vec2 wanted, Vec2 moved) {
    const Bounds box = bounds(start);
    const Bounds offsets = offsets_in_reach(box, wanted, moved);
    return {box.min + offsets.min, box.max + offsets.max};
}

std::optional<MoveFault> fault_in_move(const Shape& start, Vec2 wanted, Vec2 moved,
                                       std::span<const Shape> solids, std::span<const Shape> may_stop,
                                       bool may_keep_fractions) {
    const MadeMove move(start, wanted, moved, solids, may_stop);
    if (auto fault = sinking_in(move)) return fault;
    if (auto fault = tunnelling_in(move)) return fault;
    if (auto fault = Lane(move, Axis::x).snag(may_keep_fractions)) return fault;
    return Lane(move, Axis::y).snag(may_keep_fractions);
}

}  // namespace graze
