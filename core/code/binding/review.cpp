#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "code/binding/call_plan.hpp"
#include "code/binding/fixed_sizes.hpp"
#include "code/binding/naming.hpp"
#include "code/binding/tiles.hpp"
#include "numeric/number_text.hpp"

// What a binding leaves unbound, and what it assumes.
namespace graze::usercode {
namespace {

/// Bodies in the cases of a mover are at least this large.
constexpr double least_tile = 8;

/// By Subject.
using MeasuresTaken = std::array<std::vector<std::string_view>, subject_names.size()>;

void note_inventions(Binding& binding) {
    const CallPlan& plan = *binding.plan;
    for (const auto& [type, use] : plan.usage->undeclared) {
        std::vector<std::string> fields;
        fields.reserve(use->fields.size());
        for (const auto& [name, field] : use->fields)
            fields.push_back(field->type.empty() ? name : fmt::format("{} ({})", name, field->type));
        for (const auto& [name, is_called] : use->vector_methods) {
            binding.assumes.push_back(
                fmt::format("{}.{} is taken to do what it does in most vector libraries.", type, name));
            binding.is_far_fetched = true;
        }
        if (fields.empty()) continue;
        const bool has_class = plan.project.type_named(type) || type == wrapper_class;
        binding.assumes.push_back(
            fmt::format("{} is not declared{}, so it is made from the fields that the code uses: {}.",
                        type == wrapper_class ? "The method's class" : type, has_class ? " in full" : "",
                        fmt::join(fields, ", ")));
    }
    for (const Declaration* found : plan.project.sought())
        binding.assumes.push_back(fmt::format("{} is the one in {}.", found->name, found->unit->name));
    Names skipped;
    for (const Declaration* getter : plan.project.made_up()) {
        if (getter->has_body) skipped.insert(getter->name);
    }
    if (!skipped.empty())
        binding.assumes.push_back(fmt::format("Graze gives the results of these, and does not run them: {}.",
                                              fmt::join(skipped, ", ")));
    const bool has_point = binding.pair.a == Operand::point || binding.pair.b == Operand::point;
    if (!has_point && plan.query == QueryKind::overlap &&
        has_any(words_of(plan.function->name), "contains contain encloses inside within")) {
        binding.assumes.push_back(
            fmt::format("{} is judged as a test of overlap, though its name suggests one of containment.",
                        plan.function->name));
    }
}

void review_response(Binding& binding, const MeasuresTaken& measures) {
    const CallPlan& plan = *binding.plan;
    const auto takes = [&](std::string_view names) {
        return std::ranges::any_of(measures[of_move],
                                   [&](std::string_view one) { return is_among(one, names); });
    };
    const bool has_move =
        (takes("x unit_x") && takes("y unit_y")) || takes("radians degrees") || measures[of_end].size() >= 2;
    if (plan.query != QueryKind::push && !has_move)
        binding.unbound.emplace_back(plan.query == QueryKind::ray
                                         ? "Nothing takes the ray's direction or its end."
                                         : "Nothing takes A's move.");
    if (plan.query == QueryKind::ray && binding.pair.a != Operand::point)
        binding.unbound.emplace_back("A ray starts from a point, so its pair is point-B.");
    const Words words = words_of(plan.function->name);
    if (has_any(words, "x horizontal horizontally") != has_any(words, "y vertical vertically"))
        binding.unbound.push_back(
            fmt::format("By its name, {} deals with one axis. Audit the function that deals with both.",
                        plan.function->name));
    if (const Input* tiles = tiles_in(plan.inputs)) {
        const BindingRow& row = binding.rows[tiles->parts[tile_side].leaf];
        binding.tile = parse_number(row.value).value_or(0);
        if (!(binding.tile > 0))
            binding.unbound.push_back(fmt::format("{} must be a number above 0.", row.name));
        if (binding.tile > 0 && binding.tile < least_tile) {
            binding.unit = std::exchange(binding.tile, least_tile) / least_tile;
            binding.assumes.push_back(
                fmt::format("Every length is multiplied by {} for the code.", binding.unit));
        }
        binding.assumes.push_back(
            fmt::format("Tiles are {} wide, and only solids made of whole tiles are tried.{}", binding.tile,
                        tiles->grid.side > 0
                            ? " A case that does not lie inside the grid is shifted there, by whole tiles."
                            : ""));
        return;
    }
    const bool has_list = std::ranges::any_of(binding.rows, [](const BindingRow& row) {
        return row.name.find("[i]") != std::string::npos && row.value.starts_with("b.") &&
               !is_found("[._][xy]s$", row.value);
    });
    if (plan.query == QueryKind::move && !has_list)
        binding.unbound.emplace_back("Nothing takes the solids, as a list, a grid of tiles or a function.");
}

/// A script that reads `px` where it means its argument `x2` would be right if Graze fed `px`.
void check_stray_globals(Binding& binding) {
    const CallInputs& inputs = binding.plan->inputs;
    const auto first_global = inputs.roots.begin() +
                              static_cast<std::ptrdiff_t>(inputs.parameter_count + (inputs.has_self ? 1 : 0));
    const auto is_placed = [&](const Input& root) {
        return root.form == Input::Form::number &&
               is_found(R"(^[ab]\.(c?x|min_x|x\d)$)", binding.rows[root.leaf].value);
    };
    const auto ignored = std::find_if(inputs.roots.begin(), first_global, [&](const Input& root) {
        return root.form == Input::Form::number && root.is_unread && binding.rows[root.leaf].value == "0" &&
               is_found(R"([xX]\d?$)", root.name);
    });
    const auto stray = std::find_if(first_global, inputs.roots.end(), [&](const Input& root) {
        return is_placed(root) && !binding.rows[root.leaf].edited &&
               binding.plan->project.named(root.name).empty();
    });
    if (ignored != first_global && stray != inputs.roots.end())
        binding.unbound.push_back(
            fmt::format("The code reads {}, which nothing declares, and ignores its argument {}.",
                        stray->name, ignored->name));
}

/// A promise would be taken for a hit.
void check_waiting(Binding& binding) {
    const CallPlan& plan = *binding.plan;
    const auto waits = [&](const Declaration* one) {
        return is_found(R"(\b(await|Promise)\b(?!<))", one->node->text) ||
               (one != plan.function && one->async_mark());
    };
    if (plan.function->async_mark() && std::ranges::any_of(plan.usage->reached, waits))
        binding.unbound.push_back(fmt::format(
            "{} waits for something. Audit the function that does the test.", plan.function->name));
}

/// False if there are none.
bool add_fixed_rows(Binding& binding, const std::vector<std::string>& names, const UserEdits& edits) {
    for (const std::string& name : names) {
        const auto edit = edits.find(name);
        const bool is_edited = edit != edits.end();
        if (is_edited && name.find("offset") == std::string::npos &&
            parse_number(edit->second).value_or(1) <= 0)
            binding.unbound.push_back(fmt::format("{} must be a number above 0.", name));
        // A size that the user gives is not explained away by a shift.
        const bool is_settled =
            name.find("offset") != std::string::npos &&
            std::ranges::any_of(names, [&](const std::string& one) { return edits.contains(one); });
        binding.rows.insert(binding.rows.end() - 1, {name, "",
                                                     is_edited    ? edit->second
                                                     : is_settled ? "0"
                                                                  : std::string(open_size),
                                                     is_edited});
    }
    return !names.empty();
}

}  // namespace

void review(Binding& binding, const UserEdits& edits, bool guesses) {
    const CallPlan& plan = *binding.plan;
    MeasuresTaken measures;
    std::map<std::pair<const Measure*, std::size_t>, std::string> first_takers;
    std::vector<std::string> unbound;
    for (const Input* leaf : plan.inputs.leaves()) {
        const BindingRow& row = binding.rows[leaf->leaf];
        auto quantity = quantity_for(*leaf, row.value, binding.pair);
        if (quantity && quantity->side > of_b && plan.query == QueryKind::overlap) quantity.reset();
        if (!quantity) unbound.push_back(row.name);
        if (!quantity || !quantity->measure) continue;
        measures[quantity->side].push_back(quantity->measure->name);
        const auto [taker, is_first] =
            first_takers.emplace(std::pair(quantity->measure, quantity->side), row.name);
        if (!is_first && !leaf->is_unread && quantity->side < of_tile) {
            // Two objects are seldom one shape.
            const bool is_one_object = names_in(taker->second).at(0) == names_in(row.name).at(0);
            binding.is_far_fetched = binding.is_far_fetched || (!is_one_object && !row.edited);
            binding.assumes.push_back(
                fmt::format("{} and {} are both {}.", taker->second, row.name, row.value));
        }
        if (is_among(quantity->measure->name, "count coordinates") || quantity->side >= of_tile) continue;
        const bool is_whole = leaf->format.kind == NumberFormat::Kind::whole;
        binding.numbers = std::min(binding.numbers, is_whole                  ? NumberType::whole
                                                    : leaf->format.bits == 32 ? NumberType::float32
                                                                              : NumberType::float64);
    }
    if (binding.numbers == NumberType::whole && !plan.project.language().has("typed") &&
        plan.query == QueryKind::overlap)
        binding.assumes.emplace_back("Where the code needs whole numbers, no fractions were tried.");
    if (!unbound.empty()) {
        binding.unbound.push_back(fmt::format("Graze cannot tell what feeds {}.", fmt::join(unbound, ", ")));
    }
    if (!binding.guessed.empty()) {
        std::vector<std::string> names;
        names.reserve(binding.guessed.size());
        for (const std::size_t row : binding.guessed) names.push_back(binding.rows[row].name);
        binding.doubts.push_back(fmt::format("Graze cannot tell what feeds {}.", fmt::join(names, ", ")));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const Operand operand = side == 0 ? binding.pair.a : binding.pair.b;
        if (plan.side_at_origin == side) measures[side].insert(measures[side].end(), {"x", "y"});
        if (std::ranges::any_of(measures[side], [](std::string_view one) { return one.ends_with("side"); }))
            binding.conventions.push_back(fmt::format("{} is a square", side == 0 ? 'A' : 'B'));
        binding.stances.at(side) = stance_of(operand, measures[side]);
        if (const Stance stance = binding.stances.at(side); stance != Stance::any) {
            binding.conventions.push_back(fmt::format(
                "{} {}", side == 0 ? 'A' : 'B', stance == Stance::flat ? "lies flat" : "stands upright"));
            binding.assumes.push_back(binding.conventions.back() + ", so no other capsules are tried.");
        }
        const std::vector<std::string> missing = missing_from(operand, measures[side]);
        if (missing.empty() || (side == of_b && tiles_in(plan.inputs))) continue;
        if (plan.has_fixed_sizes && add_fixed_rows(binding, fixed_rows_for(side, operand, missing), edits))
            continue;
        binding.unbound.push_back(fmt::format("Nothing takes the {} of {}, the {}.", fmt::join(missing, ", "),
                                              side == 0 ? 'A' : 'B', name(operand)));
    }
    const auto is_open = [](const BindingRow& row) {
        return is_fixed_row(row.name) && row.value == open_size;
    };
    if (std::ranges::none_of(binding.rows, is_open)) review_fixed_sizes(binding);
    visit_inputs_in(plan.inputs.roots, [&](const Input& input) {
        if (!input.constant.empty())
            binding.assumes.push_back(fmt::format("{} is {}.", input.path, input.constant));
        if (input.is_narrowed && !input.class_name.empty())
            binding.assumes.push_back(fmt::format("The class of {} is {}.", input.path, input.class_name));
        if (input.engine_type && input.engine_type->is_guess) binding.is_far_fetched = true;
        if (input.unknown_methods.empty() || input.engine_type) return;
        (guesses ? binding.doubts : binding.unbound)
            .push_back(fmt::format("The code calls {} on {}, but does not declare it: add its class.",
                                   fmt::join(input.unknown_methods, " and "), input.path));
    });
    if (plan.query != QueryKind::overlap) {
        review_response(binding, measures);
    } else if (plan.result.kind == ResultPlan::Kind::none) {
        binding.rows.back().value.clear();
        binding.unbound.push_back(
            fmt::format("{} returns nothing that says hit or miss.", plan.function->name));
    }
    binding.assumes.insert(binding.assumes.end(), binding.doubts.begin(), binding.doubts.end());
    if (plan.query == QueryKind::overlap && plan.result.has_other_flags) {
        binding.conventions.push_back(fmt::format("the result's {} is the answer", plan.result.field));
        binding.assumes.push_back(fmt::format("The result's {} is the answer.", plan.result.field));
    }
    if (plan.query == QueryKind::overlap && !plan.result.miss.empty())
        binding.assumes.push_back(fmt::format("Any result but {} counts as true.", plan.result.miss));
    check_stray_globals(binding);
    check_waiting(binding);
    note_inventions(binding);
}

}  // namespace graze::usercode
