// The faults of MinGW's runtime that the build works round.
#include <gmpxx.h>

#include <cmath>
#include <string>
#include <thread>

#include "numeric/double_double.hpp"
#include "numeric/windows/fma.hpp"
#include "support/support.hpp"

namespace graze {
namespace {

TEST_CASE("a product's two parts add up to it exactly, with or without the processor's help") {
    Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const double a = dice.real(-1e6, 1e6), b = dice.real(-1, 1);
        const DoubleDouble product = DoubleDouble::product(a, b);
        REQUIRE(bool(mpq_class(product.high) + product.low == mpq_class(a) * b));
        REQUIRE(rational_fma(a, b, -product.high) == product.low);
        // With nothing to add, or a factor of one, it is a plain operation.
        REQUIRE(rational_fma(a, b, 0) == a * b);
        REQUIRE(rational_fma(a, 1, b) == a + b);
        REQUIRE(rational_fma(a * 1e-160, b * 1e-160, 0) == (a * 1e-160) * (b * 1e-160));
    }
    CHECK(rational_fma(1e300, -1e300, 1) == -HUGE_VAL);
}

TEST_CASE("a thread's own objects are whole when they are destroyed") {
    static std::string seen;
    struct Note {
        std::string text = "a text that is too long to be kept in place";
        ~Note() { seen = text; }
    };
    std::thread([] {
        thread_local Note note;
        note.text += '.';
    }).join();
    CHECK(seen == "a text that is too long to be kept in place.");
}

}  // namespace
}  // namespace graze
