#pragma once

#include "numeric/exact.hpp"
#include "numeric/filtered.hpp"
#include "numeric/lossless.hpp"

namespace graze {

/// Out of line, to keep the common path small.
template <class Predicate>
[[gnu::noinline]] auto decide_close_call(const Predicate& predicate) {
    LosslessMath lossless;
    const auto answer = predicate(lossless);
    if (!lossless.in_doubt()) return answer;

    ExactMath exact;
    return predicate(exact);
}

/// The exact answer of `predicate(math)`, from the cheapest math that is sure of it.
template <class Predicate>
[[nodiscard]] auto decide(const Predicate& predicate) {
    FilteredMath filtered;
    const auto answer = predicate(filtered);
    return filtered.in_doubt() ? decide_close_call(predicate) : answer;
}

}  // namespace graze
