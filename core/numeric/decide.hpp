#pragma once

#include "numeric/exact.hpp"
#include "numeric/filtered.hpp"
#include "numeric/lossless.hpp"

namespace graze {

// The later tries are out of line, to keep the common path small.
template <class Predicate>
[[gnu::noinline]] auto decide_exactly(const Predicate& predicate) {
    ExactMath exact;
    return predicate(exact);
}

template <class Predicate>
[[gnu::noinline, gnu::flatten]] auto decide_close_call(const Predicate& predicate) {
    LosslessMath lossless;
    const auto answer = predicate(lossless);
    return lossless.in_doubt() ? decide_exactly(predicate) : answer;
}

/// The exact answer of `predicate(math)`, from the cheapest math that is sure of it.
template <class Predicate>
[[nodiscard]] auto decide(const Predicate& predicate) {
    FilteredMath filtered;
    const auto answer = predicate(filtered);
    return filtered.in_doubt() ? decide_close_call(predicate) : answer;
}

}  // namespace graze
