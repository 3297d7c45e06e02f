#include "audit/response/move_query.hpp"

#include <fmt/core.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/response/mover_cases.hpp"
#include "audit/response/response_traits.hpp"
#include "base/diagnostic.hpp"
#include "motion/quick_sweep.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Whether the code leaves a skin when it runs into what A starts against. Then its own game never has such a
/// start.
bool keeps_its_distance(const ShapePair& pair, const AskCode& ask) {
    constexpr double touch = 1e-5;
    const Bounds near = inflated(bounds(pair.a), touch);
    return std::ranges::any_of(pair.solids, [&](const Shape& solid) {
        if (!boxes_meet(near, bounds(solid))) return false;
        const Contact start = contact(pair.a, solid);
        if (start.distance > touch) return false;
        const std::optional<CodeAnswer> answer =
            ask({translated(pair.a, start.normal), {}, start.normal * -2, {solid}});
        const double gap = answer ? dot(answer->offset, start.normal) + 1 : 0;
        return gap > touch && gap < 0.5;
    });
}

/// Whether the straight move brings a corner of A exactly onto a corner of a solid, where either side may
/// count as the one that was hit.
bool meets_corner_to_corner(const ShapePair& pair) {
    const Vec2 move = pair.move.value_or(Vec2{});
    const Bounds body = bounds(pair.a);
    return move.x != 0 && move.y != 0 && std::ranges::any_of(pair.solids, [&](const Shape& solid) {
               const Bounds box = bounds(solid);
               const Vec2 gap{move.x > 0 ? box.min.x - body.max.x : box.max.x - body.min.x,
                              move.y > 0 ? box.min.y - body.max.y : box.max.y - body.min.y};
               return cross(gap, move) == 0 && dot(gap, move) >= 0 && dot(gap, move) <= dot(move, move);
           });
}

/// The blocks that come first. At a seam or in a corner there are several.
std::vector<Impact> first_blocks(const Shape& shape, Vec2 move, std::span<const Shape> solids) {
    std::vector<Impact> first;
    for (const Shape& solid : solids) {
        const std::optional<Impact> block = quick_sweep(shape, move, solid).block;
        if (!block || (!first.empty() && block->time > first.front().time + 1e-9)) continue;
        if (!first.empty() && block->time < first.front().time - 1e-9) first.clear();
        if (std::ranges::count(first, block->normal, &Impact::normal) == 0) first.push_back(*block);
    }
    return first;
}

Vec2 slid_further(const Shape& shape, Vec2 move, std::span<const Shape> solids, int slides_left) {
    constexpr double hair_short = 1e-9;
    const std::vector<Impact> blocks = first_blocks(shape, move, solids);
    if (blocks.empty()) return move;
    std::optional<Vec2> best;
    for (const Impact& block : blocks) {
        Vec2 moved = move * block.time;
        const Shape stopped = translated(shape, moved);
        // Rounding may leave it a hair inside, where the slide would be blocked at once.
        if (std::ranges::any_of(solids, [&](const Shape& solid) {
                return unchecked_verdict(stopped, solid) == Verdict::overlapping;
            }))
            moved = moved + block.normal * hair_short;
        const Vec2 rest = (move - block.normal * dot(move, block.normal)) * (1 - block.time);
        if (slides_left > 0 && length(rest) > hair_short)
            moved = moved + slid_further(translated(shape, moved), rest, solids, slides_left - 1);
        if (!best || dot(moved, move) > dot(*best, move)) best = moved;
    }
    return best.value_or(move);
}

class MoveQuery : public Query {
public:
    [[nodiscard]] QueryKind kind() const override { return QueryKind::move; }

    [[nodiscard]] ShapePair make_case(OperandPair kinds, CaseSort sort, std::size_t index) const override {
        return mover_case(kinds, sort, index);
    }

    /// A mover may fairly count on the sizes of its own game, so nothing is made smaller than is usual in
    /// one.
    [[nodiscard]] bool admits(const ShapePair& pair) const override {
        const auto is_at_least = [](const Shape& shape, double side) {
            const Bounds box = bounds(shape);
            return std::min(box.max.x - box.min.x, box.max.y - box.min.y) >= side ||
                   std::holds_alternative<Point>(shape) || std::holds_alternative<Segment>(shape);
        };
        const auto is_fair = [&](const Shape& solid) {
            return is_at_least(solid, 2) && unchecked_verdict(pair.a, solid) != Verdict::overlapping;
        };
        const Vec2 move = pair.move.value_or(Vec2{});
        return std::max(std::abs(move.x), std::abs(move.y)) <= mover_top_speed &&
               is_at_least(pair.a, std::holds_alternative<Capsule>(pair.a) ? 6 : 8) &&
               std::ranges::all_of(pair.solids, is_fair);
    }
    [[nodiscard]] std::size_t effort() const override { return 3; }

    void check_binding(OperandPair kinds, const AskCode& ask) const override {
        std::string example;
        for (const Vec2 move : {Vec2{2, 0}, Vec2{0, 2}, Vec2{-2, -2}, Vec2{4, 2}}) {
            const ShapePair open{body_filling({64, 64, 16, 16}, kinds.a),
                                 {},
                                 move,
                                 {body_filling({160, 160, 16, 16}, kinds.b)}};
            const std::optional<CodeAnswer> answer = ask(open);
            if (!answer || length(answer->offset - move) <= 4 * allowed_skin) return;
            if (example.empty())
                example = fmt::format("asked for {}, it moved A by {}", short_text(move),
                                      short_text(answer->offset));
        }
        throw Failure(
            {.cause = fmt::format(
                 "nothing was checked, because the code does not make the move that it is given even with "
                 "nothing in the way: {}. It may add gravity or friction, or need another binding",
                 example)});
    }

