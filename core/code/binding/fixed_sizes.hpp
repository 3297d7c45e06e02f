#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "code/binding/binding.hpp"

// Code may be given only a shape's position, and have its size as a constant. The binding then has rows that
// feed nothing, and say which shapes the code is meant for.
namespace graze::usercode {

/// What such a row holds until the code has been measured.
inline constexpr std::string_view open_size = "auto";

/// "fixed.a.width". `part` is one of width, height, radius, offset_x and offset_y.
[[nodiscard]] std::string fixed_row(std::size_t side, std::string_view part);
[[nodiscard]] bool is_fixed_row(std::string_view name);

/// The rows for a shape of which `missing` is not fed. Empty unless that is its size alone.
[[nodiscard]] std::vector<std::string> fixed_rows_for(std::size_t side, Operand operand,
                                                      const std::vector<std::string>& missing);

/// Whether a row of that name can hold `value`.
[[nodiscard]] bool suits_fixed_row(std::string_view name, std::string_view value, OperandPair pair);

/// Fills in Binding::fixed and Binding::unit from those rows, and states them.
void review_fixed_sizes(Binding& binding);

}  // namespace graze::usercode
