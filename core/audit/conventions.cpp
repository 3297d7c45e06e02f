#include "audit/conventions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

#include "audit/cases/case_numbers.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "code/runner/likely_readings.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// For each step away from the likeliest convention, another must be wrong less often than this share of it.
constexpr double clearly_better = 0.6;
constexpr std::chrono::seconds longest_choosing{20};
constexpr std::size_t response_probes = 240;
constexpr std::size_t least_probes = 20;
/// A plausible reading is right in this share of the contacts, and wrong in less than that of all cases.
constexpr double plausible_share = 0.25;
constexpr double most_wrong = 0.5;
constexpr double most_phantom_pushes = 0.05;
/// A reading that would be refused gives way to one that would not.
constexpr double implausible_doubt = 10;

double doubt_of(int departures) { return std::pow(clearly_better, -std::min(departures, 4)); }

/// Cases that the code can take. A mover's start with moves in the open, which it must make in full.
struct Probes {
    std::vector<ShapePair> cases;
    std::size_t in_the_open = 0;
};

class ProbeMaker {
public:
    explicit ProbeMaker(const AuditSubject& subject) : query_(subject.query), kinds_(subject.kinds) {}

    Probes suiting(const AuditSubject& subject) {
        Probes probes;
        for (std::size_t index = 0; probes.cases.size() < response_probes && index < 12 * response_probes;
             ++index) {
            if (index == made_.size()) made_.push_back(query_.make_case(kinds_, CaseSort::plain, index));
            const ShapePair one =
                subject.scale == 1 ? made_[index] : scaled_case(made_[index], subject.scale);
            if (subject.fit(one) == Fit::exact && form_of(one, kinds_) == Form::proper && query_.admits(one))
                probes.cases.push_back(one);
        }
        if (query_.kind() != QueryKind::move || probes.cases.empty()) return probes;
        ShapePair open = probes.cases.front();
        open.solids = {translated(open.solids.front(), Vec2{1024, 1024} * subject.scale)};
        for (const Vec2 move : {Vec2{2, 0}, Vec2{-2, 4}, Vec2{4, -2}}) {
            open.move = move;
            probes.cases.insert(probes.cases.begin(), open);
            ++probes.in_the_open;
        }
        return probes;
    }

private:
    const Query& query_;
    OperandPair kinds_;
    std::vector<ShapePair> made_;
};

class ResponseChooser {
public:
    ResponseChooser(CodeRunner& runner, const Binding& first)
        : runner_(runner), maker_(subject_under(runner, first)), query_(query_of(first.query)) {}

    void consider(const Binding& binding) {
        Probes probes = maker_.suiting(subject_under(runner_, binding));
        if (probes.cases.size() < least_probes) return;
        const std::vector<CallReply> replies = runner_.replies(probes.cases);
        for (const CallReply& reply : replies) {
            if (reply.outcome.kind == CodeAnswer::Kind::hit) has_run_ = true;
            if (!failure_ && failure_in(reply.outcome) != Fault::none) failure_ = reply.outcome;
        }
        for (LikelyReading& likely : likely_readings(binding, replies)) {
            const double doubt = doubt_of(binding.departures + likely.departures);
            const std::optional<double> wrong =
                share_wrong_as(likely.reading, probes, replies, best_score_ / doubt);
            if (!wrong || *wrong * doubt >= best_score_) continue;
            ChosenResponse one = chosen(binding, likely, probes, replies);
            one.is_plausible = one.is_plausible && *wrong < most_wrong;
            const double score =
                *wrong * doubt * (one.is_plausible || one.is_evident ? 1 : implausible_doubt);
            if (score >= best_score_) continue;
            best_score_ = score;
            best_ = std::move(one);
            if (is_done()) break;
        }
    }

    [[nodiscard]] bool is_done() const { return best_score_ == 0; }

    [[nodiscard]] ChosenResponse result(const Binding& first, const std::string& file) const {
        if (best_) return *best_;
        std::string cause = fmt::format(
            "nothing that {} returns or changes can be read as the answer to {}", first.function.name,
            first.query == QueryKind::move ? "a move" : fmt::format("a {}", name(first.query)));
        if (!strayed_.empty())
            cause = fmt::format(
                "it does not make the move that it is given, even with nothing in the way: {}. It may add "
                "gravity or friction",
                strayed_);
        if (failure_ && !has_run_)
            cause = fmt::format("every case ended in {}",
                                failure_->detail.empty() ? "a hang" : printable(failure_->detail));
        throw Failure({file, failure_ && !has_run_ ? failure_->line : 0, 0,
                       fmt::format("nothing was checked, because {}. Check the binding", cause)});
    }

private:
    [[nodiscard]] CodeAnswer answer_to(const ShapePair& one, const CallReply& reply,
                                       const usercode::ResponseReading& reading) const {
        return answer_in_reply(reply, reading, query_.kind(), one.move.value_or(Vec2{}));
    }

    [[nodiscard]] bool is_right(const ShapePair& one, const CodeAnswer& answer) const {
        return failure_in(answer) == Fault::none && query_.judge(one, answer) == Fault::none;
    }

    /// Empty once it is known to be above `limit`.
    std::optional<double> share_wrong_as(const usercode::ResponseReading& reading, const Probes& probes,
                                         const std::vector<CallReply>& replies, double limit) {
        const auto answered = static_cast<double>(std::ranges::count_if(
            replies, [](const CallReply& reply) { return reply.outcome.kind != CodeAnswer::Kind::skipped; }));
        double wrong = 0;
        for (std::size_t i = 0; i < replies.size(); ++i) {
            const ShapePair& one = probes.cases[i];
            const CodeAnswer answer = answer_to(one, replies[i], reading);
            if (answer.kind == CodeAnswer::Kind::skipped) continue;
            const Vec2 move = one.move.value_or(Vec2{});
            if (i < probes.in_the_open && answer.kind == CodeAnswer::Kind::hit &&
                length(answer.offset - move) > 0.04) {
                if (strayed_.empty())
                    strayed_ = fmt::format("asked for {}, it moved A by {}", short_text(move),
                                           short_text(answer.offset));
                return std::nullopt;
            }
            wrong += is_right(one, answer) ? 0 : 1;
            if (wrong > limit * answered) return std::nullopt;
        }
        return wrong / answered;
    }

