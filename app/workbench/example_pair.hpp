#pragma once

#include <string>

#include "workbench/workbench.hpp"

namespace graze {

/// Puts two shapes on the canvas by themselves, as A and B. They take the place of the last example.
void show_example(Workbench& workbench, const Shape& first, const Shape& second,
                  const std::string& first_name = {}, const std::string& second_name = {});

}  // namespace graze
