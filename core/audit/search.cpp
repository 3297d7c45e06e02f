#include "audit/search.hpp"

#include <fmt/core.h>

#include <chrono>
#include <map>
#include <memory>
#include <utility>

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/pair_cases.hpp"
#include "audit/cases/simplify.hpp"
#include "audit/response/level_search.hpp"
#include "audit/shrink.hpp"
#include "audit/situation.hpp"
#include "base/turns.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Once a label has this many cases, more of them teach nothing.
constexpr std::size_t enough_cases = 500;
constexpr std::size_t most_passes_kept = 24'000;
constexpr std::size_t most_passes_compared = 6'000;
constexpr std::size_t fault_shrinking_budget = 2'500;
constexpr std::size_t caveat_shrinking_budget = 1'200;
constexpr std::chrono::seconds longest_search{30};

bool is_answer_fault(Fault fault) {
    return fault != Fault::crash && fault != Fault::hang && fault != Fault::not_finite;
}

std::vector<ShapePair> cases_from(const AuditSubject& subject, CaseSort sort, std::size_t first,
                                  std::size_t count) {
    std::vector<ShapePair> cases;
    cases.reserve(count);
    for (std::size_t index = first; index < first + count; ++index)
        cases.push_back(subject.make_case(sort, index));
    // Code that hangs ends its batch, so let it meet the plainest case first.
    if (first == 0) std::ranges::stable_sort(cases, {}, awkwardness);
    return cases;
}

