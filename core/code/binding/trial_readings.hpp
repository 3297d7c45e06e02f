#pragma once

#include <map>

#include "code/binding/inputs.hpp"

// Where names fail, there are still only so many ways to pass two shapes. Running the code tells which is
// meant.
namespace graze::usercode {

/// By Input::leaf, as BindingRow::value.
using TrialReading = std::map<std::size_t, std::string>;

/// Every way to read the numbers that the code uses as `pair`, short of contradicting a name that Graze
/// knows. The plainer come first. Empty if the code takes a list.
[[nodiscard]] std::vector<TrialReading> trial_readings(const CallInputs& inputs, OperandPair pair);

}  // namespace graze::usercode
