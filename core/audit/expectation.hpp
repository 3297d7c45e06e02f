#pragma once

#include "audit/report.hpp"
#include "code/runner/expectation.hpp"

namespace graze {

[[nodiscard]] Expectation expectation_for(const Finding& finding);

}  // namespace graze
