#include <algorithm>
#include <array>
#include <iterator>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/proposal.hpp"

// Tries each query and each way of making a call, until one leaves nothing unbound.
namespace graze::usercode {
namespace {

constexpr std::array ways{
    Way{},
    Way{.through_constructors = true},
    Way{.with_declared_globals = true},
    Way{.has_fixed_sizes = true},
    Way{.through_constructors = true, .has_fixed_sizes = true},
    Way{.with_declared_globals = true, .has_fixed_sizes = true},
    Way{.guesses = true},
    Way{.through_constructors = true, .guesses = true},
    Way{.has_fixed_sizes = true, .guesses = true},
    Way{.is_relative = true},
    Way{.has_fixed_sizes = true, .is_relative = true},
};
constexpr std::size_t ways_of_responses = 3;

std::vector<Binding> bindings_as(QueryKind query, const Analysis& analysis, const Declaration& function,
                                 const BindingRequest& request) {
    if (query == QueryKind::overlap && analysis.as_test)
        return bindings_as(query, *analysis.as_test, function, request);
    if (request.resort == LastResort::by_trial)
        return bindings_by({.guesses = true, .by_trial = true}, query, analysis, function, request);
    std::optional<Failure> bad_edit;
    std::vector<Binding> first;
    std::vector<std::vector<BindingRow>> tried;
    for (std::size_t index = 0; index < (query == QueryKind::overlap ? ways.size() : ways_of_responses);
         ++index) {
        try {
            std::vector<Binding> bindings = bindings_by(ways.at(index), query, analysis, function, request);
            for (Binding& binding : bindings) binding.way = index;
            if (!bindings[0].unbound.empty()) {
                if (first.empty()) first = std::move(bindings);
                continue;
            }
            std::vector<BindingRow> call = bindings[0].rows;
            visit_inputs_in(bindings[0].plan->inputs.roots, [&](const Input& input) {
                if (input.constructor) call.push_back({input.path});
            });
            if (index >= request.ways_tried && std::ranges::count(tried, call) == 0) return bindings;
            tried.push_back(std::move(call));
        } catch (const Failure& failure) {
            if (!bad_edit) bad_edit = failure;
        }
    }
    if (!tried.empty())
        throw Failure({.file = analysis.project.main().name, .cause = "there is no other way to call it"});
    if (first.empty()) throw Failure(bad_edit->diagnostic);
    return first;
}

/// A collision test of two bare positions has its sizes as constants, unless it only asks if they are equal.
std::optional<OperandPair> sized_pair_for(const Binding& binding) {
    const CallPlan& plan = *binding.plan;
    if (binding.query != QueryKind::overlap || binding.pair != OperandPair{Operand::point, Operand::point} ||
        !binding.unbound.empty() ||
        !is_found("collid|collis|overlap|intersect|touch|hit", folded(plan.function->name)) ||
        std::ranges::none_of(plan.inputs.leaves(), &Input::in_arithmetic))
        return std::nullopt;
    const bool is_round = std::ranges::any_of(plan.usage->reached, [](const Declaration* function) {
        return is_found(R"([dD]ist|[hH]ypot|[sS]qrt|[pP]ow|[lL]ength|[mM]ag|\*\*|\^|(\w+) *\* *\1\b)",
                        function->node->text);
    });
    const Operand kind = is_round ? Operand::circle : Operand::rect;
    return OperandPair{kind, kind};
}

}  // namespace

std::vector<Binding> bindings_for(const Analysis& analysis, const Declaration& function,
                                  const BindingRequest& request) {
    const std::vector<LikelyQuery> queries = request.query ? std::vector<LikelyQuery>{{*request.query, true}}
                                                           : likely_queries(analysis, function, request.pair);
    std::optional<Failure> bad_edit;
    std::vector<Binding> first;
    for (auto at = queries.begin(); at != queries.end(); ++at) {
        try {
            std::vector<Binding> bindings = bindings_as(at->query, analysis, function, request);
            if (const auto pair = request.pair ? std::nullopt : sized_pair_for(bindings[0])) {
                BindingRequest with_pair = request;
                with_pair.pair = pair;
                bindings = bindings_as(at->query, analysis, function, with_pair);
            }
            for (Binding& binding : bindings) {
                binding.is_query_named = at->is_named;
                std::transform(at + 1, queries.end(), std::back_inserter(binding.other_queries),
                               [](const LikelyQuery& other) { return other.query; });
            }
            // A point that sweeps is a ray, which may have no end.
            const bool is_ray =
                !request.query && at->query == QueryKind::sweep && bindings[0].pair.a == Operand::point;
            if (bindings[0].unbound.empty() && !is_ray) return bindings;
            if (first.empty()) first = std::move(bindings);
        } catch (const Failure& failure) {
            if (!bad_edit) bad_edit = failure;
        }
    }
    if (first.empty() && bad_edit) throw Failure(bad_edit->diagnostic);
    return first;
}

}  // namespace graze::usercode
