#pragma once

#include <string>

#include "audit/query.hpp"

namespace graze {

/// Cases in which one fault could have happened.
struct FaultEvidence {
    std::vector<ShapePair> wrong;
    std::vector<ShapePair> right;
    /// How many of `wrong` were found apart from each other. The rest are variations of those.
    std::size_t independent = 0;
    /// The widest gap or deepest overlap among `wrong`; 0 if the fault has no such measure.
    double worst_error = 0;
};

/// What tells the wrong cases from the right ones: "misses when A is wholly inside B". It says "when" only if
/// that held in every wrong case and in next to no right one, and "only when" if it held in every wrong case.
[[nodiscard]] std::string situation_of(const Query& query, OperandPair kinds, Fault fault,
                                       const FaultEvidence& evidence);

}  // namespace graze
