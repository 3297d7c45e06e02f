#include "code/binding/binding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/fixed_sizes.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/response.hpp"
#include "code/binding/syntax/nesting.hpp"

namespace graze {
namespace {

using usercode::Declaration;
using usercode::Project;

/// Only the likeliest of a long file's functions are tried against shapes.
constexpr std::size_t max_tried_functions = 60;
constexpr std::size_t max_listed_names = 12;

struct Candidate {
    const Declaration* function;
    FunctionInfo info;
    int likelihood = 0;
};

std::string signature_of(const Declaration& function) {
    const usercode::Node* value = function.node;
    const usercode::Node* body = value->in_field("body");
    std::string_view head = body ? value->text.substr(0, body->begin - value->begin) : value->text;
    if (!body) head = head.substr(0, head.find('\n'));
    head = head.substr(0, std::min({head.find('#', 1), head.find("//"), head.find("--")}));
    std::string line;
    for (const std::string_view part : usercode::lines_of(head)) line += fmt::format("{} ", trimmed(part));
    return printable(trimmed(line));
}

int likelihood_of(const Declaration& function) {
    const std::string name = folded(function.name);
    const bool says_so = usercode::is_found(
        "collid|collis|overlap|intersect|touch|hit|aabb|push|resolve|separat|swe[ep][pt]|cast|move", name);
    const bool hints = usercode::is_found("contain|inside|within|cross|check|test", name) ||
                       usercode::has_any(usercode::words_of(function.name), "in vs has");
    return (says_so ? 4 : hints ? 2 : 0) + (usercode::is_found("[bB]ool", function.type) ? 1 : 0);
}

std::vector<Candidate> candidates_in(const Project& project) {
    std::vector<Candidate> all;
    std::map<std::string, int> uses_of_name;
    for (const Declaration& function : project.main().declarations) {
        if (function.kind != Declaration::Kind::function || !function.has_body || function.is_constructor ||
            function.is_property)
            continue;
        const bool has_owner = !function.owner.empty() && function.owner != usercode::wrapper_class;
        const std::size_t line = function.node->line;
        all.push_back(
            {&function,
             {.name = has_owner ? fmt::format("{}.{}", function.owner, function.name) : function.name,
              .signature = signature_of(function),
              .first_line = line,
              .last_line =
                  line + static_cast<std::size_t>(std::ranges::count(trimmed(function.node->text), '\n'))},
             likelihood_of(function)});
        ++uses_of_name[all.back().info.name];
    }
    for (Candidate& one : all) {
        if (uses_of_name[one.info.name] > 1) one.info.name += fmt::format(":{}", one.info.first_line);
    }
    return all;
}

/// Tries each against shapes, and puts the likeliest first.
void rank_candidates(const Project& project, std::vector<Candidate>& all, const BindingRequest& request) {
    const std::optional<OperandPair> pair = request.pair;
    const auto likelier = [](const Candidate& a, const Candidate& b) { return a.likelihood > b.likelihood; };
    std::ranges::stable_sort(all, likelier);
    std::set<const Declaration*> helpers;
    for (std::size_t i = 0; i < std::min(all.size(), max_tried_functions); ++i) {
        Candidate& one = all[i];
        const usercode::Analysis analysis = usercode::analyse(project, *one.function);
        const Binding binding =
            usercode::bindings_for(analysis, *one.function, {.pair = pair, .query = request.query})[0];
        const bool gives_answer = !binding.rows.back().value.empty() &&
                                  (binding.query == QueryKind::overlap || binding.unbound.empty());
        const bool is_sure =
            !binding.plan->has_fixed_sizes && binding.doubts.empty() && !binding.is_far_fetched;
        const bool is_test =
            one.likelihood > 0 || (is_sure && binding.pair != OperandPair{Operand::point, Operand::point});
        one.likelihood += gives_answer ? 2 : 0;
        if (!binding.unbound.empty() || !is_test) continue;
        one.info.pair = binding.pair;
        one.info.query = binding.query;
        one.likelihood += is_sure ? 10 : 6;
        helpers.insert(analysis.usage->reached.begin() + 1, analysis.usage->reached.end());
        if (!pair) continue;
        // Among overloads, the one that is for these shapes by itself.
        const OperandPair own =
            usercode::bindings_for(analysis, *one.function, {.query = binding.query})[0].pair;
        one.likelihood += own == *pair ? 7 : own == OperandPair{pair->b, pair->a} ? 6 : 0;
    }
    for (Candidate& one : all) one.likelihood -= helpers.contains(one.function) ? 5 : 0;
    std::ranges::stable_sort(all, likelier);
}

bool answers_to(const Candidate& one, const std::string& asked) {
    const std::string dotted = usercode::rewritten(asked, {{"\\.prototype\\.|::|:(?![0-9])|#", "."}});
    const std::string& name = one.function->name;
    if (name == "exported" && usercode::is_among(asked, "exports module.exports default")) return true;
    const std::string full = fmt::format("{}.{}", one.function->owner, name);
    const std::string line = fmt::format(":{}", one.info.first_line);
    return dotted == name || dotted == name + line || dotted == full + line || dotted == full ||
           dotted.ends_with("." + full) || (one.function->owner.empty() && dotted.ends_with(full));
}

bool may_help(LastResort resort, const BindingRequest& request, const Binding& failed) {
    switch (resort) {
        case LastResort::named_classes: return request.pair.has_value();
        case LastResort::without_getters: return failed.plan->usage->reached.size() > 1;
        case LastResort::file_by_itself: return failed.plan->project.has_other_files();
        case LastResort::by_trial: break;
    }
    const bool may_be_test = failed.query == QueryKind::overlap ||
                             std::ranges::count(failed.other_queries, QueryKind::overlap) > 0;
    return may_be_test && request.binds.empty() &&
           request.query.value_or(QueryKind::overlap) == QueryKind::overlap;
}

/// The classes that Graze chose for its inputs.
std::vector<std::string> classes_passed(const Binding& binding) {
    std::vector<std::string> classes;
    usercode::visit_inputs_in(binding.plan->inputs.roots, [&](const usercode::Input& input) {
        if (input.is_narrowed) classes.push_back(input.class_name);
    });
    return classes;
}

[[noreturn]] void fail_to_find(const Project& project, const std::vector<Candidate>& all,
                               const std::string& asked) {
    const usercode::Unit& main = project.main();
    if (all.empty()) {
        throw Failure(
            {.file = main.name,
             .cause = fmt::format("no function was found in it, read as {}", project.language().title)});
    }
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(all.size(), max_listed_names); ++i)
        names.push_back(all[i].info.name);
    throw Failure(
        {.file = main.name,
         .cause = fmt::format("it has no function called {}. It has {}{}", in_quotes(asked),
                              fmt::join(names, ", "), all.size() > names.size() ? " and more" : "")});
}

}  // namespace

