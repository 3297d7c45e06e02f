#include <fmt/core.h>

#include "audit/cases/pair_cases.hpp"
#include "audit/query.hpp"
#include "audit/response/response_traits.hpp"
#include "geometry/shape_tools.hpp"
#include "motion/move_faults.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// A skin on each axis is a little longer than one.
constexpr double push_skin = allowed_skin * 1.5;

Vec2 push_in(const CodeAnswer& answer) {
    return answer.kind == CodeAnswer::Kind::hit ? answer.offset : Vec2{};
}

std::pair<Fault, double> push_fault(const ShapePair& pair, Vec2 push) {
    const Verdict before = unchecked_verdict(pair.a, pair.b);
    if (before != Verdict::overlapping) {
        if (length(push) <= push_skin) return {Fault::none, 0};
        // A margin shows in the gap, and a wrong push in its own length.
        const double gap = contact(pair.a, pair.b).distance;
        return {Fault::phantom, before == Verdict::touching ? length(push) : gap};
    }
    const Shape pushed = translated(pair.a, push);
    if (!is_valid(pushed) || self_crossing(pushed)) return {Fault::too_far, length(push)};
    if (unchecked_verdict(pushed, pair.b) == Verdict::overlapping) {
        const double left = -contact(pushed, pair.b).distance;
        if (left > push_skin) return {Fault::still_overlapping, left};
    }
    const double excess = length(push) + contact(pair.a, pair.b).distance;
    return {excess > push_skin ? Fault::too_far : Fault::none, excess};
}

class PushQuery : public Query {
public:
    [[nodiscard]] QueryKind kind() const override { return QueryKind::push; }

    [[nodiscard]] ShapePair make_case(OperandPair kinds, CaseSort sort, std::size_t index) const override {
        return pair_case(kinds, sort, index);
    }
    [[nodiscard]] std::size_t effort() const override { return 2; }

    [[nodiscard]] Fault judge(const ShapePair& pair, const CodeAnswer& answer) const override {
        return push_fault(pair, push_in(answer)).first;
    }

    [[nodiscard]] bool could_show(const ShapePair& pair, Fault fault) const override {
        return unchecked_verdict(pair.a, pair.b) ==
               (fault == Fault::phantom ? Verdict::separate : Verdict::overlapping);
    }

    [[nodiscard]] double error(const ShapePair& pair, const CodeAnswer& answer) const override {
        return push_fault(pair, push_in(answer)).second;
    }

    [[nodiscard]] Excuse excuse_for(const ShapePair& pair, const CodeAnswer& answer, bool in_whole_numbers,
                                    const AskCode&) const override {
        if (unchecked_verdict(pair.a, pair.b) == Verdict::touching) return Excuse::touching;
        const bool is_answer = answer.kind == CodeAnswer::Kind::hit || answer.kind == CodeAnswer::Kind::miss;
        const auto is_boxy = [](const Shape& shape) {
            return is_classic(shape) && !std::holds_alternative<Circle>(shape);
        };
        // Between other shapes the right push is seldom whole.
        const bool must_round = in_whole_numbers && !(is_boxy(pair.a) && is_boxy(pair.b));
        return is_answer && must_round && error(pair, answer) < 1.5 ? Excuse::whole_numbers : Excuse::none;
    }

    [[nodiscard]] CodeAnswer exact_answer(const ShapePair& pair) const override {
        const Contact found = contact(pair.a, pair.b);
        if (found.verdict != Verdict::overlapping) return {CodeAnswer::Kind::miss};
        return {.kind = CodeAnswer::Kind::hit, .offset = found.normal * -found.distance + Vec2{}};
    }

    [[nodiscard]] FaultWords words_for(Fault fault) const override {
        if (fault == Fault::phantom)
            return {"pushes A, but the shapes do not overlap", "pushes", "separate pairs"};
        if (fault == Fault::too_far)
            return {"pushes A further than it needs to go", "pushes too far", "overlaps"};
        return {"leaves A overlapping B", "leaves an overlap", "overlaps"};
    }

    [[nodiscard]] std::string answer_text(const CodeAnswer& answer) const override {
        return push_in(answer) == Vec2{} ? "no push" : "a push of " + short_text(answer.offset);
    }

    [[nodiscard]] std::vector<Trait> traits_of(const ShapePair& pair, OperandPair kinds) const override {
        return push_traits(pair, kinds);
    }

    [[nodiscard]] std::string blind_spot(OperandPair kinds) const override {
        return overlap_query().blind_spot(kinds).empty()
                   ? ""
                   : "These shapes can touch but never overlap, so they never need a push.";
    }

    [[nodiscard]] std::optional<Vec2> offset_in(const ShapePair&, const CodeAnswer& answer) const override {
        return push_in(answer);
    }
};

}  // namespace

const Query& push_query() {
    static const PushQuery query;
    return query;
}

}  // namespace graze
