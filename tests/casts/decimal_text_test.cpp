#include <cmath>

#include "numeric/decimal.hpp"
#include "support/support.hpp"

using namespace graze;

TEST_CASE("a double is written with the digits that rationals give, with ties away from 0") {
    CHECK(decimal_text(0.0625, 2) == "0.063");
    CHECK(decimal_text(-99.9996, 5) == "-100");
    CHECK(decimal_text(123456.5, 3) == "123457");
    Dice dice(23);
    for (int round = 0; round < 3000; ++round) {
        const int digits = dice.whole(1, 17);
        const double scale = std::pow(10.0, dice.whole(-10, 11));
        const double tie = dice.whole(-9999, 9999) * (round % 2 == 0 ? 1.0 / 64 : 0.5 * scale);
        for (const double value : {tie, std::nextafter(tie, 0.0), dice.real(0, scale)})
            REQUIRE(decimal_text(value, digits) == to_decimal(Exact(value), digits).text);
    }
}
