#pragma once

#include "explain/working.hpp"
#include "geometry/impacts.hpp"

namespace graze {

/// The terms that an impact is decided by, recorded from the sweep's own predicates.
[[nodiscard]] std::vector<Step> exact_sweep_steps(const RoundShapePair& pair, Vec2 move,
                                                  const FeatureImpact& found);

}  // namespace graze
