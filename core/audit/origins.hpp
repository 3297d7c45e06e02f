#pragma once

#include "code/binding/binding.hpp"
#include "code/runner/runner.hpp"

namespace graze {

/// With every offset and local origin at 0, code that mixes them up is never wrong. This gives them other
/// values, and takes as much off the shapes' own numbers. `binding` must be right as it stands. It is changed
/// if the code is then wrong, and those values cannot mean anything else.
void try_other_origins(CodeRunner& runner, Binding& binding);

}  // namespace graze