std::vector<FunctionInfo> functions_in(const UserCode& code) {
    const Project project(code);
    std::vector<Candidate> all = candidates_in(project);
    rank_candidates(project, all, {});
    std::vector<FunctionInfo> infos;
    infos.reserve(all.size());
    for (Candidate& one : all) infos.push_back(std::move(one.info));
    for (const usercode::InnerFunction& inner :
         usercode::inner_functions(project.language(), project.main())) {
        const Declaration function{.name = inner.name, .node = inner.node};
        const auto is_it = [&](const FunctionInfo& info) { return info.first_line == inner.node->line; };
        if (likelihood_of(function) == 0 || std::ranges::any_of(infos, is_it)) continue;
        infos.push_back(
            {inner.name, signature_of(function), inner.node->line,
             inner.node->line + static_cast<std::size_t>(std::ranges::count(inner.node->text, '\n'))});
    }
    return infos;
}

std::vector<Binding> propose_bindings(const UserCode& code, const BindingRequest& request) {
    const bool is_alone = request.resort == LastResort::file_by_itself;
    Project project(is_alone ? UserCode{code.name, code.text, code.language} : code);
    project.asked_pair = request.pair;
    project.names_classes = request.resort == LastResort::named_classes;
    project.made_number = request.made_number;
    project.missed.insert(request.missed.begin(), request.missed.end());
    const std::vector<Candidate> all = candidates_in(project);
    const std::string asked(trimmed(request.function));
    std::vector<Candidate> matches;
    std::ranges::copy_if(all, std::back_inserter(matches),
                         [&](const Candidate& one) { return asked.empty() || answers_to(one, asked); });
    for (const usercode::InnerFunction& inner :
         usercode::inner_functions(project.language(), project.main())) {
        const Declaration function{.name = inner.name};
        if (!matches.empty() ||
            !(asked.empty() ? likelihood_of(function) > 0
                            : answers_to({&function, {.first_line = inner.node->line}}, asked)))
            continue;
        UserCode unwrapped = code;
        unwrapped.text = usercode::unwrapped_text(project.language(), project.main(), inner);
        return propose_bindings(unwrapped, request);
    }
    if (matches.empty()) fail_to_find(project, all, asked);
    if (matches.size() > 1) rank_candidates(project, matches, request);
    const Declaration& function = *matches[0].function;
    std::vector<Binding> bindings = usercode::bindings_for(
        usercode::analyse(project, function, request.resort == LastResort::without_getters), function,
        request);
    std::vector<std::string> others;
    for (const Candidate& one : matches) {
        if (one.function != &function && one.function->name == function.name) others.push_back(one.info.name);
    }
    for (Binding& binding : bindings) {
        binding.function = matches[0].info;
        binding.function.query = binding.query;
        binding.resort = request.resort;
        if (is_alone)
            binding.assumes.emplace_back(
                "The project's other files could not be used, so the file was read by itself.");
        if (binding.unbound.empty()) binding.function.pair = binding.pair;
        if (!others.empty()) {
            binding.assumes.push_back(fmt::format("Of the functions called {}, this is {}. Not audited: {}.",
                                                  function.name, matches[0].info.name,
                                                  fmt::join(others, ", ")));
        }
    }
    if (bindings[0].unbound.empty() || request.ways_tried > 0 || request.resort) return bindings;
    for (const LastResort resort : last_resorts) {
        std::vector<Binding> other = propose_by(resort, code, request, bindings[0]);
        if (!other.empty()) return other;
    }
    return bindings;
}

