#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "base/diagnostic.hpp"
#include "code/binding/call_plan.hpp"

namespace graze::usercode {
namespace {

void place_numbers(const Input& input, std::optional<std::size_t> list, Layout& layout) {
    if (input.form == Input::Form::number)
        layout.places.push_back({list ? layout.block_size++ : layout.fixed_size++, list});
    if (input.form == Input::Form::list && !list) {
        list = layout.lists.size();
        layout.lists.emplace_back(&input, 0);
    }
    for (const Input& part : input.parts) place_numbers(part, list, layout);
}

Fit fit_in(const NumberFormat& format, double value) {
    if (format.kind == NumberFormat::Kind::whole) {
        const double limit = std::ldexp(1.0, std::min(format.bits - (format.is_signed ? 1 : 0), 53));
        const bool fits =
            value == std::floor(value) && value < limit && value >= (format.is_signed ? -limit : 0);
        return fits ? Fit::exact : Fit::impossible;
    }
    if (format.bits != 32) return Fit::exact;
    if (std::abs(value) > std::numeric_limits<float>::max()) return Fit::impossible;
    return static_cast<double>(static_cast<float>(value)) == value ? Fit::exact : Fit::rounded;
}

/// Sums and halves of numbers with few bits are exact. Others may not be.
bool has_few_bits(double value) {
    return std::abs(value) < 0x1p30 && value * 0x1p20 == std::floor(value * 0x1p20);
}

bool is_computed_exactly(std::string_view measure, const Measures& shape, double value) {
    if (measure == "radians") return value == 0;
    if (is_among(measure, "x y r diameter degrees count coordinates side half_side")) return true;
    if (std::fmod(shape.degrees, 90) != 0) return is_among(measure, "w h half_w half_h");
    const bool is_stored = shape.points.size() != 4 && is_among(measure, "xs ys x1 y1 x2 y2 x3 y3");
    return is_stored || is_among(measure, "w h half_w half_h") ||
           (has_few_bits(value) && has_few_bits(shape.position.x) && has_few_bits(shape.position.y));
}

const CallPlan& runnable_plan(const Binding& binding) {
    if (!binding.unbound.empty())
        throw Failure({.file = binding.plan->project.main().name, .cause = binding.unbound[0]});
    return *binding.plan;
}

}  // namespace

Layout::Layout(const CallInputs& inputs) {
    for (const Input& root : inputs.roots) place_numbers(root, std::nullopt, *this);
    for (auto& [list, length] : lists) length = fixed_size++;
    for (Place& place : places) place.index += place.list ? fixed_size : 0;
}

Feeder::Feeder(const Binding& binding)
    : plan_(binding.plan),
      layout_(runnable_plan(binding).inputs),
      leaves_(plan_->inputs.leaves()),
      meaning_(result_meaning_named(binding.rows.back().value)) {
    for (const Input* leaf : leaves_) {
        const Quantity quantity = quantity_named(binding.rows[leaf->leaf].value, binding.pair).value();
        quantities_.push_back(quantity);
        if (!quantity.measure || !is_among(quantity.measure->name, "x3 x4")) continue;
        std::size_t& count = point_counts_[quantity.side];
        count = std::max<std::size_t>(count, quantity.measure->name == "x3" ? 3 : 4);
    }
}

Feeder::Fed Feeder::feed(const Shape& a, const Shape& b) const {
    const std::array<Measures, 2> shapes{Measures(a), Measures(b)};
    Fed fed{.numbers = std::vector<double>(layout_.fixed_size)};
    for (std::size_t side = 0; side < 2; ++side) {
        const bool is_polygon = std::holds_alternative<Polygon>(side == 0 ? a : b);
        if (is_polygon && point_counts_[side] > 0 && shapes[side].points.size() != point_counts_[side])
            fed.fit = Fit::impossible;
    }
    for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
        const Quantity& quantity = quantities_[leaf];
        const Layout::Place& place = layout_.places[leaf];
        if (!place.list || !quantity.measure) continue;
        const std::size_t count = shapes[quantity.side].points.size();
        fed.numbers[layout_.lists[*place.list].second] = static_cast<double>(count);
        fed.numbers.resize(std::max(fed.numbers.size(), layout_.fixed_size + count * layout_.block_size));
    }
    for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf) {
        const Quantity& quantity = quantities_[leaf];
        const Layout::Place& place = layout_.places[leaf];
        const Measures& shape = shapes[quantity.side];
        const auto count =
            place.list ? static_cast<std::size_t>(fed.numbers[layout_.lists[*place.list].second]) : 1;
        for (std::size_t point = 0; point < count; ++point) {
            const bool has_point = point < shape.points.size();
            const auto value = !quantity.measure ? std::optional(1.0)
                               : has_point       ? quantity.measure->of(shape, point)
                                                 : std::nullopt;
            const double number = value.value_or(0) * quantity.factor;
            fed.numbers[place.index + point * layout_.block_size] = number;
            if (!quantity.measure) continue;
            const Fit computed =
                is_computed_exactly(quantity.measure->name, shape, number) ? Fit::exact : Fit::rounded;
            fed.fit = std::max(
                {fed.fit, value ? computed : Fit::impossible, fit_in(leaves_[leaf]->format, number)});
        }
    }
    return fed;
}

}  // namespace graze::usercode

namespace graze {

Fit fit_of(const Binding& binding, const Shape& a, const Shape& b) {
    // Audits ask about many cases in a row under one binding.
    thread_local std::optional<usercode::Feeder> feeder;
    thread_local Binding known;
    const bool is_same =
        feeder && known.plan == binding.plan && known.pair == binding.pair &&
        std::ranges::equal(known.rows, binding.rows, {}, &BindingRow::value, &BindingRow::value);
    if (!is_same) {
        feeder.emplace(binding);
        known = binding;
    }
    return feeder->feed(a, b).fit;
}

}  // namespace graze
