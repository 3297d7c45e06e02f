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