std::vector<Binding> propose_by(LastResort resort, const UserCode& code, BindingRequest request,
                                const Binding& failed) {
    if (resort == failed.resort || !may_help(resort, request, failed)) return {};
    request.resort = resort;
    if (resort == LastResort::by_trial) request.query = QueryKind::overlap;
    request.function = failed.function.name;
    request.ways_tried = 0;
    std::vector<Binding> bindings;
    try {
        bindings = propose_bindings(code, request);
    } catch (const Failure&) {
        return {};
    }
    const auto is_skipped = [](const Declaration* getter) { return getter->has_body; };
    if (!bindings[0].unbound.empty() ||
        (resort == LastResort::named_classes && classes_passed(bindings[0]) == classes_passed(failed)) ||
        (resort == LastResort::without_getters &&
         std::ranges::none_of(bindings[0].plan->project.made_up(), is_skipped)))
        return {};
    for (Binding& binding : bindings) {
        if (resort == LastResort::by_trial) binding.doubts = failed.unbound;
    }
    return bindings;
}

std::string bindable_helper(const Binding& failed) {
    const CallPlan& plan = *failed.plan;
    std::vector<Candidate> helpers = candidates_in(plan.project);
    std::erase_if(helpers, [&](const Candidate& one) {
        return one.function == plan.function || one.likelihood < 4 ||
               std::ranges::count(plan.usage->reached, one.function) == 0;
    });
    helpers.resize(std::min(helpers.size(), max_listed_names));
    rank_candidates(plan.project, helpers, {});
    const auto helper = std::ranges::find_if(helpers, [&](const Candidate& one) {
        return one.info.pair == failed.pair || one.info.pair == OperandPair{failed.pair.b, failed.pair.a};
    });
    return helper == helpers.end() ? "" : helper->info.name;
}

std::vector<std::string> other_files_of(const Binding& binding) {
    std::vector<std::string> paths;
    for (const auto& unit : binding.plan->project.units()) {
        if (unit->origin == usercode::Unit::Origin::imported ||
            unit->origin == usercode::Unit::Origin::neighbour)
            paths.push_back(unit->name);
    }
    return paths;
}

std::vector<BindingChoice> choices_for(const Binding& binding, const BindingRow& row) {
    std::vector<BindingChoice> choices;
    if (row.name == binding.rows.back().name) {
        if (binding.query != QueryKind::overlap)
            return {{std::string(usercode::open_result), "worked out from what the code gives when it runs"}};
        for (const auto& meaning : usercode::result_meanings())
            choices.push_back({std::string(meaning.name), std::string(meaning.words)});
        return choices;
    }
    if (usercode::is_fixed_row(row.name))
        return {{std::string(usercode::open_size), "measured from where the code reports a hit"}};
    for (const usercode::Input* leaf : binding.plan->inputs.leaves()) {
        for (const std::string& value :
             leaf->path == row.name ? usercode::choice_names(*leaf) : usercode::Words())
            choices.push_back({value, "always " + value});
    }
    if (!choices.empty()) return choices;
    if (row.value == "true" || row.value == "false")
        return {{"true", "always true"}, {"false", "always false"}};
    const bool in_list = usercode::is_in_list(row.name);
    const std::size_t subjects = binding.query == QueryKind::move ? usercode::subject_names.size()
                                 : binding.query == QueryKind::sweep || binding.query == QueryKind::ray
                                     ? usercode::of_tile
                                     : usercode::of_move;
    for (std::size_t subject = 0; subject < subjects; ++subject) {
        for (const usercode::Measure& measure : usercode::all_measures()) {
            const bool is_per_point = measure.is_per_point();
            const bool suits =
                binding.query == QueryKind::overlap ? is_per_point == in_list : in_list || !is_per_point;
            if (!suits || !usercode::has_measure(subject, measure, binding.pair) ||
                (subject == usercode::of_end && !usercode::is_among(measure.name, "x y cx cy")) ||
                (subject == usercode::of_tile && binding.tile == 0))
                continue;
            choices.push_back({fmt::format("{}.{}", usercode::subject_names.at(subject), measure.name),
                               fmt::format("{}{}", measure.meaning,
                                           subject == usercode::of_end ? ", after the whole move" : "")});
        }
    }
    return choices;
}

}  // namespace graze
