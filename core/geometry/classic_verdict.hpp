#pragma once

#include "geometry/pair_table.hpp"
#include "geometry/shape_tools.hpp"
#include "numeric/decide.hpp"

namespace graze {

/// The exact verdict of two classic shapes of known types.
template <class A, class B>
[[nodiscard, gnu::flatten]] inline Verdict classic_verdict(const A& a, const B& b) {
    return decide([&](auto& math) { return run_predicate(math, a, b); });
}

/// `unchecked_verdict`, inline for the hottest loops.
[[nodiscard]] inline Verdict quick_verdict(const Shape& a, const Shape& b) {
    if (!is_classic(a) || !is_classic(b)) return unchecked_verdict(a, b);
    return as_classic(a, [&](const auto& first) {
        return as_classic(b, [&](const auto& second) { return classic_verdict(first, second); });
    });
}

}  // namespace graze
