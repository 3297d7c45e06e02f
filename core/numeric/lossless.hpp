#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

#include "numeric/double_double.hpp"
#include "numeric/math.hpp"

namespace graze {

/// A double that knows whether any operation that led to it rounded.
struct Lossless {
    double value;
    bool exact;

    explicit Lossless(double number, bool is_exact = true) : value(number), exact(is_exact) {}

    friend Lossless operator+(Lossless a, Lossless b) {
        const DoubleDouble sum = DoubleDouble::sum(a.value, b.value);
        return Lossless(sum.high, a.exact && b.exact && sum.low == 0);
    }
    friend Lossless operator-(Lossless a, Lossless b) { return a + Lossless(-b.value, b.exact); }
    friend Lossless operator*(Lossless a, Lossless b) {
        if ((a.exact && a.value == 0) || (b.exact && b.value == 0)) return Lossless(0);
        // Two numbers of 26 bits have a product that fits, which saves asking a slow fma.
        const bool are_short =
            (std::bit_cast<std::uint64_t>(a.value) | std::bit_cast<std::uint64_t>(b.value)) << 37 == 0;
        const DoubleDouble product =
            are_short ? DoubleDouble(a.value * b.value) : DoubleDouble::product(a.value, b.value);
        // Near underflow the rounding error is itself too small to store, and would read as none.
        const bool trusted = std::abs(product.high) > 1e-280;
        return Lossless(product.high, a.exact && b.exact && trusted && product.low == 0);
    }
    friend Lossless square(Lossless a) { return a * a; }
    friend Lossless clamp(Lossless a, Lossless low, Lossless high) {
        return Lossless(std::min(std::max(a.value, low.value), high.value),
                        a.exact && low.exact && high.exact);
    }
};

/// The second try. It settles ties on whole numbers, the usual case in a tile map, without allocating.
class LosslessMath : public UntracedMath<Lossless> {
public:
    Order compare(Lossless left, Lossless right) {
        doubt_if(!left.exact || !right.exact);
        return order_of(left.value, right.value);
    }

    Slack slack(Lossless left, Lossless right) {
        doubt_if(!left.exact || !right.exact);
        return {right.value - left.value};
    }
    static Order order(Slack slack) { return order_of(0.0, slack.room); }

    static bool is_zero_input(Lossless input) { return input.value == 0; }
};

}  // namespace graze
