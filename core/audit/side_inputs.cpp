#include "audit/side_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <random>

#include "audit/conventions.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/naming.hpp"

namespace graze {
namespace {

constexpr std::size_t cases_for_a_gate = 100;
constexpr std::size_t max_mixed_settings = 120;
constexpr std::size_t max_literals_tried = 4;
constexpr std::chrono::seconds longest_setting_search{5};

/// Rows that are set together, and the values to try for them.
struct SideInput {
    std::vector<std::size_t> rows;
    usercode::Words values;
};

bool is_left_to_graze(const Binding& binding, const usercode::Input& leaf) {
    const BindingRow& row = binding.rows[leaf.leaf];
    const auto quantity = usercode::quantity_for(leaf, row.value, binding.pair);
    return !leaf.is_unread && !row.edited && quantity && !quantity->measure &&
           !usercode::is_in_list(leaf.path);
}

/// Empty for a number that the code computes with.
usercode::Words gate_values(const CallPlan& plan, const usercode::Input& leaf) {
    usercode::Words values = usercode::choice_names(leaf);
    if (!values.empty() || leaf.in_arithmetic) return values;
    if (leaf.is_switch || leaf.format.kind == usercode::NumberFormat::Kind::flag) return {"false", "true"};
    if (!leaf.in_equality) return {};
    values = {"0", "1", "2"};
    const std::size_t most = values.size() + max_literals_tried;
    usercode::visit_all(plan.function->body, [&](const usercode::Expr& expr) {
        if (expr.kind == usercode::Expr::Kind::number && usercode::is_found(R"(^[1-9]\d{0,5}$)", expr.text) &&
            values.size() < most && std::ranges::count(values, expr.text) == 0)
            values.emplace_back(expr.text);
    });
    return values;
}

/// Each input by itself, and then seeded mixtures.
std::optional<Binding> first_setting(const Binding& start, const std::vector<SideInput>& inputs,
                                     const std::function<bool(const Binding&)>& suits) {
    std::vector<std::vector<BindingRow>> tried{start.rows};
    const auto started = std::chrono::steady_clock::now();
    Binding binding = start;
    const auto set = [&](const SideInput& input, const std::string& value) {
        for (const std::size_t row : input.rows) binding.rows[row].value = value;
    };
    const auto is_found = [&] {
        if (std::ranges::count(tried, binding.rows) > 0 ||
            std::chrono::steady_clock::now() - started > longest_setting_search)
            return false;
        tried.push_back(binding.rows);
        return suits(binding);
    };
    for (const SideInput& input : inputs) {
        for (const std::string& value : input.values) {
            set(input, value);
            if (is_found()) return binding;
        }
        binding.rows = start.rows;
    }
    std::minstd_rand random(static_cast<unsigned>(inputs.size()));
    for (std::size_t count = 0; count < max_mixed_settings; ++count) {
        for (const SideInput& input : inputs) set(input, input.values[random() % input.values.size()]);
        if (is_found()) return binding;
    }
    return std::nullopt;
}

/// Gives a number of `binding` another constant, and rewrites what it says of that number.
void restate(Binding& binding, const usercode::Input& leaf, const std::string& value) {
    binding.rows[leaf.leaf].value = value;
    const auto speaks_of_it = [&](const std::string& words) {
        return words.starts_with(leaf.path + " is ") || words.starts_with(leaf.name + " is ");
    };
    std::erase_if(binding.assumes, speaks_of_it);
    std::erase_if(binding.conventions, speaks_of_it);
    binding.conventions.push_back(fmt::format("{} is {}", leaf.path, value));
    binding.assumes.push_back(binding.conventions.back() + '.');
}

/// Gives `binding` the constants in which `found` differs from `start`.
void take_setting(Binding& binding, const Binding& start, const Binding& found) {
    const auto is_changed = [&](std::size_t row) { return start.rows[row] != found.rows[row]; };
    // One sentence speaks of all the guesses.
    const bool changes_guess = std::ranges::any_of(binding.guessed, is_changed);
    const auto is_joint = [](const std::string& words) { return usercode::is_found("^[eE]ach of ", words); };
    if (changes_guess) {
        std::erase_if(binding.assumes, is_joint);
        std::erase_if(binding.conventions, is_joint);
    }
    for (const usercode::Input* leaf : binding.plan->inputs.leaves()) {
        const bool is_guess = std::ranges::count(binding.guessed, leaf->leaf) > 0;
        if (is_changed(leaf->leaf) && is_left_to_graze(binding, *leaf)) {
            restate(binding, *leaf, found.rows[leaf->leaf].value);
        } else if (is_guess && changes_guess) {
            restate(binding, *leaf, std::string(binding.rows[leaf->leaf].value));
        }
    }
    std::erase_if(binding.guessed, is_changed);
}

bool has_both_answers(const std::vector<CodeAnswer>& answers) {
    return std::ranges::count(answers, CodeAnswer::Kind::hit, &CodeAnswer::kind) > 0 &&
           std::ranges::count(answers, CodeAnswer::Kind::miss, &CodeAnswer::kind) > 0;
}

}  // namespace

bool gives_other_hits(const std::vector<CodeAnswer>& answers, const std::vector<CodeAnswer>& first) {
    return std::ranges::count(answers, CodeAnswer::Kind::hit, &CodeAnswer::kind) > 0 &&
           !std::ranges::equal(first, answers, {}, &CodeAnswer::kind, &CodeAnswer::kind);
}

void open_gates(CodeRunner& runner, std::vector<Binding>& proposals) {
    const Binding start = proposals.front();
    std::vector<SideInput> gates;
    for (const usercode::Input* leaf : start.plan->inputs.leaves()) {
        usercode::Words values = gate_values(*start.plan, *leaf);
        if (values.size() > 1 && is_left_to_graze(start, *leaf))
            gates.push_back({{leaf->leaf}, std::move(values)});
    }
    const auto is_open = [&](const Binding& binding) {
        return has_both_answers(plain_answers(runner, binding, cases_for_a_gate));
    };
    if (gates.empty() || is_open(start)) return;
    const std::optional<Binding> found = first_setting(start, gates, is_open);
    if (!found) return;
    for (Binding& binding : proposals) take_setting(binding, start, *found);
}

std::optional<Binding> retuned(CodeRunner& runner, const Binding& binding) {
    const auto is_right = [&](const Binding& other) { return is_never_wrong(runner, other); };
    const CallPlan& plan = *binding.plan;
    // A result that is written as a number is likelier to be a code, such as 0 or 1.
    const bool may_be_measure =
        plan.result.kind == usercode::ResultPlan::Kind::any &&
        std::ranges::count(plan.usage->results, usercode::Expr::Kind::number, &usercode::Expr::kind) == 0 &&
        binding.rows.back().value == "true" && !binding.rows.back().edited;
    for (const char* meaning :
         may_be_measure ? std::vector{"not-positive", "positive"} : std::vector<const char*>()) {
        Binding other = binding;
        other.rows.back().value = meaning;
        if (!is_right(other)) continue;
        other.conventions.emplace_back(usercode::result_meaning_named(meaning)->words);
        other.assumes.push_back('A' + other.conventions.back().substr(1) + '.');
        return other;
    }
    // Two objects are most likely alike in a field of one name.
    std::map<std::string, SideInput> by_name;
    for (const usercode::Input* leaf : plan.inputs.leaves()) {
        if (std::ranges::count(binding.guessed, leaf->leaf) == 0 || !is_left_to_graze(binding, *leaf))
            continue;
        by_name.try_emplace(leaf->name, SideInput{.values = {"0", "1", "100"}})
            .first->second.rows.push_back(leaf->leaf);
    }
    std::vector<SideInput> inputs;
    inputs.reserve(by_name.size());
    for (const auto& [name, input] : by_name) inputs.push_back(input);
    const std::optional<Binding> found = first_setting(binding, inputs, is_right);
    if (!found) return std::nullopt;
    Binding other = binding;
    take_setting(other, binding, *found);
    return other;
}

const usercode::Input* shaping_enumeration(CodeRunner& runner, const Binding& binding) {
    for (const usercode::Input* leaf : binding.plan->inputs.leaves()) {
        if (leaf->choices.size() < 2 || !is_left_to_graze(binding, *leaf)) continue;
        const std::vector<CodeAnswer> first = plain_answers(runner, binding, cases_for_a_gate);
        const auto differs = [&](const Binding& other) {
            return gives_other_hits(plain_answers(runner, other, cases_for_a_gate), first);
        };
        if (first_setting(binding, {{{leaf->leaf}, gate_values(*binding.plan, *leaf)}}, differs)) return leaf;
    }
    return nullptr;
}

void note_untried_values(CodeRunner& runner, Binding& binding) {
    const usercode::Input* leaf = shaping_enumeration(runner, binding);
    if (!leaf) return;
    restate(binding, *leaf, std::string(binding.rows[leaf->leaf].value));
    binding.assumes.push_back(
        fmt::format("Other values of {} change its answers, and were not audited.", leaf->path));
}

}  // namespace graze
