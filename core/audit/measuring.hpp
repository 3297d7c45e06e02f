#pragma once

#include <string>
#include <vector>

#include "code/runner/runner.hpp"

// Finds the sizes that an overlap test has as constants, from where its answer changes as A slides past B.
namespace graze {

/// Whether it has a size that is still to be measured.
[[nodiscard]] bool has_open_sizes(const Binding& binding);

/// `proposals`, each with the sizes that would explain what the code does under it, the likelier first.
/// Throws Failure if the code never reports a hit, or takes such a shape for a point.
[[nodiscard]] std::vector<Binding> with_measured_sizes(CodeRunner& runner,
                                                       const std::vector<Binding>& proposals,
                                                       const std::string& file);

}  // namespace graze