    [[nodiscard]] Fault judge(const ShapePair& pair, const CodeAnswer& answer) const override {
        return fault_of(mover_fault(pair, answer.offset));
    }

    [[nodiscard]] bool could_show(const ShapePair& pair, Fault fault) const override {
        return fault == Fault::snags ||
               !first_blocks(pair.a, pair.move.value_or(Vec2{}), pair.solids).empty();
    }

    [[nodiscard]] double error(const ShapePair& pair, const CodeAnswer& answer) const override {
        return mover_fault(pair, answer.offset).value_or(MoveFault{}).amount;
    }

    [[nodiscard]] Excuse excuse_for(const ShapePair& pair, const CodeAnswer& answer, bool in_whole_numbers,
                                    const AskCode& ask) const override {
        if (keeps_its_distance(pair, ask)) return Excuse::touching;
        const std::optional<MoveFault> found =
            answer.kind == CodeAnswer::Kind::hit ? mover_fault(pair, answer.offset) : std::nullopt;
        if (!found) return Excuse::none;
        if (found->kind == MoveFault::Kind::snags && meets_corner_to_corner(pair)) return Excuse::touching;
        const bool is_boxy =
            std::holds_alternative<Rect>(pair.a) && std::holds_alternative<Rect>(pair.solids.front());
        if (in_whole_numbers && !is_boxy && found->amount < 1.5) return Excuse::whole_numbers;
        // A round body that sinks a little before it is pushed out loses a little at each seam.
        const bool is_slight = found->kind == MoveFault::Kind::snags && !is_boxy &&
                               found->amount < length(pair.move.value_or(Vec2{})) / 2;
        return is_slight ? Excuse::slight : Excuse::none;
    }

    [[nodiscard]] CodeAnswer exact_answer(const ShapePair& pair) const override {
        return {.kind = CodeAnswer::Kind::hit,
                .offset = slid_move(pair.a, pair.move.value_or(Vec2{}), pair.solids)};
    }

    [[nodiscard]] FaultWords words_for(Fault fault) const override {
        if (fault == Fault::tunnels) return {"takes A through a solid", "tunnels", "blocked moves"};
        if (fault == Fault::ends_inside)
            return {"leaves A inside a solid", "ends inside a solid", "blocked moves"};
        return {"stops A or throws it aside, though its way is clear", "snags", "moves"};
    }

    [[nodiscard]] std::string answer_text(const CodeAnswer& answer) const override {
        return "a move of " + short_text(answer.offset);
    }

    [[nodiscard]] std::vector<Trait> traits_of(const ShapePair& pair, OperandPair) const override {
        return move_traits(pair);
    }

    [[nodiscard]] std::optional<Vec2> offset_in(const ShapePair&, const CodeAnswer& answer) const override {
        return answer.offset;
    }
};

}  // namespace

std::optional<MoveFault> mover_fault(const ShapePair& pair, Vec2 moved, std::span<const Shape> may_stop) {
    const Vec2 wanted = pair.move.value_or(Vec2{});
    const Bounds box = bounds(pair.a);
    const Shape end = translated(pair.a, moved);
    const bool is_sound = is_valid(end) && !self_crossing(end);
    // A smaller body is measured in metres or tiles, where a lost fraction is most of a move.
    const bool is_in_pixels = length(box.max - box.min) >= 4 || box.min == box.max;
    if (auto found = is_sound ? fault_in_move(pair.a, wanted, moved, pair.solids, may_stop, is_in_pixels)
                              : std::nullopt) {
        // A point can slide between two corners that touch, and a touch is no fault.
        const bool only_touched =
            box.min == box.max && length(slid_move(pair.a, wanted, pair.solids) - moved) <= allowed_skin;
        return only_touched ? std::nullopt : found;
    }

    // A step up or a nudge round a corner is less than the body's size.
    const double thrown = length(moved) - std::abs(wanted.x) - std::abs(wanted.y);
    if (is_sound && thrown <= std::max({box.max.x - box.min.x, box.max.y - box.min.y, 1.0}))
        return std::nullopt;
    MoveFault found{MoveFault::Kind::snags, {}, {}, centre_of(box), thrown};
    for (std::size_t index = 0; is_sound && index < pair.solids.size() && !found.solid; ++index) {
        if (const auto block = quick_sweep(pair.a, moved, pair.solids[index]).block)
            found = {MoveFault::Kind::tunnels, index, {}, block->point, thrown};
    }
    return found;
}

Fault fault_of(const std::optional<MoveFault>& found) {
    if (!found) return Fault::none;
    if (found->kind == MoveFault::Kind::snags) return Fault::snags;
    return found->kind == MoveFault::Kind::tunnels ? Fault::tunnels : Fault::ends_inside;
}

Vec2 slid_move(const Shape& shape, Vec2 move, std::span<const Shape> solids) {
    const Vec2 moved = slid_further(shape, move, solids, 4);
    const auto tidy = [](double value) { return std::round(value * 1e6) / 1e6 + 0.0; };
    return {tidy(moved.x), tidy(moved.y)};
}

const Query& move_query() {
    static const MoveQuery query;
    return query;
}

}  // namespace graze
