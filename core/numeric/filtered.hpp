#pragma once

#include <algorithm>
#include <cmath>

#include "numeric/math.hpp"

namespace graze {

/// A plain double with a bound on its error: at most `roundings` half-ulps of `magnitude`.
/// `roundings` depends only on the formula, so the compiler folds it away.
struct Filtered {
    double value;
    double magnitude;
    int roundings;

    explicit Filtered(double exact) : Filtered(exact, std::abs(exact), 0) {}
    Filtered(double rounded, double bound, int count) : value(rounded), magnitude(bound), roundings(count) {}

    friend Filtered operator-(Filtered a) { return {-a.value, a.magnitude, a.roundings}; }
    friend Filtered operator+(Filtered a, Filtered b) {
        const double sum = a.value + b.value;
        const int before = std::max(a.roundings, b.roundings);
        return {sum, before == 0 ? std::abs(sum) : a.magnitude + b.magnitude, before + 1};
    }
    friend Filtered operator-(Filtered a, Filtered b) { return a + -b; }
    friend Filtered operator*(Filtered a, Filtered b) {
        return {a.value * b.value, a.magnitude * b.magnitude, a.roundings + b.roundings + 1};
    }
    friend Filtered square(Filtered a) { return a * a; }

    /// Clamping never adds error, so the worst of the three bounds holds whichever is picked. Rounding once
    /// keeps numbers in order, so then the right one is picked, and its own bound will do.
    friend Filtered clamp(Filtered a, Filtered low, Filtered high) {
        const double picked = std::min(std::max(a.value, low.value), high.value);
        const int worst = std::max(a.roundings, std::max(low.roundings, high.roundings));
        return {
            picked,
            worst <= 1 ? std::abs(picked) : std::max(a.magnitude, std::max(low.magnitude, high.magnitude)),
            worst};
    }
};

/// The fast first try. It doubts any answer that rounding could flip, and then that answer means nothing.
class FilteredMath : public UntracedMath<Filtered> {
public:
    Order compare(Filtered left, Filtered right) {
        // Rounding once keeps numbers in order, though it may make them equal.
        if (left.roundings <= 1 && right.roundings <= 1) {
            doubt_if(left.roundings + right.roundings > 0 && left.value == right.value);
            return order_of(left.value, right.value);
        }
        const Filtered difference = left - right;
        const double error = difference.roundings * 0x1p-52 * difference.magnitude + underflow_allowance;
        doubt_if(std::abs(difference.value) <= error);
        return difference.value < 0 ? Order::less : Order::greater;
    }

    Slack slack(Filtered left, Filtered right) {
        // Numbers that were rounded once mislead only by a tie, which `order` looks for in the tightest
        // alone.
        if (left.roundings > 1 || right.roundings > 1) compare(left, right);
        return {right.value - left.value};
    }
    Order order(Slack slack) {
        doubt_if(slack.room == 0);
        return slack.room > 0 ? Order::less : Order::greater;
    }

    static bool is_zero_input(Filtered input) { return input.value == 0; }

private:
    // A product that underflows loses up to 5e-324. Six more factors of 1e19 leave that below this.
    static constexpr double underflow_allowance = 1e-200;
};

}  // namespace graze
