#include "numeric/wide.hpp"

#include <algorithm>

namespace graze {
namespace {

Wide times_power_of_two(Wide value, int exponent) {
    return Wide::sum(std::scalbn(value.high, exponent), std::scalbn(value.low, exponent));
}

/// One Newton step doubles the digits of the plain root.
Wide root(Wide value) {
    const double first = std::sqrt(value.high);
    return Wide::sum(first, (value - Wide::product(first, first)).high / (2 * first));
}

}  // namespace

WideVec heading(double degrees) {
    constexpr Wide radians_per_degree{0.017453292519943295, 2.9486522708701687e-19};
    const double turn = std::fmod(degrees, 360);
    const double quarters = std::round(turn / 90);
    const double rest = turn - 90 * quarters;

    // Taylor's series: within 45 degrees, 28 terms give every digit.
    const Wide angle = radians_per_degree * rest;
    WideVec sum{1, 0};
    WideVec term{1, 0};
    for (int power = 1; power <= 28 && rest != 0; ++power) {
        term = WideVec(-term.y, term.x) * (angle / power);
        sum = sum + term;
    }
    if (std::abs(rest) == 30) sum.y = rest / 60;
    if (std::abs(rest) == 45) sum.y = sum.x * (rest / 45);
    for (int quarter = 0; quarter < std::fmod(quarters + 4, 4); ++quarter) sum = {-sum.y, sum.x};
    return sum;
}

Polar polar(const WideVec& v) {
    if (v.y == 0) return v.x < 0 ? Polar{-v.x, {-1, 0}} : Polar{v.x, {1, 0}};
    if (v.x == 0) return v.y < 0 ? Polar{-v.y, {0, -1}} : Polar{v.y, {0, 1}};

    const int exponent = std::ilogb(std::max(std::abs(v.x.high), std::abs(v.y.high)));
    const Wide x = times_power_of_two(v.x, -exponent);
    const Wide y = times_power_of_two(v.y, -exponent);
    const Wide length = root(x * x + y * y);
    return {times_power_of_two(length, exponent), {x / length, y / length}};
}

}  // namespace graze
