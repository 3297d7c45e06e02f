#include "features/audit/code_probe.hpp"

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/skeleton.hpp"
#include "audit/response/level_solids.hpp"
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

CodeVerdict verdict_on(const CodePair& pair, RunningCode& code) {
    const CodeCase one = pair.with(pair.moving);
    CodeVerdict verdict{pair, code.answerer().answer({&one, 1}).at(0), unchecked_verdict(one.a, one.b)};
    if (verdict.answer.kind != CodeAnswer::Kind::hang && verdict.answer.kind != CodeAnswer::Kind::skipped)
        verdict.lines = code.lines_run(one);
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

void answer_spots(std::vector<DisagreementMap::Spot>& spots, const CodePair& pair, RunningCode& code) {
    const bool is_whole = code.binding().numbers == NumberType::whole;
    std::vector<CodeCase> cases;
    std::vector<std::size_t> case_of_spot;
    Vec2 last_move;
    for (const DisagreementMap::Spot& spot : spots) {
        Vec2 move = spot.place - position(pair.moving);
        if (is_whole) move = {std::round(move.x), std::round(move.y)};
        const Shape moved = translated(pair.moving, move);
        if (cases.empty() || (move != last_move && is_valid(moved)))
            cases.push_back(pair.with(is_valid(moved) ? moved : pair.moving));
        case_of_spot.push_back(cases.size() - 1);
        last_move = move;
    }
    const std::vector<UlpView::Cell> cells = cells_for(cases, code);
    for (std::size_t index = 0; index < spots.size(); ++index) {
        const UlpView::Cell& cell = cells[case_of_spot[index]];
        spots[index].fault = DisagreementMap::mark_for(cell.hit, cell.truth);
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

CodeReplies reply_to(CodeQuestions questions, RunningCode& code) {
    CodeReplies replies{.spots = std::move(questions.spots)};
    if (const std::optional<CodePair>& pair = questions.pair) {
        if (questions.wants_verdict) replies.verdict = verdict_on(*pair, code);
        if (questions.wants_ulps) replies.ulp_view = ulps_around(*pair, code);
        if (!replies.spots.empty()) answer_spots(replies.spots, *pair, code);
    }
    if (questions.shapes_to_judge) replies.judgement = judgement_of(*questions.shapes_to_judge, code);
    return replies;
}

}  // namespace graze
