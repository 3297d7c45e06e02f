#include <fmt/core.h>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/pair_cases.hpp"
#include "audit/query.hpp"
#include "audit/response/response_traits.hpp"
#include "audit/response/sweep_judge.hpp"
#include "base/diagnostic.hpp"
#include "motion/quick_sweep.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Along an axis, along a diagonal, or any way at all.
Vec2 random_stride(double reach, CaseDice& dice) {
    const double step = dice.either_way(dice.between(1, reach));
    switch (dice.below(8)) {
        case 0:
        case 1: return dice.one_in(2) ? Vec2{step, 0} : Vec2{0, step};
        case 2: return {step, dice.one_in(2) ? step : -step};
        default:
            return dice.one_in(2) ? Vec2{step, dice.between(-reach, reach)}
                                  : Vec2{dice.between(-reach, reach), step};
    }
}

/// Takes a pair that nearly meets, and sets A on a line through that place: before it, beyond it or at it.
ShapePair with_a_move(ShapePair pair, CaseDice& dice) {
    const Vec2 stride = random_stride(std::min(std::ceil(extent_of(pair) / 2), 100.0), dice);
    const bool starts_beyond = dice.one_in(7);
    double back = dice.between(0, 3);
    const auto start = [&] { return translated(pair.a, stride * (starts_beyond ? back : -back)); };
    while (unchecked_verdict(start(), pair.b) == Verdict::overlapping) back = back < 4 ? back + 1 : 2 * back;
    pair.a = start();
    pair.move = stride * std::max(1.0, back + dice.pick(std::array{-1, 0, 0, 1, 1, 2, 4, 8})) + Vec2{};
    if (dice.one_in(3)) pair.move = *pair.move + dice.within({-1, -1}, {1, 1});
    return pair;
}

/// A ray is the sweep of a point.
class SweepQuery : public Query {
public:
    explicit SweepQuery(QueryKind kind) : kind_(kind) {}

    [[nodiscard]] QueryKind kind() const override { return kind_; }

    [[nodiscard]] ShapePair make_case(OperandPair kinds, CaseSort sort, std::size_t index) const override {
        CaseDice dice = dice_for_case(sort, index);
        return on_numbers_of_sort(with_a_move(whole_number_pair(kinds, index, dice), dice), kinds, sort,
                                  dice);
    }

    /// Code differs fairly on a start inside: a hit at 0, the way out, or nothing.
    [[nodiscard]] bool admits(const ShapePair& pair) const override {
        return pair.move && is_valid(translated(pair.a, *pair.move)) &&
               unchecked_verdict(pair.a, pair.b) != Verdict::overlapping;
    }
    [[nodiscard]] std::size_t effort() const override { return 2; }

    void check_binding(OperandPair kinds, const AskCode&) const override {
        if (kind_ == QueryKind::ray && kinds.a != Operand::point)
            throw Failure(
                {.cause = fmt::format("a ray starts at a point, so its pair is point-{}, and not {}",
                                      name(kinds.b), name(kinds))});
    }

    [[nodiscard]] Fault judge(const ShapePair& pair, const CodeAnswer& answer) const override {
        return sweep_fault(pair, answer, kind_ == QueryKind::ray);
    }

    [[nodiscard]] bool could_show(const ShapePair& pair, Fault fault) const override {
        const Sweep exact = quick_sweep(pair.a, pair.move.value_or(Vec2{}), pair.b);
        if (unchecked_verdict(pair.a, pair.b) == Verdict::touching) return false;
        if (fault == Fault::phantom) return !exact.contact;
        return exact.block && exact.block->time < 1;
    }

    [[nodiscard]] double error(const ShapePair& pair, const CodeAnswer& answer) const override {
        return sweep_error(pair, answer, judge(pair, answer));
    }

    [[nodiscard]] Excuse excuse_for(const ShapePair& pair, const CodeAnswer& answer, bool in_whole_numbers,
                                    const AskCode&) const override {
        // A skin makes a near touch as open as a real one.
        if (contact(pair.a, pair.b).distance <= 0.01) return Excuse::touching;
        const bool is_near = answer.kind == CodeAnswer::Kind::hit && in_whole_numbers &&
                             judge(pair, answer) == Fault::wrong_time && error(pair, answer) < 1.5;
        return is_near ? Excuse::whole_numbers : Excuse::none;
    }

    [[nodiscard]] CodeAnswer exact_answer(const ShapePair& pair) const override {
        const std::optional<Impact> block = quick_sweep(pair.a, pair.move.value_or(Vec2{}), pair.b).block;
        if (!block) return {CodeAnswer::Kind::miss};
        return {.kind = CodeAnswer::Kind::hit, .time = block->time, .normal = block->normal + Vec2{}};
    }

    [[nodiscard]] FaultWords words_for(Fault fault) const override {
        const bool is_ray = kind_ == QueryKind::ray;
        if (fault == Fault::phantom) {
            return {is_ray ? "says hit, but nothing stops the ray" : "says hit, but nothing stops the move",
                    "says hit", is_ray ? "clear rays" : "clear moves"};
        }
        if (fault == Fault::wrong_time)
            return {"gives the wrong time of impact", "gives the wrong time", "hits"};
        if (fault == Fault::wrong_normal) return {"gives the wrong normal", "gives the wrong normal", "hits"};
        return {is_ray ? "says miss, but the ray hits B" : "says miss, but A runs into B", "misses", "hits"};
    }

    [[nodiscard]] std::string answer_text(const CodeAnswer& answer) const override {
        if (answer.kind != CodeAnswer::Kind::hit) return "no hit";
        if (!answer.is_timed) return "a hit";
        return fmt::format("a hit at t = {}{}", short_text(answer.time, 4),
                           answer.normal ? ", with the normal " + short_text(*answer.normal, 4) : "");
    }

    [[nodiscard]] std::vector<Trait> traits_of(const ShapePair& pair, OperandPair kinds) const override {
        return sweep_traits(pair, kinds, kind_ == QueryKind::ray);
    }

    [[nodiscard]] std::optional<Vec2> offset_in(const ShapePair& pair,
                                                const CodeAnswer& answer) const override {
        return pair.move.value_or(Vec2{}) * (answer.kind == CodeAnswer::Kind::hit ? answer.time : 1);
    }

private:
    QueryKind kind_;
};

}  // namespace

const Query& sweep_query() {
    static const SweepQuery query(QueryKind::sweep);
    return query;
}

const Query& ray_query() {
    static const SweepQuery query(QueryKind::ray);
    return query;
}

}  // namespace graze
