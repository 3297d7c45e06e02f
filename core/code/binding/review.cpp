#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "code/binding/call_plan.hpp"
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
        if (fields.empty()) continue;
        const bool has_class = plan.project.type_named(type) || type == wrapper_class;
        binding.assumes.push_back(
            fmt::format("{} is not declared{}, so it is made from the fields that the code uses: {}.",
                        type == wrapper_class ? "The method's class" : type, has_class ? " in full" : "",
                        fmt::join(fields, ", ")));
    }
    for (const Declaration* found : plan.project.sought())
        binding.assumes.push_back(fmt::format("{} is the one in {}.", found->name, found->unit->name));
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
               !is_among(row.value, "b.xs b.ys");
    });
    if (plan.query == QueryKind::move && !has_list)
        binding.unbound.emplace_back("Nothing takes the solids, as a list, a grid of tiles or a function.");
}

}  // namespace

void review(Binding& binding) {
    const CallPlan& plan = *binding.plan;
    MeasuresTaken measures;
    std::map<std::pair<const Measure*, std::size_t>, std::string> first_takers;
    std::vector<std::string> unbound;
    for (const Input* leaf : plan.inputs.leaves()) {
        const BindingRow& row = binding.rows[leaf->leaf];
        auto quantity = quantity_named(row.value, binding.pair);
        if (quantity && quantity->side > of_b && plan.query == QueryKind::overlap) quantity.reset();
        if (!quantity) unbound.push_back(row.name);
        if (!quantity || !quantity->measure) continue;
        measures[quantity->side].push_back(quantity->measure->name);
        const auto [taker, is_first] =
            first_takers.emplace(std::pair(quantity->measure, quantity->side), row.name);
        if (!is_first && !leaf->is_unread && quantity->side < of_tile) {
            binding.assumes.push_back(
                fmt::format("{} and {} are both {}.", taker->second, row.name, row.value));
        }
        if (is_among(quantity->measure->name, "count coordinates") || quantity->side >= of_tile) continue;
        const bool is_whole = leaf->format.kind == NumberFormat::Kind::whole;
        binding.numbers = std::min(binding.numbers, is_whole                  ? NumberType::whole
                                                    : leaf->format.bits == 32 ? NumberType::float32
                                                                              : NumberType::float64);
    }
    if (!unbound.empty()) {
        binding.unbound.push_back(fmt::format("Graze cannot tell what feeds {}.", fmt::join(unbound, ", ")));
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const Operand operand = side == 0 ? binding.pair.a : binding.pair.b;
        const std::vector<std::string> missing = missing_from(operand, measures[side]);
        if (missing.empty() || (side == of_b && tiles_in(plan.inputs))) continue;
        binding.unbound.push_back(fmt::format("Nothing takes the {} of {}, the {}.", fmt::join(missing, ", "),
                                              side == 0 ? 'A' : 'B', name(operand)));
        if (plan.query == QueryKind::overlap && is_among(missing[0], "width height radius"))
            binding.unbound.back() += " If the code has a fixed size, make that a parameter.";
    }
    visit_inputs_in(plan.inputs.roots, [&](const Input& input) {
        if (input.unknown_methods.empty() || input.engine_type) return;
        binding.unbound.push_back(
            fmt::format("The code calls {} on {}, but does not declare it: add its class.",
                        fmt::join(input.unknown_methods, " and "), input.path));
    });
    if (plan.query != QueryKind::overlap) {
        review_response(binding, measures);
    } else if (plan.result.kind == ResultPlan::Kind::none) {
        binding.rows.back().value.clear();
        binding.unbound.push_back(
            fmt::format("{} returns nothing that says hit or miss.", plan.function->name));
    }
    note_inventions(binding);
}

}  // namespace graze::usercode
