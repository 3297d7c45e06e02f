#pragma once

#include "geometry/prepared_shape.hpp"

namespace graze {

/// `unchecked_sweep`, by a quicker route where there is one. The ties of a tile level would otherwise all go
/// to rationals. Times are right to 12 digits.
[[nodiscard]] Sweep quick_sweep(const PreparedShape& a, Vec2 move, const PreparedShape& b);

}  // namespace graze
