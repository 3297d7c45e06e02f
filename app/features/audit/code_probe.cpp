#include "features/audit/code_probe.hpp"

#include <utility>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"
#include "audit/response/level_solids.hpp"
#include "audit/response/move_query.hpp"
#include "geometry/transform.hpp"
#include "scene/shape_fields.hpp"

namespace graze {
namespace {

/// `pair` as near as the code's whole numbers come to it.
CodePair as_held_by(const Binding& binding, CodePair pair) {
    // Code that keeps a centre or a half size needs even numbers.
    for (const double step : {1, 2}) {
        const CodeCase one = pair.with(pair.moving);
        if (binding.numbers != NumberType::whole || fit_of(binding, one.a, one.b) != Fit::impossible) break;
        const CodePair rounded{rounded_to(pair.moving, step), rounded_to(pair.fixed, step), pair.swapped};
        if (form_of(rounded.with(rounded.moving), binding.pair) != Form::unfit) pair = rounded;
    }
    return pair;
}

std::optional<bool> hit_in(const CodeAnswer& answer) {
    if (answer.kind != CodeAnswer::Kind::hit && answer.kind != CodeAnswer::Kind::miss) return std::nullopt;
    return answer.kind == CodeAnswer::Kind::hit;
}

std::vector<UlpView::Cell> cells_for(const std::vector<CodeCase>& cases, RunningCode& code) {
    const std::vector<CodeAnswer> answers = code.answerer().answer(cases);
    std::vector<UlpView::Cell> cells;
    cells.reserve(cases.size());
    for (std::size_t index = 0; index < cases.size(); ++index)
        cells.push_back({unchecked_verdict(cases[index].a, cases[index].b), hit_in(answers.at(index))});
    return cells;
}

/// Puts the cases of one pair together, and judges the answers.
class PairProbe {
public:
    PairProbe(const CodePair& pair, const Binding& binding, const Query& query)
        : pair_(pair), query_(query), solid_kind_(binding.pair.b), level_(pair.solids) {}

    [[nodiscard]] LevelSolids::Surroundings case_with(const Shape& moved, std::optional<Vec2> move) const {
        if (query_.kind() == QueryKind::move) return level_.around(moved, move.value_or(Vec2{}), solid_kind_);
        CodeCase one = pair_.with(moved);
        one.move = move;
        return {std::move(one)};
    }

    [[nodiscard]] bool is_judged(const CodeCase& one) const {
        if (query_.kind() != QueryKind::move) return query_.admits(one);
        return std::ranges::none_of(one.solids, [&](const Shape& solid) {
            return unchecked_verdict(one.a, solid) == Verdict::overlapping &&
                   contact(one.a, solid).distance < -allowed_skin;
        });
    }

