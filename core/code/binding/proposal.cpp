#include "code/binding/proposal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <memory>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/call_plan.hpp"
#include "code/binding/evidence.hpp"
#include "code/binding/fitting.hpp"
#include "code/binding/fixed_sizes.hpp"
#include "code/binding/response.hpp"
#include "code/binding/scenario.hpp"
#include "code/binding/tags.hpp"
#include "code/binding/tiles.hpp"
#include "code/binding/trial_readings.hpp"

namespace graze::usercode {
namespace {

constexpr std::size_t max_alternatives = 36;
/// For each other way of sharing the inputs between the shapes.
constexpr std::size_t max_long_shots = 4;
constexpr int rare_departures = 4;
constexpr std::string_view result_row = "result";

std::string as_sentence(std::string words) {
    if (words.starts_with("a ") || words.starts_with("any ") || words.starts_with("true, ") ||
        words.starts_with("false, ") || words.starts_with("the ") || words.starts_with("each of ")) {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words + '.';
}

bool is_read_place(const Item& item) { return item.y && !item.is_unread && !is_extent(item); }

class Proposer {
public:
    Proposer(const Analysis& analysis, const Declaration& function, const BindingRequest& request,
             const InputOptions& options, const Way& way)
        : plan_(std::make_shared<CallPlan>(CallPlan{analysis.project, &function, analysis.usage})),
          guesses_(way.guesses) {
        plan_->has_fixed_sizes = way.has_fixed_sizes;
        // Without the user's word for the pair, any function of a point and a number would pass for one.
        if (way.is_relative && request.pair)
            plan_->side_at_origin = request.pair->a == Operand::point ? of_b : of_a;
        for (const auto& [name, value] : request.binds) edits_[std::string(trimmed(name))] = trimmed(value);
        plan_->inputs = inputs_of(plan_->project, function, *plan_->usage, options);
        plan_->result = result_of(plan_->project, function, *plan_->usage);
        plan_->query = options.query;
        evidence_ = evidence_in(function);
        evidence_.feeds_caches = way.guesses;
        KindsWanted kinds;
        if (options.query == QueryKind::ray) kinds[0] = Operand::point;
        if (tiles_in(plan_->inputs)) kinds[1] = Operand::rect;
        match(request.pair ? KindsWanted{request.pair->a, request.pair->b} : kinds);
        pair_guess_ = split_.pair_guess;
        // Without its unused parts, the call is plainer and needs fewer of the user's types.
        Conventions conventions;
        const Fitting first = fitted(conventions);
        prune(plan_->inputs.roots, first, false);
        drop_defaults(first);
        settle_tags(*plan_, split_, edits_);
        plan_->inputs.number_leaves();
        match({split_.pair.a, split_.pair.b});
    }

    /// Throws Failure for an edit that names no input or no quantity.
    void check_edits() const {
        if (edits_.empty()) return;
        Conventions conventions;
        const std::vector<BindingRow> rows = binding_under(conventions).rows;
        std::map<std::string, const Input*> known;
        visit_inputs_in(plan_->inputs.roots, [&](const Input& input) { known[input.path] = &input; });
        for (const auto& [name, value] : edits_) {
            const auto input = known.find(name);
            std::string problem;
            if (name == result_row) {
                if (responds() ? value != open_result && !parse_reading(value, plan_->query)
                               : !result_meaning_named(value))
                    problem = fmt::format("{} is no meaning of a result", in_quotes(value));
            } else if (std::ranges::count(rows, name, &BindingRow::name) > 0 && is_fixed_row(name)) {
                if (!suits_fixed_row(name, value, split_.pair))
                    problem = fmt::format("{} takes a number or auto, and not {}", name, in_quotes(value));
            } else if (input == known.end()) {
                std::vector<std::string> paths;
                std::transform(rows.begin(), rows.end() - 1, std::back_inserter(paths),
                               [](const BindingRow& row) { return row.name; });
                problem = fmt::format("{} is no input of {}. Those are {}", in_quotes(name),
                                      plan_->function->name, fmt::join(paths, ", "));
            } else if (!is_side(value) && input->second->form != Input::Form::number) {
                problem = fmt::format("{} holds several numbers: bind each, or give it all to a or to b",
                                      in_quotes(name));
            } else if (const Words names = choice_names(*input->second); !names.empty()) {
                if (std::ranges::count(names, value) == 0)
                    problem = fmt::format("{} is no value that {} is tried with. Those are {}",
                                          in_quotes(value), name, fmt::join(names, ", "));
            } else if (!is_side(value) && !quantity_named(value, split_.pair)) {
                problem = fmt::format("{} is no number, and no quantity of a {} pair such as a.cx",
                                      in_quotes(value), graze::name(split_.pair));
            }
            if (!problem.empty()) throw Failure({.file = plan_->project.main().name, .cause = problem});
        }
    }

    [[nodiscard]] std::vector<Binding> bindings() {
        std::vector<Binding> all = under_conventions(max_alternatives);
        if (responds() || !all[0].unbound.empty() || !edits_.empty()) return all;
        guesses_ = true;
        for (std::size_t i = 1; i < splits_.size(); ++i) {
            split_ = splits_[i];
            for (Binding& other : under_conventions(max_long_shots)) {
                other.is_long_shot = true;
                if (other.unbound.empty() && !plan_->has_fixed_sizes) all.push_back(std::move(other));
            }
        }
        return all;
    }

    [[nodiscard]] std::vector<Binding> trial_bindings() const {
        Conventions conventions = evidence_;
        const Binding named = binding_under(conventions);
        const std::vector<const Input*> leaves = plan_->inputs.leaves();
        std::vector<Binding> all;
        for (const TrialReading& reading : trial_readings(plan_->inputs, split_.pair)) {
            Binding binding{.pair = split_.pair, .rows = named.rows, .plan = plan_};
            for (const Input* leaf : leaves) {
                if (leaf->is_unread && leaf->choices.empty()) binding.rows[leaf->leaf].value = "0";
            }
            Words found;
            for (const auto& [leaf, value] : reading) {
                binding.rows[leaf].value = value;
                found.push_back(fmt::format("{} is {}", binding.rows[leaf].name, value));
            }
            binding.conventions.emplace_back("its inputs are as listed, which was found by trial");
            binding.assumes.push_back(fmt::format(
                "Its names do not say what each input is, so Graze tried other readings. In this one, {}.",
                fmt::join(found, ", ")));
            review(binding, edits_, true);
            all.push_back(std::move(binding));
        }
        if (all.empty())
            all.push_back({.unbound = {"No reading of its inputs is two such shapes."}, .plan = plan_});
        return all;
    }

private:
    [[nodiscard]] std::vector<Binding> under_conventions(std::size_t most) const {
        std::vector<Binding> all;
        // Breadth first, so that those which depart least from the likeliest come first.
        std::vector<std::map<std::string, std::size_t>> queue{{}};
        for (std::size_t i = 0; i < queue.size() && all.size() < most && i < 10 * most; ++i) {
            Conventions conventions = evidence_;
            conventions.taken = queue[i];
            Binding binding = binding_under(conventions);
            const auto is_same = [&](const Binding& other) {
                return other.is_corner_at_origin == binding.is_corner_at_origin &&
                       std::ranges::equal(other.rows, binding.rows, {}, &BindingRow::value,
                                          &BindingRow::value);
            };
            if (i > 0 && !binding.unbound.empty()) continue;
            if (std::ranges::none_of(all, is_same)) all.push_back(std::move(binding));
            if (!all[0].unbound.empty()) break;
            for (const Conventions::Question& question : conventions.asked) {
                for (std::size_t option = 1;
                     option < question.options.size() && !queue[i].contains(question.key); ++option) {
                    auto next = queue[i];
                    next[question.key] = option;
                    if (std::ranges::count(queue, next) == 0) queue.push_back(std::move(next));
                }
            }
        }
        return all;
    }

    static bool is_side(std::string_view value) { return is_among(folded(value), "a b"); }

    [[nodiscard]] bool responds() const { return plan_->query != QueryKind::overlap; }

    void give_place_to(std::size_t side) {
        const auto place = std::ranges::find_if(items_, is_read_place);
        // Only an object or a field can have a frame of its own. Elsewhere a position is simply missing.
        const bool has_object = std::ranges::any_of(items_, [](const Item& item) {
            return is_extent(item) &&
                   (item.x->path != item.x->name ||
                    has_any(item.words, "field screen world map window arena level canvas"));
        });
        // So has the screen, which may be all constants.
        const bool is_screen =
            plan_->has_fixed_sizes && has_any(words_of(plan_->function->name),
                                              "screen bounds view viewport window world arena field area");
        if (std::ranges::count_if(items_, is_read_place) != 1 ||
            (plan_->has_fixed_sizes ? !is_screen : place->is_in_record || !has_object))
            return plan_->side_at_origin.reset();
        place->kind = Item::Kind::position;
        for (Item& item : items_) {
            if (&item == &*place || (is_screen && item.root == place->root)) item.side = side;
        }
        std::erase_if(items_, [](const Item& item) { return item.is_unread && item.y && !is_extent(item); });
    }

    void match(KindsWanted kinds) {
        items_ = items_of(plan_->inputs, edits_);
        // A method that tests two other objects has no use for its own.
        const auto is_own = [&](const Item& item) { return plan_->inputs.has_self && item.root == 0; };
        const bool reads_own =
            std::ranges::any_of(items_, [&](const Item& item) { return is_own(item) && !item.is_unread; });
        if (!reads_own && plan_->inputs.parameter_count >= 2 &&
            std::ranges::count_if(items_, is_read_place) >= 2)
            std::erase_if(items_, is_own);
        if (plan_->has_fixed_sizes)
            std::erase_if(items_, [](const Item& item) { return item.is_unread && is_extent(item); });
        if (plan_->side_at_origin) give_place_to(1 - *plan_->side_at_origin);
        const bool has_move = std::ranges::any_of(edits_, [](const auto& edit) {
            return edit.first != result_row && is_found(R"(\b(move\.[^l]|end\.))", folded(edit.second));
        });
        scenario_ = Scenario(*plan_, items_, kinds, has_move);
        splits_ = best_splits(items_, kinds, plan_->usage->reached, plan_->has_fixed_sizes);
        split_ = splits_[0];
    }

    [[nodiscard]] bool is_unused(const Input& input, const Fitting& fitting) const {
        if (edits_.contains(input.path)) return false;
        if (input.form == Input::Form::number) {
            const auto value = fitting.values.find(input.leaf);
            const bool is_open = !input.is_unread && has_any(words_of(input.name), "width thickness");
            return (input.is_unread || input.has_default) && !is_open &&
                   (value == fitting.values.end() || !is_found("[a-z]\\.", value->second));
        }
        return input.constant.empty() && input.unknown_methods.empty() && input.form != Input::Form::tiles &&
               std::ranges::all_of(input.parts, [&](const Input& part) { return is_unused(part, fitting); });
    }

    void prune(std::vector<Input>& inputs, const Fitting& fitting, bool are_fields) const {
        if (are_fields)
            std::erase_if(inputs, [&](const Input& input) {
                return input.is_unread && !input.is_named && is_unused(input, fitting);
            });
        for (Input& input : inputs) {
            if (input.form == Input::Form::tiles) continue;
            const bool has_fields =
                input.form == Input::Form::record && !input.constructor && !input.engine_type;
            input.hides_state = input.hides_state || std::ranges::any_of(input.parts, [&](const Input& part) {
                                    return part.form == Input::Form::list && is_unused(part, fitting);
                                });
            const bool is_tuple_struct = !input.parts.empty() && input.parts[0].name == "0";
            prune(input.parts, fitting,
                  has_fields && !input.is_engines && !input.is_variant && !is_tuple_struct);
            while (input.constructor && !input.parts.empty() &&
                   input.constructor->parameters[input.parts.size() - 1].optional &&
                   is_unused(input.parts.back(), fitting)) {
                input.parts.pop_back();
            }
        }
    }

    void drop_defaults(const Fitting& fitting) {
        CallInputs& inputs = plan_->inputs;
        while (inputs.parameter_count > 0) {
            const auto last = inputs.roots.begin() +
                              static_cast<std::ptrdiff_t>(inputs.parameter_count - (inputs.has_self ? 0 : 1));
            if (!last->has_default || !is_unused(*last, fitting)) break;
            inputs.roots.erase(last);
            --inputs.parameter_count;
        }
    }

    void fit_incidental(const Item& item, Conventions& conventions, Fitting& fitting) const {
        const Input& number = *item.x;
        std::string& value = fitting.values[number.leaf];
        if (!number.choices.empty()) {
            value = choice_names(number)[0];
        } else if (number.format.kind == NumberFormat::Kind::flag || number.is_switch) {
            const auto usual = flag_value(number.name);
            const auto is = [&](const char* word) { return fmt::format("{} is {}", number.name, word); };
            const bool is_open = !usual && !item.is_unread && !edits_.contains(number.path);
            value = (is_open ? conventions.pick(number.name, {is("false"), is("true")}) == 1
                             : usual.value_or(false))
                        ? "true"
                        : "false";
            if (is_open) return;
        } else if (item.meaning == Meaning::identity) {
            // Objects differ by it. An argument by itself is likelier to choose a mode, the first of which is
            // 0.
            const bool is_mode = number.path == number.name && has_any(words_of(number.name), "type kind");
            value = is_mode ? "0" : std::to_string(item.root + 1);
        } else if (has_any(item.words, "thickness friction damping drag") && !item.is_unread) {
            const auto is = [&](int factor) { return fmt::format("{} is {}", number.path, factor); };
            value = std::to_string(conventions.pick(number.name, {is(0), is(1)}));
            return;
        } else {
            // With no tolerance at all, `abs(d) < epsilon` would not catch a zero.
            const bool is_tiny = has_any(item.words, "epsilon eps tolerance tol") &&
                                 number.format.kind == NumberFormat::Kind::real;
            value = is_tiny ? "1e-9" : "0";
        }
        if (!item.is_unread && !edits_.contains(number.path))
            fitting.assumes.push_back(fmt::format("{} is {}.", number.path, value));
    }

    Fitting fitted(Conventions& conventions) const {
        Fitting all = fit_items(split_.sides[0], split_.pair.a, 0, conventions);
        Fitting second = fit_items(split_.sides[1], split_.pair.b, 1, conventions);
        all.values.merge(second.values);
        all.is_far_fetched = all.is_far_fetched || second.is_far_fetched;
        all.has_blind_names = all.has_blind_names || second.has_blind_names;
        std::ranges::copy(second.assumes, std::back_inserter(all.assumes));
        std::ranges::copy(second.origins, std::back_inserter(all.origins));
        for (const Item& item : items_) {
            if (is_incidental(item)) fit_incidental(item, conventions, all);
        }
        if (scenario_) scenario_->fit(conventions, all);
        return all;
    }

    [[nodiscard]] BindingRow result_under(Conventions& conventions) const {
        BindingRow row{std::string(result_row), read_type(plan_->function->type).spelled};
        if (const auto edit = edits_.find(row.name); edit != edits_.end()) {
            row.value = responds() ? edit->second : folded(edit->second);
            row.edited = true;
            return row;
        }
        const std::vector<std::string>& meanings = plan_->result.meanings;
        row.value = responds() ? open_result : meanings[0];
        if (responds() || meanings.size() == 1) return row;
        std::vector<std::string> options;
        options.reserve(meanings.size());
        for (const std::string& one : meanings) options.emplace_back(result_meaning_named(one)->words);
        row.value = meanings[conventions.pick("result", options)];
        return row;
    }

    /// "wobble", or "each of u, v".
    [[nodiscard]] std::string unplaced_in(const Fitting& fitting) const {
        std::vector<std::string> names;
        for (const Input* leaf : plan_->inputs.leaves()) {
            if (!fitting.values.contains(leaf->leaf) && !leaf->is_unread && leaf->own_value.empty() &&
                !edits_.contains(leaf->path))
                names.push_back(leaf->path);
        }
        return fmt::format("{}{}", names.size() > 1 ? "each of " : "", fmt::join(names, ", "));
    }

    [[nodiscard]] Binding binding_under(Conventions& conventions) const {
        Fitting fitting = fitted(conventions);
        const std::string unplaced = guesses_ ? unplaced_in(fitting) : "";
        Binding binding{.pair = split_.pair, .pair_guess = pair_guess_, .query = plan_->query, .plan = plan_};
        for (const Input* leaf : plan_->inputs.leaves()) {
            const auto edit = edits_.find(leaf->path);
            const bool edited = edit != edits_.end() && (!is_side(edit->second) || !leaf->choices.empty());
            std::string value = edited ? edit->second : fitting.values[leaf->leaf];
            if (value.empty() && !leaf->choices.empty()) value = choice_names(*leaf)[0];
            if (value.empty() && leaf->is_unread) value = "0";
            if (value.empty() && guesses_ && !leaf->own_value.empty()) {
                value = leaf->own_value;
                fitting.assumes.push_back(fmt::format("{} is {}, as the code sets it.", leaf->path, value));
            } else if (value.empty() && guesses_) {
                // The last suits a bound, such as the size of the screen or a reach within which to look.
                constexpr std::array guesses{"0", "1", "100000"};
                value = is_in_list(leaf->path)
                            ? "0"
                            : guesses.at(conventions.pick("guess", {unplaced + " is 0", unplaced + " is 1",
                                                                    unplaced + " is 100000"}));
                binding.guessed.push_back(leaf->leaf);
            }
            binding.rows.push_back(
                {leaf->path, held_type(leaf->type).spelled, value, edited, !leaf->choices.empty()});
        }
        binding.rows.push_back(result_under(conventions));
        if (const auto side = plan_->side_at_origin) {
            const char letter = *side == of_a ? 'A' : 'B';
            binding.is_corner_at_origin =
                conventions.pick("frame", {fmt::format("the centre of {} is the origin", letter),
                                           fmt::format("the corner of {} is the origin", letter)}) == 1;
        }
        binding.is_far_fetched = fitting.is_far_fetched || plan_->side_at_origin ||
                                 (fitting.has_blind_names && plan_->has_fixed_sizes);
        binding.has_blind_names = fitting.has_blind_names;
        binding.origins = fitting.origins;
        for (const Conventions::Question& question : conventions.asked) {
            const std::size_t taken = conventions.pick(question.key, {});
            const std::string& option = question.options[taken];
            binding.departures += static_cast<int>(taken) * (question.is_rare() ? rare_departures : 1);
            if (option.empty() || std::ranges::count(binding.conventions, option) > 0 ||
                is_overruled(question))
                continue;
            binding.conventions.push_back(option);
            binding.assumes.push_back(as_sentence(option));
        }
        for (const std::string& sentence : fitting.assumes) {
            if (std::ranges::count(binding.assumes, sentence) == 0) binding.assumes.push_back(sentence);
        }
        binding.lacks_velocity =
            plan_->query == QueryKind::push && std::ranges::any_of(items_, [&](const Item& item) {
                return !item.is_unread && is_named_move(item) && binding.rows[item.x->leaf].value == "0";
            });
        review(binding, edits_, guesses_);
        return binding;
    }

    /// Whether the user's edits settle every row that the question bears on.
    [[nodiscard]] bool is_overruled(const Conventions::Question& question) const {
        if (edits_.empty() || question.key == result_row) return false;
        Conventions first;
        Conventions second{.taken = {{question.key, 1}}};
        const Fitting one = fitted(first);
        Fitting other = fitted(second);
        const std::vector<const Input*> leaves = plan_->inputs.leaves();
        return std::ranges::all_of(one.values, [&](const auto& entry) {
            const auto edit = edits_.find(leaves[entry.first]->path);
            return other.values[entry.first] == entry.second ||
                   (edit != edits_.end() && !is_side(edit->second));
        });
    }

    std::shared_ptr<CallPlan> plan_;
    bool guesses_;
    Conventions evidence_;
    PairGuess pair_guess_;
    UserEdits edits_;
    std::vector<Item> items_;
    std::vector<Split> splits_;
    /// The one that is being fitted.
    Split split_;
    std::optional<Scenario> scenario_;
};

}  // namespace

std::vector<Binding> bindings_by(const Way& way, QueryKind query, const Analysis& analysis,
                                 const Declaration& function, const BindingRequest& request) {
    InputOptions options{.through_constructors = way.through_constructors,
                         .with_declared_globals = way.with_declared_globals,
                         .query = query};
    for (const auto& [name, value] : request.binds) options.bound.emplace(trimmed(name));
    Proposer proposer(analysis, function, request, options, way);
    proposer.check_edits();
    return way.by_trial ? proposer.trial_bindings() : proposer.bindings();
}

}  // namespace graze::usercode
