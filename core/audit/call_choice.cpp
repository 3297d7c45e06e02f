#include "audit/call_choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>

#include "audit/conventions.hpp"
#include "audit/measuring.hpp"
#include "audit/repairs.hpp"
#include "audit/search.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "numeric/number_text.hpp"

namespace graze {
namespace {

/// Few real mistakes are wrong in more of the cases than this.
constexpr double suspicious_share = 0.2;
/// Code that is fed the wrong numbers is wrong in more than this.
constexpr double misbound_share = 0.08;
/// Of its right answers, code that has a shape in another place gets more than this wrong each way.
constexpr double two_sided_share = 0.04;
/// Anything smaller about a point is likelier to be a slip than a shape.
constexpr double least_hidden_size = 4;
/// Code that hangs is slow under every way.
constexpr std::chrono::seconds longest_trying{30};
constexpr std::chrono::seconds longest_trial{10};
constexpr std::size_t cases_for_a_hit = 400;
constexpr std::size_t cases_for_a_glance = 24;

struct TriedCall {
    std::unique_ptr<CodeRunner> runner;
    std::vector<Binding> proposals;
    double wrong = 0;
};

bool hides_state(const Binding& binding) {
    bool is_hidden = false;
    usercode::visit_inputs_in(binding.plan->inputs.roots, [&](const usercode::Input& input) {
        is_hidden = is_hidden || input.hides_state;
    });
    return is_hidden;
}

/// Whether the call depends on something that Graze chose: a type that it made up, or a constant that the
/// code reads.
bool rests_on_guesses(const Binding& binding) {
    const auto is_guess = [&](const usercode::Input* leaf) {
        const BindingRow& row = binding.rows[leaf->leaf];
        return !leaf->is_unread && !row.edited && !usercode::is_found(R"([ab]\.)", row.value);
    };
    return hides_state(binding) || std::ranges::any_of(binding.plan->inputs.leaves(), is_guess);
}

/// Whether a shape's size goes only to fields that the code never reads.
bool ignores_a_size(const Binding& binding) {
    return binding.query == QueryKind::overlap &&
           std::ranges::any_of(binding.plan->inputs.leaves(), [&](const usercode::Input* leaf) {
               return leaf->is_unread && usercode::is_found(R"(^[ab]\.(half_)?(w|h|r|side|diameter)$)",
                                                            binding.rows[leaf->leaf].value);
           });
}

/// Whether it tests a point against a shape whose place it never reads, so that the point may be in that
/// shape's frame.
bool ignores_a_place(const Binding& binding) {
    const bool is_a = binding.pair.b == Operand::point;
    return is_a != (binding.pair.a == Operand::point) &&
           std::ranges::none_of(binding.plan->inputs.leaves(), [&](const usercode::Input* leaf) {
               const std::string& value = binding.rows[leaf->leaf].value;
               return !leaf->is_unread && value.starts_with(is_a ? "a." : "b.") &&
                      usercode::is_found("[xy]", value);
           });
}

std::vector<CodeAnswer> plain_answers(CodeRunner& runner, const Binding& binding) {
    const AuditSubject subject = subject_under(runner, binding);
    std::vector<ShapePair> cases;
    cases.reserve(cases_for_a_hit);
    for (std::size_t index = 0; index < cases_for_a_hit; ++index)
        cases.push_back(subject.make_case(CaseSort::plain, index));
    return runner.answer(cases);
}

/// A wrong answer is the code's own only if it does not depend on what Graze guessed.
void require_idle_guesses(CodeRunner& runner, Binding binding, const std::string& file) {
    if (binding.guessed.empty()) return;
    // A list that nothing feeds is empty, whatever its numbers are.
    for (const std::size_t row : binding.guessed) {
        if (usercode::is_in_list(binding.rows[row].name))
            throw Failure({file, 0, 0, "it is wrong while that list is empty"});
    }
    const std::vector<CodeAnswer> first = plain_answers(runner, binding);
    for (const char* value : {"0", "1", "100"}) {
        for (const std::size_t row : binding.guessed) binding.rows[row].value = value;
        if (!std::ranges::equal(first, plain_answers(runner, binding), {}, &CodeAnswer::kind,
                                &CodeAnswer::kind))
            throw Failure({file, 0, 0, "its answers depend on that"});
    }
}

/// Code that is often wrong may go by an enumeration that another method keeps up to date.
void require_set_choices(const Binding& binding, const std::string& file) {
    usercode::visit_inputs_in(binding.plan->inputs.roots, [&](const usercode::Input& input) {
        if (input.unset_choices.empty()) return;
        throw Failure(
            {file, 0, 0,
             fmt::format(
                 "nothing was checked, because it goes by {}, which Graze cannot set. Take over the adapter",
                 fmt::join(input.unset_choices, " and "))});
    });
}

/// Code that always gives one answer has more likely been given the wrong object than been written so.
void require_both_answers(CodeRunner& runner, const Binding& binding, const std::string& file) {
    const std::vector<CodeAnswer> answers = plain_answers(runner, binding);
    const auto count = [&](CodeAnswer::Kind kind) {
        return std::ranges::count(answers, kind, &CodeAnswer::kind);
    };
    if (count(CodeAnswer::Kind::hit) > 0 && count(CodeAnswer::Kind::miss) == 0 &&
        (hides_state(binding) || !binding.guessed.empty())) {
        throw Failure(
            {file, 0, 0,
             "nothing was checked, because it never reports a miss. It may go by a list or a field that "
             "Graze has not set. Check the binding, or take over the adapter"});
    }
    if (count(CodeAnswer::Kind::hit) > 0) return;
    const auto crash = std::ranges::find(answers, CodeAnswer::Kind::crash, &CodeAnswer::kind);
    if (crash != answers.end() && (count(CodeAnswer::Kind::miss) == 0 || rests_on_guesses(binding))) {
        throw Failure({file, crash->line, 0,
                       "nothing was checked, because it ends in " + printable(crash->detail) +
                           ", and never gets as far as a hit. The code may need something from outside this "
                           "file, or another binding"});
    }
    if (count(CodeAnswer::Kind::miss) > 0 && rests_on_guesses(binding)) {
        throw Failure({file, 0, 0,
                       "nothing was checked, because it never reports a hit. It may go by a type, a tag or a "
                       "flag that Graze has not set. "
                       "Check the binding, or take over the adapter"});
    }
}

/// A slip makes a shape too large or too small. Code that is often wrong both ways has it in another place,
/// and that may come of a position or a turn that Graze set to a constant.
void require_one_sided(CodeRunner& runner, const Binding& binding, const std::string& file) {
    std::vector<std::string> constants;
    for (const usercode::Input* leaf : binding.plan->inputs.leaves()) {
        const BindingRow& row = binding.rows[leaf->leaf];
        if (!leaf->is_unread && leaf->in_arithmetic && !row.edited && parse_number(row.value))
            constants.push_back(row.name);
    }
    if (constants.empty()) return;
    const AuditSubject subject = subject_under(runner, binding);
    const std::vector<CodeAnswer> answers = plain_answers(runner, binding);
    std::map<Fault, double> counts;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (answers[index].kind == CodeAnswer::Kind::hit || answers[index].kind == CodeAnswer::Kind::miss)
            ++counts[subject.query.judge(subject.make_case(CaseSort::plain, index), answers[index])];
    }
    if (std::min(counts[Fault::missed], counts[Fault::phantom]) <= two_sided_share * counts[Fault::none])
        return;
    throw Failure(
        {file, 0, 0,
         fmt::format("nothing was checked, because it is often wrong both ways, and Graze only guessed "
                     "what feeds {}. Set the binding",
                     fmt::join(constants, ", "))});
}

/// Most readings are wrong within a few cases.
bool is_never_wrong(CodeRunner& runner, const Binding& binding) {
    const AuditSubject subject = subject_under(runner, binding);
    return share_wrong(subject, cases_for_a_glance).value_or(0) == 0 && share_wrong(subject) == 0.0;
}

/// The first of `readings` under which the code is right. Throws Failure if there is none.
Binding found_by_trial(CodeRunner& runner, const std::vector<Binding>& readings, const std::string& file) {
    const auto started = std::chrono::steady_clock::now();
    for (const Binding& reading : readings) {
        if (is_never_wrong(runner, reading)) return reading;
        if (std::chrono::steady_clock::now() - started > longest_trial) break;
    }
    throw Failure({file, 0, 0, "no other reading of its inputs makes it right. Set the binding"});
}

TriedCall tried_call(std::vector<Binding> proposals, const RunOptions& options, const std::string& file) {
    TriedCall call{start_code(proposals.front(), options), std::move(proposals)};
    if (call.proposals.front().query != QueryKind::overlap) return call;
    if (call.proposals.front().is_by_trial) {
        call.proposals = {found_by_trial(*call.runner, call.proposals, file)};
        return call;
    }
    if (has_open_sizes(call.proposals.front())) {
        call.proposals = with_measured_sizes(*call.runner, call.proposals, file);
    } else if (!call.proposals.front().plan->project.language().has("typed")) {
        // A script finds out what it lacks only as it runs.
        plain_answers(*call.runner, call.proposals.front());
    }
    const auto wrong_under = [&](std::size_t index) {
        return share_wrong(subject_under(*call.runner, call.proposals[index]));
    };
    const auto likely =
        static_cast<std::size_t>(std::ranges::count(call.proposals, false, &Binding::is_long_shot));
    std::size_t best = best_convention(likely, wrong_under,
                                       [&](std::size_t index) { return call.proposals[index].departures; });
    if (likely < call.proposals.size() && wrong_under(best).value_or(1) > misbound_share) {
        std::size_t other = likely;
        while (other < call.proposals.size() && !is_never_wrong(*call.runner, call.proposals[other])) ++other;
        if (other < call.proposals.size()) best = other;
    }
    call.proposals = {call.proposals[best]};
    // A plain function has no other way to be called, and the search will soon show what it does.
    const auto is_object = [](const usercode::Input& root) {
        return root.form != usercode::Input::Form::number;
    };
    if (!options.adapter.empty() || (std::ranges::none_of(call.proposals[0].plan->inputs.roots, is_object) &&
                                     !rests_on_guesses(call.proposals[0]) &&
                                     !ignores_a_size(call.proposals[0]) && !call.proposals[0].is_far_fetched))
        return call;
    call.wrong = wrong_under(0).value_or(0);
    if (call.wrong > 0) {
        require_both_answers(*call.runner, call.proposals[0], file);
        if (call.wrong > suspicious_share) require_set_choices(call.proposals[0], file);
        // An argument that leaves the code mostly right at 0 or 1 is a margin or a factor.
        const Binding& binding = call.proposals[0];
        const auto is_argument = [&](std::size_t row) {
            return binding.rows[row].name.find('.') == std::string::npos;
        };
        if (call.wrong > suspicious_share || !std::ranges::all_of(binding.guessed, is_argument))
            require_idle_guesses(*call.runner, binding, file);
    }
    if (call.wrong > misbound_share) require_one_sided(*call.runner, call.proposals[0], file);
    if (call.proposals[0].is_far_fetched && call.wrong > misbound_share) {
        throw Failure(
            {file, 0, 0,
             "nothing was checked, because its names do not say which input is what, and it is often "
             "wrong however Graze reads them. Set the binding"});
    }
    return call;
}

/// What Graze took for a point may be a shape of a fixed size, unless the code calls it a point.
std::optional<OperandPair> sized_pair_of(const Binding& binding) {
    const auto [a, b] = binding.pair;
    const Operand other = a == Operand::point ? b : a;
    if (binding.query != QueryKind::overlap || (a == Operand::point) == (b == Operand::point) ||
        (other != Operand::rect && other != Operand::circle) ||
        usercode::is_found("point|mouse|cursor|contain|inside", folded(binding.function.signature)))
        return std::nullopt;
    return OperandPair{other, other};
}

/// A later way needs good grounds. Sizes that are measured would absorb a wrong margin, and one size for both
/// shapes, or a shape at the origin, would excuse code that forgets an input.
bool is_better(const TriedCall& call, const TriedCall& best) {
    const Binding& binding = call.proposals[0];
    if (binding.plan->side_at_origin) return call.wrong == 0 && ignores_a_place(best.proposals[0]);
    if (binding.pair != best.proposals[0].pair) {
        return call.wrong == 0 && std::ranges::any_of(binding.fixed, [](const FixedSize& size) {
                   return size.width >= least_hidden_size;
               });
    }
    if (binding.plan->has_fixed_sizes) {
        return call.wrong == 0 && ignores_a_size(best.proposals[0]) &&
               std::ranges::any_of(binding.fixed, &FixedSize::is_set) &&
               std::ranges::none_of(binding.fixed, &FixedSize::is_like_other);
    }
    return binding.doubts.empty() ? call.wrong < best.wrong / 2 : call.wrong == 0;
}

/// Empty if there is none left.
std::vector<Binding> next_way(const UserCode& code, const BindingRequest& request) {
    try {
        std::vector<Binding> bindings = propose_bindings(code, request);
        return bindings[0].unbound.empty() ? bindings : std::vector<Binding>();
    } catch (const Failure&) {
        return {};
    }
}

}  // namespace

