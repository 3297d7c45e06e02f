#pragma once

#include <span>
#include <string>

#include "workbench/workbench.hpp"

namespace graze {

/// Puts two shapes on the canvas by themselves, as A and B. They take the place of the last example.
void show_example(Workbench& workbench, const Shape& first, const Shape& second,
                  const std::string& first_name = {}, const std::string& second_name = {});
/// The same with a move for A, and one or more other shapes.
void show_moving_example(Workbench& workbench, const Shape& first, Vec2 move, std::span<const Shape> others);

[[nodiscard]] bool is_in_example(const Item& item);

}  // namespace graze
