#pragma once

#include "audit/examiner.hpp"

namespace graze {

/// Lower for a labelled trial that makes the better counterexample.
[[nodiscard]] double cost_as_example(const Trial& trial);

/// The best example with the label of `start` that can be reached from it by asking about `budget` cases.
/// `notice` hears of each wrong answer that is looked into on the way.
[[nodiscard]] Trial shrunk(Examiner& examiner, Trial start, std::size_t budget,
                           const std::function<void(const Trial&)>& notice);

}  // namespace graze