std::unique_ptr<CodeRunner> start_best_call(const UserCode& code, const BindingRequest& request,
                                            const RunOptions& options, std::vector<Binding>& proposals) {
    const auto started = std::chrono::steady_clock::now();
    const Binding first = proposals.front();
    std::optional<TriedCall> best;
    std::optional<Diagnostic> refusal;
    BindingRequest other = request;
    other.pair = first.pair;
    bool is_retry = false;
    // True if it failed in a way that `other` now mends.
    const auto try_call = [&](std::vector<Binding> bindings) {
        const Binding tried = bindings[0];
        try {
            TriedCall call = tried_call(std::move(bindings), options, code.name);
            if (!best || is_better(call, *best)) best = std::move(call);
            return false;
        } catch (const MissingToolchain&) {
            throw;
        } catch (const Failure& failure) {
            if (!options.adapter.empty() || !first.unbound.empty() ||
                (options.cancelled != nullptr && *options.cancelled))
                throw;
            // What still goes wrong after a repair says more than what was repaired.
            if (!refusal || std::exchange(is_retry, false)) refusal = failure.diagnostic;
            const bool is_new = repair_request(other, tried, failure.diagnostic.cause);
            is_retry = is_new && refusal->cause == failure.diagnostic.cause;
            return is_new;
        }
    };
    for (std::vector<Binding> bindings = proposals; !bindings.empty(); bindings = next_way(code, other)) {
        other.ways_tried = bindings[0].way + 1;
        if (best && bindings[0].plan->has_fixed_sizes && !ignores_a_size(best->proposals[0])) continue;
        if (try_call(std::move(bindings))) --other.ways_tried;
        if (std::chrono::steady_clock::now() - started > longest_trying) break;
        // Another way may account for an input that is not read, or work out state that is unset.
        const bool must_be_right =
            best && (ignores_a_size(best->proposals[0]) || ignores_a_place(best->proposals[0]) ||
                     (hides_state(best->proposals[0]) && other.ways_tried == 1));
        if (best && best->wrong <= (must_be_right ? 0 : suspicious_share)) break;
    }
    if (const auto pair = best && best->wrong > 0 && !request.pair ? sized_pair_of(first) : std::nullopt) {
        BindingRequest sized = request;
        sized.pair = pair;
        if (std::vector<Binding> bindings = next_way(code, sized); !bindings.empty())
            try_call(std::move(bindings));
    }
    for (const LastResort resort : last_resorts) {
        const bool is_worth_trying =
            !best || (resort == LastResort::by_trial && best->wrong > misbound_share &&
                      best->proposals[0].has_blind_names);
        std::vector<Binding> bindings =
            is_worth_trying ? propose_by(resort, code, other, first) : std::vector<Binding>();
        if (!bindings.empty()) try_call(std::move(bindings));
    }
    if (!best && refusal && !first.doubts.empty())
        refusal->cause =
            fmt::format("{} It was tried all the same, but {}", fmt::join(first.doubts, " "), refusal->cause);
    if (!best) throw Failure(refusal.value_or(Diagnostic{}));
    proposals = std::move(best->proposals);
    return std::move(best->runner);
}

}  // namespace graze
