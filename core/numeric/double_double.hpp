#pragma once

#include <graze/shapes.hpp>

#include <cmath>
#include <compare>

namespace graze {

/// The unrounded sum of two doubles: about 32 digits. It holds any `x + w` exactly, so distances and the
/// canvas can tell apart edges that a double cannot. Verdicts never depend on it.
struct DoubleDouble {
    double high = 0;  ///< The nearest double.
    double low = 0;   ///< What is left over.

    constexpr DoubleDouble(double value = 0) : high(value) {}
    constexpr DoubleDouble(double nearest, double rest) : high(nearest), low(rest) {}

    /// `a + b` exactly (Knuth's two-sum).
    static DoubleDouble sum(double a, double b) {
        const double rounded = a + b;
        const double b_part = rounded - a;
        return {rounded, (a - (rounded - b_part)) + (b - b_part)};
    }
    /// `a * b`, exactly unless it underflows.
    static DoubleDouble product(double a, double b) {
        const double rounded = a * b;
        return {rounded, std::fma(a, b, -rounded)};
    }

    friend auto operator<=>(const DoubleDouble&, const DoubleDouble&) = default;

    friend DoubleDouble operator-(DoubleDouble a) { return {-a.high, -a.low}; }
    friend DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
        const DoubleDouble highs = sum(a.high, b.high);
        const DoubleDouble lows = sum(a.low, b.low);
        const DoubleDouble partial = sum(highs.high, highs.low + lows.high);
        return sum(partial.high, partial.low + lows.low);
    }
    friend DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }
    friend DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
        const DoubleDouble main = product(a.high, b.high);
        return sum(main.high, main.low + (a.high * b.low + a.low * b.high));
    }
    friend DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
        const double first = a.high / b.high;
        return sum(first, (a - b * first).high / b.high);
    }
};

struct DoubleDoubleVec {
    DoubleDouble x;
    DoubleDouble y;

    DoubleDoubleVec() = default;
    DoubleDoubleVec(DoubleDouble across, DoubleDouble down) : x(across), y(down) {}
    DoubleDoubleVec(Vec2 v) : x(v.x), y(v.y) {}

    [[nodiscard]] Vec2 rounded() const { return {x.high, y.high}; }

    friend bool operator==(const DoubleDoubleVec&, const DoubleDoubleVec&) = default;
    friend DoubleDoubleVec operator+(const DoubleDoubleVec& a, const DoubleDoubleVec& b) {
        return {a.x + b.x, a.y + b.y};
    }
    friend DoubleDoubleVec operator-(const DoubleDoubleVec& a, const DoubleDoubleVec& b) {
        return {a.x - b.x, a.y - b.y};
    }
    friend DoubleDoubleVec operator*(const DoubleDoubleVec& a, DoubleDouble factor) {
        return {a.x * factor, a.y * factor};
    }
};

[[nodiscard]] inline DoubleDouble precise_dot(const DoubleDoubleVec& a, const DoubleDoubleVec& b) {
    return a.x * b.x + a.y * b.y;
}
[[nodiscard]] inline DoubleDouble precise_cross(const DoubleDoubleVec& a, const DoubleDoubleVec& b) {
    return a.x * b.y - a.y * b.x;
}
/// A quarter turn anticlockwise on the screen: from an edge of a clockwise outline, the way out.
[[nodiscard]] inline DoubleDoubleVec left_of(const DoubleDoubleVec& v) { return {v.y, -v.x}; }

/// The unit vector `degrees` clockwise from +x. Exact at multiples of 90, and the same on every system.
[[nodiscard]] DoubleDoubleVec heading(double degrees);

/// A vector as a length and a unit direction.
struct Polar {
    DoubleDouble length;
    DoubleDoubleVec direction;
};

/// Safe from underflow. The zero vector gets the direction +x.
[[nodiscard]] Polar polar(const DoubleDoubleVec& v);

}  // namespace graze
