#include "numeric/double_double.hpp"

#include <algorithm>

namespace graze {
namespace {

DoubleDouble times_power_of_two(DoubleDouble value, int exponent) {
    return DoubleDouble::sum(std::scalbn(value.high, exponent), std::scalbn(value.low, exponent));
}

/// One Newton step doubles the digits of the plain root.
DoubleDouble root(DoubleDouble value) {
    const double first = std::sqrt(value.high);
    return DoubleDouble::sum(first, (value - DoubleDouble::product(first, first)).high / (2 * first));
}

}  // namespace

DoubleDoubleVec heading(double degrees) {
    constexpr DoubleDouble radians_per_degree{0.017453292519943295, 2.9486522708701687e-19};
    const double turn = std::fmod(degrees, 360);
    const double quarters = std::round(turn / 90);
    const double rest = turn - 90 * quarters;

    // Taylor's series: within 45 degrees, 28 terms give every digit.
    const DoubleDouble angle = radians_per_degree * rest;
    DoubleDoubleVec sum{1, 0};
    DoubleDoubleVec term{1, 0};
    for (int power = 1; power <= 28 && rest != 0; ++power) {
        term = DoubleDoubleVec(-term.y, term.x) * (angle / power);
        sum = sum + term;
    }
    if (std::abs(rest) == 30) sum.y = rest / 60;
    if (std::abs(rest) == 45) sum.y = sum.x * (rest / 45);
    for (int quarter = 0; quarter < std::fmod(quarters + 4, 4); ++quarter) sum = {-sum.y, sum.x};
    return sum;
}

Polar polar(const DoubleDoubleVec& v) {
    if (v.y == 0) return v.x < 0 ? Polar{-v.x, {-1, 0}} : Polar{v.x, {1, 0}};
    if (v.x == 0) return v.y < 0 ? Polar{-v.y, {0, -1}} : Polar{v.y, {0, 1}};

    const int exponent = std::ilogb(std::max(std::abs(v.x.high), std::abs(v.y.high)));
    const DoubleDouble x = times_power_of_two(v.x, -exponent);
    const DoubleDouble y = times_power_of_two(v.y, -exponent);
    const DoubleDouble length = root(x * x + y * y);
    return {times_power_of_two(length, exponent), {x / length, y / length}};
}

}  // namespace graze
