#pragma once

#include <graze/shapes.hpp>

#include <cmath>
#include <compare>

namespace graze {

/// The unrounded sum of two doubles: about 32 digits. It holds any `x + w` exactly, so distances and the
/// canvas can tell apart edges that a double cannot. Verdicts never depend on it.
struct Wide {
    double high = 0;  ///< The nearest double.
    double low = 0;   ///< What is left over.

    constexpr Wide(double value = 0) : high(value) {}
    constexpr Wide(double nearest, double rest) : high(nearest), low(rest) {}

    /// `a + b` exactly (Knuth's two-sum).
    static Wide sum(double a, double b) {
        const double rounded = a + b;
        const double b_part = rounded - a;
        return {rounded, (a - (rounded - b_part)) + (b - b_part)};
    }
    /// `a * b`, exactly unless it underflows.
    static Wide product(double a, double b) {
        const double rounded = a * b;
        return {rounded, std::fma(a, b, -rounded)};
    }

    friend auto operator<=>(const Wide&, const Wide&) = default;

    friend Wide operator-(Wide a) { return {-a.high, -a.low}; }
    friend Wide operator+(Wide a, Wide b) {
        const Wide highs = sum(a.high, b.high);
        const Wide lows = sum(a.low, b.low);
        const Wide partial = sum(highs.high, highs.low + lows.high);
        return sum(partial.high, partial.low + lows.low);
    }
    friend Wide operator-(Wide a, Wide b) { return a + -b; }
    friend Wide operator*(Wide a, Wide b) {
        const Wide main = product(a.high, b.high);
        return sum(main.high, main.low + (a.high * b.low + a.low * b.high));
    }
    friend Wide operator/(Wide a, Wide b) {
        const double first = a.high / b.high;
        return sum(first, (a - b * first).high / b.high);
    }
};

struct WideVec {
    Wide x;
    Wide y;

    WideVec() = default;
    WideVec(Wide across, Wide down) : x(across), y(down) {}
    WideVec(Vec2 v) : x(v.x), y(v.y) {}

    [[nodiscard]] Vec2 rounded() const { return {x.high, y.high}; }

    friend bool operator==(const WideVec&, const WideVec&) = default;
    friend WideVec operator+(const WideVec& a, const WideVec& b) { return {a.x + b.x, a.y + b.y}; }
    friend WideVec operator-(const WideVec& a, const WideVec& b) { return {a.x - b.x, a.y - b.y}; }
    friend WideVec operator*(const WideVec& a, Wide factor) { return {a.x * factor, a.y * factor}; }
};

[[nodiscard]] inline Wide wide_dot(const WideVec& a, const WideVec& b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline Wide wide_cross(const WideVec& a, const WideVec& b) { return a.x * b.y - a.y * b.x; }
/// A quarter turn anticlockwise on the screen: from an edge of a clockwise outline, the way out.
[[nodiscard]] inline WideVec left_of(const WideVec& v) { return {v.y, -v.x}; }

/// The unit vector `degrees` clockwise from +x. Exact at multiples of 90, and the same on every system.
[[nodiscard]] WideVec heading(double degrees);

/// A vector as a length and a unit direction.
struct Polar {
    Wide length;
    WideVec direction;
};

/// Safe from underflow. The zero vector gets the direction +x.
[[nodiscard]] Polar polar(const WideVec& v);

}  // namespace graze