class FaultSearch {
public:
    FaultSearch(AuditSubject subject, SearchOptions options, AuditReport& report)
        : subject_(std::move(subject)), options_(std::move(options)), report_(report), examiner_(subject_) {
        options_.cases /= subject_.query.effort();
        const std::size_t degenerate = std::min<std::size_t>(options_.cases / 16, 4'000);
        const std::size_t awkward = options_.cases / 5;
        // Each interruption is slow, so few are allowed.
        stages_ = {{{CaseSort::plain, options_.cases - awkward - degenerate, 3},
                    {CaseSort::awkward, awkward, 1},
                    {CaseSort::degenerate, degenerate, 1}}};
    }

    /// Returns whether there is more to do.
    bool step() {
        for (Stage& stage : stages_) {
            if (stage.made == stage.count || is_over() || must_give_up(stage)) continue;
            try_batch(stage);
            return true;
        }
        if (subject_.query.kind() == QueryKind::overlap)
            report_.conventions.push_back({subject_.kinds, touch_hits_ && touch_misses_ ? "mixed"
                                                           : touch_hits_                ? "hit"
                                                                                        : "miss"});
        report_caveats();
        report_faults();
        if (std::string blind_spot = subject_.query.blind_spot(subject_.kinds); !blind_spot.empty())
            report_.notes.push_back(std::move(blind_spot));
        return false;
    }

private:
    struct Stage {
        CaseSort sort = CaseSort::plain;
        std::size_t count = 0;
        int interruptions_left = 0;
        std::size_t made = 0;
    };

    struct Sample {
        /// The best as an example.
        Trial best;
        double cost = 0;
        FaultEvidence evidence;
        /// How many passes had been seen when it had enough cases.
        std::size_t passes_until = most_passes_kept;
        bool announced = false;
    };

    [[nodiscard]] bool has_fault(Fault fault) const {
        return samples_.contains({Finding::Kind::fault, fault});
    }
    [[nodiscard]] bool is_cancelled() const {
        return options_.progress != nullptr && options_.progress->cancelled;
    }
    [[nodiscard]] bool is_over() const { return is_cancelled() || (options_.first_only && has_announced_); }

    bool must_give_up(const Stage& stage) {
        const bool is_slow = time_spent_ > longest_search;
        if (!is_slow && stage.interruptions_left > 0 && !has_fault(Fault::hang)) return false;
        if ((is_slow || stage.sort == CaseSort::plain) && !std::exchange(is_cut_short_, true)) {
            report_.notes.push_back(fmt::format("The search was cut short, because the code {}.",
                                                is_slow ? "is slow"
                                                : has_fault(Fault::hang)
                                                    ? "hangs"
                                                    : "keeps ending its process, or is slow"));
        }
        return true;
    }

    /// Batches start small, so that the first counterexample comes early.
    void try_batch(Stage& stage) {
        const auto started = std::chrono::steady_clock::now();
        const int interruptions = examiner_.interruptions();
        const std::size_t size =
            std::min(std::clamp<std::size_t>(stage.made, 64, 1024), stage.count - stage.made);
        for (Trial& trial : examiner_.ask(cases_from(subject_, stage.sort, stage.made, size)))
            take(trial, stage.sort);
        stage.made += size;
        stage.interruptions_left -= examiner_.interruptions() - interruptions;
        time_spent_ += std::chrono::steady_clock::now() - started;
        announce_new_faults();
        give_way();
        if (options_.progress != nullptr)
            options_.progress->done = options_.progress->done +
                                      0.9 * static_cast<double>(size) / static_cast<double>(options_.cases);
    }

    void take(Trial& trial, CaseSort sort) {
        ++report_.cases;
        const Fault fault = trial.fault;
        if (is_answer_fault(fault)) ++report_.answered;
        if (fault == Fault::none) {
            if (sort == CaseSort::plain) take_pass(trial);
            return;
        }
        const auto known = samples_.find({Finding::Kind::fault, fault});
        if (known != samples_.end() &&
            (sort != CaseSort::plain || known->second.evidence.wrong.size() >= enough_cases))
            return;
        examiner_.look_into(trial);
        Sample& sample = notice(trial);
        if (!sample.best.label || sample.best.label->kind != Finding::Kind::fault) return;
        add_evidence(sample.evidence, trial);
        ++sample.evidence.independent;
        if (sample.evidence.wrong.size() == enough_cases) sample.passes_until = passes_.size();
    }

    void take_pass(Trial& trial) {
        const bool is_tie = subject_.query.kind() == QueryKind::overlap &&
                            unchecked_verdict(trial.pair.a, trial.pair.b) == Verdict::touching;
        if (is_tie && denominator_of(trial.pair) == 1 && !is_turned(trial.pair) &&
            form_of(trial.pair, subject_.kinds) == Form::proper && subject_.fit(trial.pair) == Fit::exact)
            (trial.answer.kind == CodeAnswer::Kind::hit ? touch_hits_ : touch_misses_) = true;
        if (passes_.size() < most_passes_kept) passes_.push_back(std::move(trial.pair));
    }

    static void add_evidence(FaultEvidence& evidence, const Trial& trial) {
        evidence.wrong.push_back(trial.pair);
        evidence.worst_error = std::max(evidence.worst_error, trial.error);
    }

    Sample& notice(const Trial& trial) {
        const auto [place, is_new] = samples_.try_emplace(trial.label.value_or(FindingLabel{}));
        Sample& sample = place->second;
        if (const double cost = cost_as_example(trial); is_new || cost < sample.cost) {
            sample.best = trial;
            sample.cost = cost;
        }
        return sample;
    }

    /// What it finds on the way is noticed too, so a caveat that hides a fault brings the fault out.
    void shrink(const Trial& start, std::size_t budget) {
        if (!is_cancelled())
            (void)shrunk(examiner_, start, budget, [this](const Trial& each) { notice(each); });
    }

    void announce_new_faults() {
        if (!options_.on_fault && !options_.first_only) return;
        for (auto& [label, sample] : samples_) {
            if (label.kind != Finding::Kind::fault || std::exchange(sample.announced, true)) continue;
            has_announced_ = true;
            if (!options_.on_fault) continue;
            // Nothing is noticed here, so that the report does not depend on whether anyone is listening.
            Examiner own(subject_);
            const bool is_quick = is_answer_fault(label.fault);
            options_.on_fault(finding_of(
                label, is_quick ? shrunk(own, sample.best, fault_shrinking_budget / 4, [](const Trial&) {})
                                : sample.best));
        }
    }

    [[nodiscard]] Finding finding_of(FindingLabel label, const Trial& trial) const {
        return {subject_.kinds, label.kind, label.fault, trial.pair, trial.answer, {}, &subject_.query};
    }

    /// A fault shows at zero size, or by a hair, as well; saying so again would be noise.
    [[nodiscard]] bool is_worth_a_caveat(FindingLabel label) const {
        return label.kind != Finding::Kind::fault && !has_fault(label.fault);
    }

    void report_caveats() {
        if (options_.first_only && has_announced_) return;
        for (auto& [label, sample] : samples_) {
            if (is_worth_a_caveat(label) && label.fault != Fault::hang)
                shrink(sample.best, caveat_shrinking_budget);
        }
        for (const auto& [label, sample] : samples_) {
            if (is_worth_a_caveat(label)) report_.caveats.push_back(finding_of(label, sample.best));
        }
    }

    void report_faults() {
        for (auto& [label, sample] : samples_) {
            if (label.kind != Finding::Kind::fault) continue;
            shrink(sample.best, fault_shrinking_budget);
            // One descent often ends in a corner, so start again from other cases.
            const std::vector<ShapePair>& wrong = sample.evidence.wrong;
            const std::size_t restarts =
                is_answer_fault(label.fault) ? std::min<std::size_t>(wrong.size(), 3) : 0;
            for (Trial& start :
                 examiner_.ask({wrong.begin(), wrong.begin() + static_cast<std::ptrdiff_t>(restarts)})) {
                examiner_.look_into(start);
                if (start.label == label) shrink(start, fault_shrinking_budget / 2);
            }
            Finding& finding = report_.faults.emplace_back(finding_of(label, sample.best));
            if (!is_cancelled())
                finding.situation =
                    situation_of(subject_.query, subject_.kinds, label.fault, evidence_for(sample));
        }
    }

    /// With variations of some wrong cases, which show what does not matter.
    FaultEvidence evidence_for(const Sample& sample) {
        FaultEvidence evidence = sample.evidence;
        const Fault fault = sample.best.fault;
        const auto was_at_risk = [&](const ShapePair& pair) {
            return !is_answer_fault(fault) || subject_.query.could_show(pair, fault);
        };
        for (std::size_t index = 0; index < std::min(passes_.size(), sample.passes_until); ++index) {
            if (evidence.right.size() < most_passes_compared && was_at_risk(passes_[index]))
                evidence.right.push_back(passes_[index]);
        }
        add_evidence(evidence, sample.best);
        evidence.independent = std::max<std::size_t>(evidence.independent, 1);
        if (fault == Fault::hang || (!is_answer_fault(fault) && examiner_.interruptions() > 0))
            return evidence;

        std::vector<ShapePair> variations;
        for (std::size_t index = 0; index < std::min<std::size_t>(evidence.wrong.size(), 12); ++index) {
            for (ShapePair& each : variations_of(evidence.wrong[index], subject_.kinds))
                variations.push_back(std::move(each));
        }
        for (Trial& trial : examiner_.ask(std::move(variations))) {
            examiner_.look_into(trial);
            if (trial.label == sample.best.label) add_evidence(evidence, trial);
            if (!trial.label && was_at_risk(trial.pair)) evidence.right.push_back(trial.pair);
        }
        return evidence;
    }

    AuditSubject subject_;
    SearchOptions options_;
    AuditReport& report_;
    Examiner examiner_;
    std::map<FindingLabel, Sample> samples_;
    /// Plain cases that were answered rightly.
    std::vector<ShapePair> passes_;
    std::array<Stage, 3> stages_;
    std::chrono::steady_clock::duration time_spent_{};
    bool touch_hits_ = false;
    bool touch_misses_ = false;
    bool has_announced_ = false;
    bool is_cut_short_ = false;
};

}  // namespace

