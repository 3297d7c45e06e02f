// MinGW's fma rounds more than once, and DoubleDouble::product needs it exact. This takes its place at link
// time.
#include "numeric/windows/fma.hpp"

#include <gmpxx.h>

#include <bit>
#include <cmath>
#include <cstdint>

namespace graze {
namespace {

[[gnu::target("fma")]] double processor_fma(double a, double b, double c) {
    asm("vfmadd231sd %2, %1, %0" : "+x"(c) : "x"(a), "x"(b));
    return c;
}

}  // namespace

double rational_fma(double a, double b, double c) {
    if (!std::isfinite(a) || !std::isfinite(b)) return a * b + c;
    if (!std::isfinite(c)) return c;
    const mpq_class exact = mpq_class(a) * mpq_class(b) + mpq_class(c);
    if (exact == 0) return a * b + c;
    const mpq_class size = abs(exact);
    const mpq_class too_large = mpq_class(0x1p1023) * 2;
    if (size >= too_large) return sgn(exact) * HUGE_VAL;
    // GMP rounds towards zero.
    const double below = size.get_d();
    const double above = std::nextafter(below, HUGE_VAL);
    const int side = cmp(size * 2, mpq_class(below) + (std::isinf(above) ? too_large : mpq_class(above)));
    const bool is_odd = (std::bit_cast<std::uint64_t>(below) & 1) != 0;
    return sgn(exact) * (side > 0 || (side == 0 && is_odd) ? above : below);
}

}  // namespace graze

extern "C" double fma(double a, double b, double c) {
    static const bool has_instruction = (__builtin_cpu_init(), __builtin_cpu_supports("fma") != 0);
    return has_instruction ? graze::processor_fma(a, b, c) : graze::rational_fma(a, b, c);
}
