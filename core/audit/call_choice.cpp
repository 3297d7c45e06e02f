#include "audit/call_choice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <optional>

#include "audit/conventions.hpp"
#include "audit/measuring.hpp"
#include "audit/misfeeding.hpp"
#include "audit/origins.hpp"
#include "audit/repairs.hpp"
#include "audit/search.hpp"
#include "audit/side_inputs.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"

namespace graze {
namespace {

/// Anything smaller about a point is likelier to be a slip than a shape.
constexpr double least_hidden_size = 4;
/// Code that hangs is slow under every way.
constexpr std::chrono::seconds longest_trying{30};
constexpr std::chrono::seconds longest_trial{10};
constexpr std::string_view size_quantity = R"(^[ab]\.(half_)?(w|h|r|side|diameter)$)";

struct TriedCall {
    std::unique_ptr<CodeRunner> runner;
    std::vector<Binding> proposals;
    double wrong = 0;
};

/// Whether a shape's size goes only to fields that the code never reads.
bool ignores_a_size(const Binding& binding) {
    return binding.query == QueryKind::overlap &&
           std::ranges::any_of(binding.plan->inputs.leaves(), [&](const usercode::Input* leaf) {
               return leaf->is_unread && usercode::is_found(size_quantity, binding.rows[leaf->leaf].value);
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

/// The first of `readings` under which the code is right. Throws Failure if there is none.
Binding found_by_trial(CodeRunner& runner, const std::vector<Binding>& readings, const std::string& file) {
    const auto started = std::chrono::steady_clock::now();
    for (const Binding& reading : readings) {
        if (is_never_wrong(runner, reading)) return reading;
        if (std::chrono::steady_clock::now() - started > longest_trial) break;
    }
    throw Failure({file, 0, 0, "no other reading of its inputs makes it right. Set the binding"});
}

/// The convention that does best. If that is often wrong, any other reading that is never wrong.
Binding best_reading(CodeRunner& runner, const std::vector<Binding>& proposals) {
    const auto wrong_under = [&](std::size_t index) {
        return share_wrong(subject_under(runner, proposals[index]));
    };
    const auto likely =
        static_cast<std::size_t>(std::ranges::count(proposals, false, &Binding::is_long_shot));
    const std::size_t best =
        best_convention(likely, wrong_under, [&](std::size_t index) { return proposals[index].departures; });
    if (likely == proposals.size() || wrong_under(best).value_or(1) <= misbound_share) return proposals[best];
    for (std::size_t other = likely; other < proposals.size(); ++other) {
        if (is_never_wrong(runner, proposals[other])) return proposals[other];
    }
    return proposals[best];
}

/// A plain function has no other way to be called, and the search will soon show what it does.
bool is_plain_call(const Binding& binding) {
    const auto is_number = [](const usercode::Input& root) {
        return root.form == usercode::Input::Form::number;
    };
    return std::ranges::all_of(binding.plan->inputs.roots, is_number) && !rests_on_guesses(binding) &&
           !returns_objects(*binding.plan) && !ignores_a_size(binding) && !binding.is_far_fetched;
}

TriedCall tried_call(std::vector<Binding> proposals, const RunOptions& options, const std::string& file,
                     bool is_pair_open) {
    TriedCall call{start_code(proposals.front(), options), std::move(proposals)};
    CodeRunner& runner = *call.runner;
    if (call.proposals.front().query != QueryKind::overlap) return call;
    if (call.proposals.front().resort == LastResort::by_trial) {
        call.proposals = {found_by_trial(runner, call.proposals, file)};
        return call;
    }
    open_gates(runner, call.proposals);
    if (has_open_sizes(call.proposals.front())) {
        call.proposals = with_measured_sizes(runner, call.proposals, file);
    } else if (!call.proposals.front().plan->project.language().has("typed")) {
        // A script finds out what it lacks only as it runs.
        static_cast<void>(plain_answers(runner, call.proposals.front()));
    }
    call.proposals = {best_reading(runner, call.proposals)};
    Binding& binding = call.proposals[0];
    if (!options.adapter.empty() || (is_plain_call(binding) && !is_pair_open)) return call;
    call.wrong = share_wrong(subject_under(runner, binding)).value_or(0);
    if (auto other = call.wrong > misbound_share ? retuned(runner, binding) : std::nullopt) {
        binding = std::move(*other);
        call.wrong = 0;
    }
    if (call.wrong > 0) require_own_fault(runner, binding, call.wrong, file);
    note_untried_values(runner, binding);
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

/// Whether `other` is only a special case of `first`, in which a slip may not show: it has no angle, it
/// forgets a size that the code forgets too, or it takes three corners for a rect's.
bool is_special_case(const Binding& other, const Binding& first) {
    const auto count = [](const Binding& binding, std::string_view pattern, bool only_read) {
        return std::ranges::count_if(binding.plan->inputs.leaves(), [&](const usercode::Input* leaf) {
            return !(only_read && leaf->is_unread) &&
                   usercode::is_found(pattern, binding.rows[leaf->leaf].value);
        });
    };
    const bool has_triangle = other.pair.a == Operand::triangle || other.pair.b == Operand::triangle;
    // A circle is a capsule whose height is its diameter.
    return first.stances != other.stances ||
           count(other, R"(\b[ab]\.)", true) < count(first, R"(\b[ab]\.)", true) ||
           count(other, size_quantity, false) < count(first, size_quantity, false) ||
           (!has_triangle && count(other, "x3$", false) > 0);
}

/// A constructor may close a ring of points, or put them in order.
bool skips_constructor_of_list(const Binding& binding) {
    const usercode::Project& project = binding.plan->project;
    return std::ranges::any_of(binding.plan->inputs.roots, [&](const usercode::Input& root) {
        return !root.constructor && !root.class_name.empty() &&
               std::ranges::count(root.parts, usercode::Input::Form::list, &usercode::Input::form) > 0 &&
               !(project.constructors(root.class_name).empty() && project.factories(root.class_name).empty());
    });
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

class CallChooser {
public:
    CallChooser(const UserCode& code, const BindingRequest& request, const RunOptions& options, Binding first)
        : code_(code), asked_(request), options_(options), first_(std::move(first)), request_(request) {
        request_.pair = first_.pair;
    }

    /// `bindings`, and then each later way of making the call, until one does well enough.
    void try_ways(std::vector<Binding> bindings) {
        request_.resort = bindings[0].resort;
        for (; !bindings.empty(); bindings = next_way(code_, request_)) {
            request_.ways_tried = bindings[0].way + 1;
            if (best_ && bindings[0].plan->has_fixed_sizes && !ignores_a_size(best_->proposals[0])) continue;
            if (try_call(std::move(bindings))) {
                --request_.ways_tried;
            } else if (request_.resort == LastResort::by_trial) {
                break;
            }
            if (is_good_enough() || is_out_of_time()) break;
        }
    }

    void try_sized_pair() {
        BindingRequest sized = asked_;
        sized.pair = best_ && best_->wrong > 0 && !asked_.pair ? sized_pair_of(first_) : std::nullopt;
        if (!sized.pair) return;
        if (std::vector<Binding> bindings = next_way(code_, sized); !bindings.empty())
            try_call(std::move(bindings));
    }

    /// Where names leave the kinds of shape open, the code's answers may settle them.
    void try_other_pairs() {
        if (asked_.pair || first_.query != QueryKind::overlap || !asked_.binds.empty() ||
            !options_.adapter.empty())
            return;
        for (const OperandPair pair : first_.pair_guess.others) {
            if ((best_ && best_->wrong == 0) || is_out_of_time()) return;
            BindingRequest other = asked_;
            other.pair = pair;
            std::vector<Binding> bindings = next_way(code_, other);
            if (bindings.empty() || bindings[0].plan->side_at_origin || bindings[0].resort != first_.resort ||
                is_special_case(bindings[0], first_))
                continue;
            std::optional<TriedCall> call;
            try {
                call = tried_call(std::move(bindings), options_, code_.name, true);
            } catch (const Failure&) {
                continue;
            }
            if (call->wrong > 0) continue;
            Binding& binding = call->proposals[0];
            binding.conventions.push_back(fmt::format("it is a test of {}", name(pair)));
            binding.assumes.push_back(
                fmt::format("It is taken for a test of {}, because it is wrong as one of {}.", name(pair),
                            name(first_.pair)));
            best_ = std::move(call);
        }
    }

    void try_resort(LastResort resort) {
        const bool is_worth_trying =
            !best_ || (resort == LastResort::by_trial && best_->wrong > misbound_share &&
                       (best_->proposals[0].has_blind_names || !best_->proposals[0].guessed.empty()));
        std::vector<Binding> bindings =
            is_worth_trying ? propose_by(resort, code_, request_, first_) : std::vector<Binding>();
        if (!bindings.empty()) try_ways(std::move(bindings));
    }

    /// Throws Failure if no call could be judged.
    TriedCall result() {
        if (best_ && best_->proposals[0].pair == first_.pair && first_.pair_guess.is_blind &&
            best_->wrong > suspicious_share) {
            throw Failure(
                {code_.name, 0, 0,
                 fmt::format(
                     "nothing was checked, because its names do not say which shapes it takes. It is often "
                     "wrong as a test of {}, and no likely pair makes it right. Choose the pair",
                     name(first_.pair))});
        }
        if (best_) return std::move(*best_);
        Diagnostic refusal = refusal_.value_or(Diagnostic{});
        if (!first_.doubts.empty())
            refusal.cause = fmt::format("{} It was tried all the same, but {}", fmt::join(first_.doubts, " "),
                                        refusal.cause);
        throw Failure(refusal);
    }

private:
    [[nodiscard]] bool is_out_of_time() const {
        return std::chrono::steady_clock::now() - started_ > longest_trying;
    }

    [[nodiscard]] bool is_good_enough() const {
        if (!best_) return false;
        // Another way may account for an input that is not read, or work out state that is unset.
        const Binding& binding = best_->proposals[0];
        const bool must_be_right =
            ignores_a_size(binding) || ignores_a_place(binding) ||
            ((hides_state(binding) || skips_constructor_of_list(binding)) && request_.ways_tried == 1);
        return best_->wrong <= (must_be_right ? 0 : suspicious_share);
    }

    /// True if it failed in a way that the request now mends.
    bool try_call(std::vector<Binding> bindings) {
        const Binding tried = bindings[0];
        try {
            TriedCall call = tried_call(std::move(bindings), options_, code_.name,
                                        first_.pair_guess.is_blind || !first_.pair_guess.others.empty());
            if (!best_ || is_better(call, *best_)) best_ = std::move(call);
            return false;
        } catch (const MissingToolchain&) {
            throw;
        } catch (const Failure& failure) {
            if (!options_.adapter.empty() || !first_.unbound.empty() ||
                (options_.cancelled != nullptr && *options_.cancelled))
                throw;
            // What still goes wrong after a repair says more than what was repaired.
            if (!refusal_ || std::exchange(is_retry_, false)) refusal_ = failure.diagnostic;
            const bool is_new = repair_request(request_, tried, failure.diagnostic.cause);
            is_retry_ = is_new && refusal_->cause == failure.diagnostic.cause;
            return is_new;
        }
    }

    const UserCode& code_;
    const BindingRequest& asked_;
    const RunOptions& options_;
    Binding first_;
    /// With the repairs so far.
    BindingRequest request_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    std::optional<TriedCall> best_;
    std::optional<Diagnostic> refusal_;
    bool is_retry_ = false;
};

}  // namespace

std::unique_ptr<CodeRunner> start_best_call(const UserCode& code, const BindingRequest& request,
                                            const RunOptions& options, std::vector<Binding>& proposals) {
    CallChooser chooser(code, request, options, proposals.front());
    chooser.try_ways(proposals);
    chooser.try_sized_pair();
    chooser.try_other_pairs();
    for (const LastResort resort : last_resorts) chooser.try_resort(resort);
    TriedCall best = chooser.result();
    if (best.proposals[0].query == QueryKind::overlap && options.adapter.empty())
        try_other_origins(*best.runner, best.proposals[0]);
    proposals = std::move(best.proposals);
    return std::move(best.runner);
}

}  // namespace graze
