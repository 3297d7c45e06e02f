#include "geometry/exact_time.hpp"

namespace graze {

int sign_with_root(const mpq_class& x, const mpq_class& y, const mpq_class& z) {
    const int second = sgn(y) * sgn(z);
    if (sgn(x) * second >= 0) return sgn(x) != 0 ? sgn(x) : second;
    return sgn(x) * sgn(mpq_class(x * x - y * y * z));
}

Order compare_times(const ExactTime& first, const ExactTime& second) {
    // The difference is (gap + √second) - √first. Unless the bracket is negative, both terms can be squared.
    const mpq_class gap = first.rational - second.rational;
    if (sign_with_root(gap, 1, second.radicand) < 0) return Order::less;
    return order_of(sign_with_root(gap * gap + second.radicand - first.radicand, 2 * gap, second.radicand),
                    0);
}

}  // namespace graze