    [[nodiscard]] ChosenResponse chosen(Binding binding, const LikelyReading& likely, const Probes& probes,
                                        const std::vector<CallReply>& replies) const {
        double contacts = 0;
        double noticed = 0;
        double right = 0;
        double phantoms = 0;
        for (std::size_t i = 0; i < replies.size(); ++i) {
            const ShapePair& one = probes.cases[i];
            const CodeAnswer exact = query_.exact_answer(one);
            const CodeAnswer answer = answer_to(one, replies[i], likely.reading);
            phantoms += exact.kind == CodeAnswer::Kind::miss && !is_right(one, answer) ? 1 : 0;
            if (exact.kind != CodeAnswer::Kind::hit || exact.offset == one.move ||
                answer.kind == CodeAnswer::Kind::skipped)
                continue;
            ++contacts;
            noticed += answer.kind == CodeAnswer::Kind::hit && answer.offset != one.move ? 1 : 0;
            right += is_right(one, answer) ? 1 : 0;
        }
        binding.rows.back().value = likely.reading.text();
        for (std::string& sentence : likely.reading.sentences(binding.query))
            binding.assumes.push_back(std::move(sentence));
        for (const auto& term : likely.reading.terms) {
            if (!term.is_negated || term.word == "depth") continue;
            binding.conventions.emplace_back(term.word == "normal" ? "the normal runs from A to B"
                                             : term.word == "hit"  ? "false is a hit"
                                                                   : "the result is B's push");
        }
        // A test that changes shapes which are apart is bringing them up to date.
        if (binding.query == QueryKind::push && !binding.is_query_named &&
            binding.rows.back().value.starts_with("change(") &&
            phantoms > most_phantom_pushes * static_cast<double>(replies.size()))
            return {std::move(binding), false, false};
        // Code that picks a side by its velocity cannot be judged without one.
        const double enough = binding.lacks_velocity ? 0.7 : plausible_share;
        // A result with a field such as `hit` may be a plain test's, whose objects merely have velocities.
        const bool may_be_test = !binding.is_query_named && binding.query != QueryKind::push &&
                                 !binding.plan->result.field.empty();
        const bool is_evident = likely.is_evident && !binding.lacks_velocity && noticed >= 0.1 * contacts &&
                                (!may_be_test || right >= 0.1 * contacts);
        return {std::move(binding), right >= enough * contacts, is_evident};
    }

    CodeRunner& runner_;
    ProbeMaker maker_;
    const Query& query_;
    double best_score_ = std::numeric_limits<double>::infinity();
    std::optional<ChosenResponse> best_;
    std::optional<CodeAnswer> failure_;
    std::string strayed_;
    bool has_run_ = false;
};

}  // namespace

std::size_t best_convention(std::size_t count,
                            const std::function<std::optional<double>(std::size_t)>& wrong_under,
                            const std::function<int(std::size_t)>& departures_of) {
    const auto started = std::chrono::steady_clock::now();
    std::size_t best = 0;
    double to_beat = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < count && count > 1 && to_beat > 0; ++index) {
        if (std::chrono::steady_clock::now() - started > longest_choosing) break;
        const std::optional<double> wrong = wrong_under(index);
        if (!wrong || *wrong * doubt_of(departures_of(index)) >= to_beat) continue;
        best = index;
        to_beat = *wrong * doubt_of(departures_of(index));
    }
    return best;
}

AuditSubject subject_under(CodeRunner& runner, const Binding& binding) {
    runner.use(binding);
    AuditSubject subject{runner,
                         binding.pair,
                         binding.numbers,
                         [&binding](const ShapePair& pair) { return fit_of(binding, pair); },
                         {},
                         query_of(binding.query)};
    // Cases are made of tiles of 16, and some of 8.
    if (binding.tile > 0) subject.scale = binding.tile / (binding.tile < 16 ? 8 : 16);
    subject.fixed = binding.fixed;
    subject.stances = binding.stances;
    return subject;
}

std::vector<CodeAnswer> plain_answers(CodeRunner& runner, const Binding& binding, std::size_t count) {
    const AuditSubject subject = subject_under(runner, binding);
    std::vector<ShapePair> cases;
    cases.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        cases.push_back(subject.make_case(CaseSort::plain, index));
    return runner.answer(cases);
}

bool is_never_wrong(CodeRunner& runner, const Binding& binding) {
    // Most readings are wrong within a few cases.
    constexpr std::size_t cases_for_a_glance = 24;
    const AuditSubject subject = subject_under(runner, binding);
    return share_wrong(subject, cases_for_a_glance).value_or(0) == 0 && share_wrong(subject) == 0.0;
}

ChosenResponse choose_response(CodeRunner& runner, const std::vector<Binding>& proposals,
                               const std::string& file) {
    const auto started = std::chrono::steady_clock::now();
    ResponseChooser chooser(runner, proposals.front());
    for (const Binding& binding : proposals) {
        chooser.consider(binding);
        if (chooser.is_done() || std::chrono::steady_clock::now() - started > longest_choosing) break;
    }
    return chooser.result(proposals.front(), file);
}

}  // namespace graze
