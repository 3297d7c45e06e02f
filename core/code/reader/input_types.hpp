#pragma once

#include "code/reader/inputs.hpp"
#include "code/reader/program.hpp"

namespace graze {

/// Sets how `program` holds the shapes' numbers and computes with them: as its parameters and structs declare
/// them or, where they do not, as its source's `numbers` says. Throws FormulaError.
void set_number_rules(const ParsedFormula& formula, const Inputs& inputs, Arithmetic arithmetic,
                      Program& program);

}  // namespace graze