std::size_t usual_cases_for(OperandPair kinds) {
    const auto has_many_edges = [](Operand kind) { return kind >= Operand::triangle; };
    const int slow_sides = (has_many_edges(kinds.a) ? 1 : 0) + (has_many_edges(kinds.b) ? 1 : 0);
    return slow_sides == 0 ? 20'000 : slow_sides == 1 ? 12'000 : 8'000;
}

std::function<bool()> search_in_steps(AuditSubject subject, SearchOptions options, AuditReport& report) {
    return [search = std::make_shared<FaultSearch>(std::move(subject), std::move(options), report)] {
        return search->step();
    };
}

void search_for_faults(AuditSubject subject, SearchOptions options, AuditReport& report) {
    report.query = subject.query.kind();
    subject.query.check_binding(subject.kinds, Examiner(subject).asker());
    if (const std::optional<double> top = options.top_speed) {
        subject.fit = [fit = subject.fit, top = *top](const ShapePair& pair) {
            const Vec2 move = pair.move.value_or(Vec2{});
            return std::max(std::abs(move.x), std::abs(move.y)) > top ? Fit::impossible : fit(pair);
        };
        report.notes.push_back(fmt::format("No move was longer than {} on either axis.", short_text(*top)));
    }
    if (options.over) return search_over_level(subject, *options.over, options, report);
    FaultSearch search(std::move(subject), std::move(options), report);
    while (search.step()) {
    }
}

std::optional<double> share_wrong(const AuditSubject& subject, std::size_t wanted) {
    Examiner examiner(subject);
    std::size_t answered = 0;
    std::size_t wrong = 0;
    for (std::size_t made = 0; answered < wanted && made < 8 * wanted && examiner.interruptions() == 0;
         made += wanted) {
        for (Trial& trial : examiner.ask(cases_from(subject, CaseSort::plain, made, wanted))) {
            ++answered;
            // Only a few need telling from rounding: they decide whether it is clean.
            if (wrong < 8) examiner.look_into(trial);
            const bool is_caveat = trial.label && trial.label->kind != Finding::Kind::fault;
            if (trial.fault != Fault::none && !is_caveat) ++wrong;
        }
    }
    if (answered < wanted / 10 && wrong == 0) return std::nullopt;
    return static_cast<double>(wrong) / static_cast<double>(answered);
}

}  // namespace graze
