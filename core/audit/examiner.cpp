#include "audit/examiner.hpp"

#include <numbers>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/sized_cases.hpp"

namespace graze {
namespace {

/// An epsilon of up to 0.001 on a squared distance stays within this.
constexpr double deliberate_margin = 0.04;
/// So does one of up to 0.001 on a fraction of a segment, as a share of the case's extent.
constexpr double deliberate_share = 1.0 / 400;
/// Up to this, a product of four coordinates fits in an int32.
constexpr double safe_from_overflow = 100;
/// And up to this, a sum of two squares.
constexpr double safe_to_square = 16384;

/// About its middle.
void nudge_ends(Vec2& from, Vec2& to, double degrees) {
    const Vec2 half = (to - from) * 0.5;
    const Vec2 aside = Vec2{-half.y, half.x} * (degrees * std::numbers::pi / 180);
    from = from - aside;
    to = to + aside;
}

/// Turned by a hair, each shape by its own amount. That undoes ties which rounded corners decide by chance.
ShapePair with_angles_nudged(ShapePair pair, double degrees, bool is_aimed) {
    for (const auto& [shape, turn] : {std::pair(&pair.a, degrees), std::pair(&pair.b, -degrees / 2)}) {
        if (auto* rect = std::get_if<RotatedRect>(shape)) rect->angle += turn;
        if (auto* segment = std::get_if<Segment>(shape); segment && is_aimed)
            nudge_ends(segment->from, segment->to, turn);
        if (auto* capsule = std::get_if<Capsule>(shape); capsule && is_aimed)
            nudge_ends(capsule->from, capsule->to, turn);
    }
    return pair;
}

}  // namespace

Fault failure_in(const CodeAnswer& answer) {
    if (answer.kind == CodeAnswer::Kind::crash) return Fault::crash;
    if (answer.kind == CodeAnswer::Kind::hang) return Fault::hang;
    return answer.kind == CodeAnswer::Kind::not_finite ? Fault::not_finite : Fault::none;
}

ShapePair AuditSubject::make_case(CaseSort sort, std::size_t index) const {
    const ShapePair pair = with_stances(query.make_case(kinds, sort, index), stances);
    return with_fixed_sizes(scale == 1 ? pair : scaled_case(pair, scale), fixed, index);
}

std::vector<Trial> Examiner::ask(std::vector<ShapePair> cases) {
    std::erase_if(cases, [&](const ShapePair& pair) {
        return form_of(pair, subject_.kinds) == Form::unfit || subject_.fit(pair) == Fit::impossible ||
               !subject_.query.admits(pair);
    });
    if (cases.empty()) return {};
    std::vector<CodeAnswer> answers = subject_.answerer.answer(cases);
    std::vector<Trial> trials;
    trials.reserve(cases.size());
    bool is_cut_short = false;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        CodeAnswer& answer = answers.at(index);
        is_cut_short |= answer.kind == CodeAnswer::Kind::skipped || answer.kind == CodeAnswer::Kind::hang;
        if (answer.kind == CodeAnswer::Kind::skipped) continue;
        const Fault failure = failure_in(answer);
        const Fault fault = failure != Fault::none ? failure : subject_.query.judge(cases[index], answer);
        trials.push_back({std::move(cases[index]), std::move(answer), fault});
    }
    interruptions_ += is_cut_short ? 1 : 0;
    return trials;
}

AskCode Examiner::asker() {
    return [this](const ShapePair& pair) -> std::optional<CodeAnswer> {
        if (subject_.fit(pair) == Fit::impossible) return std::nullopt;
        CodeAnswer answer = std::move(subject_.answerer.answer({&pair, 1}).at(0));
        if (answer.kind == CodeAnswer::Kind::skipped || failure_in(answer) != Fault::none)
            return std::nullopt;
        return answer;
    };
}

void Examiner::look_into(Trial& trial) {
    if (trial.fault == Fault::none || trial.label) return;
    if (failure_in(trial.answer) == Fault::none) trial.error = subject_.query.error(trial.pair, trial.answer);
    trial.label = {kind_of_error(trial), trial.fault};
    if (subject_.relabel) trial.label = subject_.relabel(trial);
}

Finding::Kind Examiner::kind_of_error(const Trial& trial) {
    using enum Finding::Kind;
    const ShapePair& pair = trial.pair;

    const bool gave_answer = failure_in(trial.answer) == Fault::none;
    const bool is_whole = subject_.numbers == NumberType::whole;
    const double magnitude = magnitude_of(pair);
    const double extent = extent_of(pair);
    if (gave_answer && is_whole && pair.solids.empty() && std::max(magnitude, extent) > safe_to_square)
        return overflow;
    if (gave_answer && trial.error <= std::max(deliberate_margin, extent * deliberate_share)) {
        const double precision = subject_.numbers == NumberType::float64 ? 1e-12 : 4e-6;
        return is_whole || trial.error <= magnitude * precision ? rounding : tolerance;
    }
    if (form_of(pair, subject_.kinds) != Form::proper) return zero_size;
    // A turned rect's angle is always rounded; the nudge below allows for that.
    const Fit fit = subject_.fit(pair);
    const bool is_held = is_turned(pair) || fit <= Fit::aimed;
    if (!is_plain(pair) || !is_held) {
        const bool is_within_float32_rounding = gave_answer && !is_whole && trial.error < magnitude / 1000;
        return denominator_of(pair) == 1 && is_held && !is_within_float32_rounding ? overflow : rounding;
    }

    switch (subject_.query.excuse_for(pair, trial.answer, is_whole, asker())) {
        case Excuse::touching: return touching;
        case Excuse::slight: return tolerance;
        case Excuse::whole_numbers: return rounding;
        case Excuse::none: break;
    }
    // A mover multiplies little, and one that takes steps of a fixed size is not the same at another scale.
    if (!pair.solids.empty()) return fault;

    const bool is_large = std::max(magnitude, extent) * denominator_of(pair) > safe_from_overflow;
    // Tests of points, rects and circles multiply no more than two coordinates together.
    const bool may_overflow = is_whole && !(has_rounded_box(pair.a) && has_rounded_box(pair.b));
    // Code that steps through every pixel is slow on large shapes, and that is no endless loop.
    if (is_large && (may_overflow || trial.fault == Fault::hang)) return overflow;
    if (!gave_answer) return fault;
    if (is_large) {
        // Rounding and wrapping come and go as a case grows. An error of logic stays.
        std::vector<ShapePair> grown;
        for (const double factor : {2, 3, 5, 6, 7, 9, 10, 11}) grown.push_back(scaled_case(pair, factor));
        if (!is_wrong_on_all(std::move(grown), trial.fault)) return is_whole ? overflow : rounding;
    }
    if (!is_turned(pair) && fit != Fit::aimed) return fault;
    // Code that compares two rounded sums is wrong by chance, so it takes many turns to tell. Two are
    // quicker.
    for (const int turns : {2, 32}) {
        std::vector<ShapePair> turned;
        turned.reserve(turns);
        for (int turn = 0; turn < turns; ++turn)
            turned.push_back(
                with_angles_nudged(pair, (2.0 * turn / (turns - 1) - 1) / 16, fit == Fit::aimed));
        if (!is_wrong_on_all(std::move(turned), trial.fault)) return rounding;
    }
    return fault;
}

bool Examiner::is_wrong_on_all(std::vector<ShapePair> cases, Fault fault) {
    return std::ranges::all_of(ask(std::move(cases)),
                               [fault](const Trial& each) { return each.fault == fault; });
}

}  // namespace graze
