#pragma once

#include "audit/query.hpp"

namespace graze {

/// What is wrong with an answer to a sweep or a ray, which must not start in an overlap.
/// A ray may be `endless`, so that a hit past the end of its move counts as none.
[[nodiscard]] Fault sweep_fault(const ShapePair& pair, const CodeAnswer& answer, bool endless);

/// The size of that fault, in scene units.
[[nodiscard]] double sweep_error(const ShapePair& pair, const CodeAnswer& answer, Fault fault);

}  // namespace graze
