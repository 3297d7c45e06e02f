#include "code/binding/fixed_sizes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "code/binding/quantity.hpp"
#include "code/languages/patterns.hpp"
#include "numeric/number_text.hpp"

namespace graze::usercode {
namespace {

double in_eighths(double value) { return std::round(value * 8) / 8; }

/// Faults are told from rounding only on eighths, so a size of 0.3 is 3 units of 0.1.
double unit_for(const Binding& binding) {
    for (const double unit : {1.0, 0.1, 0.01}) {
        const auto is_held = [unit](const BindingRow& row) {
            const double value = is_fixed_row(row.name) ? parse_number(row.value).value_or(0) / unit : 0;
            return std::abs(in_eighths(value) - value) <= std::max(0.002, std::abs(value) / 800);
        };
        if (std::ranges::all_of(binding.rows, is_held)) return unit;
    }
    return 0.001;
}

const BindingRow* fixed_row_in(const Binding& binding, std::size_t side, std::string_view part) {
    const auto row = std::ranges::find(binding.rows, fixed_row(side, part), &BindingRow::name);
    return row == binding.rows.end() ? nullptr : &*row;
}

/// "is 16 by 24". Empty while it is open.
std::string size_in_words(const Binding& binding, std::size_t side) {
    if (binding.fixed[side].is_like_other) return fmt::format("is the size of {}", side == 0 ? 'B' : 'A');
    const auto text_of = [&](std::string_view part) {
        const BindingRow* row = fixed_row_in(binding, side, part);
        return row && row->value != open_size ? row->value : "";
    };
    const std::string width = text_of("width");
    const std::string height = text_of("height");
    if (!text_of("radius").empty()) return "has a radius of " + text_of("radius");
    if (!width.empty() && !height.empty()) return fmt::format("is {} by {}", width, height);
    if (!width.empty()) return fmt::format("is {} wide", width);
    return height.empty() ? "" : fmt::format("is {} high", height);
}

}  // namespace

std::string fixed_row(std::size_t side, std::string_view part) {
    return fmt::format("fixed.{}.{}", subject_names.at(side), part);
}

bool is_fixed_row(std::string_view name) {
    return name.starts_with("fixed.a.") || name.starts_with("fixed.b.");
}

std::vector<std::string> fixed_rows_for(std::size_t side, Operand operand,
                                        const std::vector<std::string>& missing) {
    const auto is_extent = [](const std::string& part) { return is_among(part, "width height radius"); };
    if (missing.empty() || !std::ranges::all_of(missing, is_extent) ||
        (operand != Operand::rect && operand != Operand::circle && operand != Operand::obb))
        return {};
    std::vector<std::string> names = missing;
    if (missing[0] != "height" && operand != Operand::obb) names.emplace_back("offset_x");
    if (missing.back() != "width" && operand != Operand::obb) names.emplace_back("offset_y");
    for (std::string& name : names) name = fixed_row(side, name);
    return names;
}

bool suits_fixed_row(std::string_view name, std::string_view value, OperandPair pair) {
    const auto quantity = quantity_named(value, pair);
    if (!quantity) return value == open_size;
    if (name.find("offset") != std::string_view::npos) return !quantity->measure;
    if (!quantity->measure) return true;
    const std::string_view same = name.ends_with("width") ? "w" : name.ends_with("height") ? "h" : "r";
    return quantity->factor == 1 && quantity->measure->name == same &&
           !name.starts_with(fixed_row(quantity->side, ""));
}

void review_fixed_sizes(Binding& binding) {
    if (std::ranges::none_of(binding.rows, is_fixed_row, &BindingRow::name)) return;
    binding.unit = unit_for(binding);
    for (std::size_t side = 0; side < 2; ++side) {
        FixedSize& fixed = binding.fixed[side] = {};
        const auto number = [&](std::string_view part) -> std::optional<double> {
            const BindingRow* row = fixed_row_in(binding, side, part);
            const auto quantity = row ? quantity_named(row->value, binding.pair) : std::nullopt;
            if (quantity && quantity->measure) fixed.is_like_other = true;
            if (!quantity || quantity->measure) return std::nullopt;
            return in_eighths(quantity->factor / binding.unit);
        };
        fixed.width = number("width");
        fixed.height = number("height");
        if (const auto radius = number("radius")) fixed.width = fixed.height = 2 * *radius;
        fixed.offset = {number("offset_x").value_or(0), number("offset_y").value_or(0)};

        std::string words = size_in_words(binding, side);
        if (words.empty()) continue;
        if (fixed.offset != Vec2{})
            words += fmt::format(", and is shifted by {}", short_text(fixed.offset * binding.unit));
        binding.conventions.push_back(fmt::format("{} {}", side == 0 ? 'A' : 'B', words));
        binding.assumes.push_back(binding.conventions.back() +
                                  ". The code is not given that size, so no other is tried.");
    }
    if (binding.fixed[0].width && binding.fixed[1].width)
        binding.assumes.emplace_back(
            "Its answers show only the sum of the two sizes, so Graze shares that out.");
    if (binding.unit != 1)
        binding.assumes.push_back(
            fmt::format("Every length is multiplied by {} for the code.", binding.unit));
}

}  // namespace graze::usercode
