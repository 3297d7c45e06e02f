#pragma once

#include "workbench/feature.hpp"

namespace graze {

[[nodiscard]] Features all_features();

}  // namespace graze