    [[nodiscard]] Fault fault_of_answer(const LevelSolids::Surroundings& one,
                                        const CodeAnswer& answer) const {
        if (!hit_in(answer)) return failure_in(answer);
        if (query_.kind() != QueryKind::move) return query_.judge(one.pair, answer);
        return fault_of(mover_fault(one.pair, answer.offset, one.withheld));
    }

private:
    const CodePair& pair_;
    const Query& query_;
    Operand solid_kind_;
    LevelSolids level_;
};

CodeVerdict verdict_on(const CodePair& pair, RunningCode& code, const Query& query) {
    const PairProbe probe(pair, code.binding(), query);
    const LevelSolids::Surroundings one = probe.case_with(pair.moving, pair.move);
    CodeVerdict verdict{pair, one.pair, code.answerer().answer({&one.pair, 1}).at(0), &query,
                        probe.is_judged(one.pair)};
    if (verdict.is_judged) {
        verdict.fault = probe.fault_of_answer(one, verdict.answer);
        verdict.exact = query.exact_answer(one.pair);
        const AskCode ask_nothing = [](const ShapePair&) { return std::nullopt; };
        verdict.is_on_a_touch =
            verdict.fault != Fault::none && one.pair.solids.empty() &&
            query.excuse_for(one.pair, verdict.answer, false, ask_nothing) == Excuse::touching;
    }
    if (verdict.answer.kind != CodeAnswer::Kind::hang && verdict.answer.kind != CodeAnswer::Kind::skipped)
        verdict.lines = code.lines_run(one.pair);
    return verdict;
}

UlpView ulps_around(CodePair pair, RunningCode& code) {
    const NumberType type = code.binding().numbers;
    const Numbers numbers = type == NumberType::whole     ? Numbers::i32
                            : type == NumberType::float32 ? Numbers::f32
                                                          : Numbers::f64;
    if (numbers == Numbers::f32) {
        const ShapePair held = with_numbers({pair.moving, pair.fixed}, [](double value, Measure) {
            return double{static_cast<float>(value)};
        });
        pair = {held.a, held.b, pair.swapped};
    }
    std::vector<CodeCase> cases;
    for (const Shape& moved : UlpView::neighbours(pair.moving, {}, numbers))
        cases.push_back(pair.with(moved));
    return {numbers, cells_for(cases, code)};
}

void answer_spots(std::vector<DisagreementMap::Spot>& spots, bool are_ends, const CodePair& pair,
                  RunningCode& code, const Query& query) {
    const PairProbe probe(pair, code.binding(), query);
    const bool is_whole = code.binding().numbers == NumberType::whole;
    std::vector<LevelSolids::Surroundings> places;
    std::vector<CodeCase> cases;
    std::vector<std::optional<std::size_t>> case_of_spot;
    std::optional<Vec2> last_shift;
    for (const DisagreementMap::Spot& spot : spots) {
        Vec2 shift = spot.place - position(pair.moving);
        if (is_whole) shift = {std::round(shift.x), std::round(shift.y)};
        if (std::exchange(last_shift, shift) == shift) {
            case_of_spot.push_back(case_of_spot.back());
            continue;
        }
        case_of_spot.emplace_back();
        const Shape moved = translated(pair.moving, shift);
        if (!is_valid(moved) || self_crossing(moved)) continue;
        LevelSolids::Surroundings place =
            are_ends ? probe.case_with(pair.moving, shift) : probe.case_with(moved, pair.move);
        if (!probe.is_judged(place.pair)) continue;
        case_of_spot.back() = cases.size();
        cases.push_back(place.pair);
        places.push_back(std::move(place));
    }
    const std::vector<CodeAnswer> answers = code.answerer().answer(cases);
    std::vector<Fault> marks;
    marks.reserve(cases.size());
    // A spot with no answer, for whatever reason, is marked as a crash.
    for (std::size_t index = 0; index < cases.size(); ++index)
        marks.push_back(hit_in(answers.at(index)) ? probe.fault_of_answer(places[index], answers[index])
                                                  : Fault::crash);
    for (std::size_t index = 0; index < spots.size(); ++index) {
        if (const std::optional<std::size_t> place = case_of_spot[index]) spots[index].fault = marks[*place];
    }
}

Judgement judgement_of(const std::vector<std::pair<ShapeId, Shape>>& shapes, RunningCode& code) {
    Judgement judgement;
    std::vector<CodeCase> cases;
    std::vector<JudgedPair> asked;
    for (auto a = shapes.begin(); a != shapes.end(); ++a) {
        judgement.shapes.push_back(a->first);
        for (auto b = a + 1; b != shapes.end(); ++b) {
            const JudgedPair each{{a->first, b->first, unchecked_verdict(a->second, b->second)}};
            const std::optional<CodePair> pair = code_pair_for(code.binding(), a->second, b->second);
            if (pair) cases.push_back(pair->with(pair->moving));
            if (pair || each.pair.verdict != Verdict::separate)
                (pair ? asked : judgement.pairs).push_back(each);
        }
    }
    const std::vector<CodeAnswer> answers = code.answerer().answer(cases);
    for (std::size_t index = 0; index < asked.size(); ++index) {
        asked[index].hit = hit_in(answers.at(index));
        if (asked[index].hit == true || asked[index].pair.verdict != Verdict::separate)
            judgement.pairs.push_back(asked[index]);
    }
    std::ranges::sort(judgement.pairs, {},
                      [](const JudgedPair& each) { return std::pair(each.pair.a, each.pair.b); });
    return judgement;
}

}  // namespace

std::optional<CodePair> code_pair_for(const Binding& binding, const Shape& moving, const Shape& fixed) {
    for (const bool swapped : {false, true}) {
        const std::optional<Shape> first = as_operand(moving, swapped ? binding.pair.b : binding.pair.a);
        const std::optional<Shape> second =
            first ? as_operand(fixed, swapped ? binding.pair.a : binding.pair.b) : std::nullopt;
        if (first && second) return as_held_by(binding, {*first, *second, swapped});
    }
    return std::nullopt;
}

CodeReplies reply_to(CodeQuestions questions, RunningCode& code, const Query& query) {
    CodeReplies replies{.spots = std::move(questions.spots)};
    if (const std::optional<CodePair>& pair = questions.pair) {
        if (questions.wants_verdict) replies.verdict = verdict_on(*pair, code, query);
        if (questions.wants_ulps) replies.ulp_view = ulps_around(*pair, code);
        if (!replies.spots.empty()) answer_spots(replies.spots, questions.spots_are_ends, *pair, code, query);
    }
    if (questions.shapes_to_judge) replies.judgement = judgement_of(*questions.shapes_to_judge, code);
    return replies;
}

}  // namespace graze
