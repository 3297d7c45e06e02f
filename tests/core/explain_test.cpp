#include <gmpxx.h>

#include "explain/derivation.hpp"
#include "geometry/placement.hpp"
#include "numeric/number_text.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

/// Works out written arithmetic as a reader would: decimals are what they say.
class Reader {
public:
    explicit Reader(std::string text) : text_(std::move(text)) {}

    bool skip(std::string_view token) {
        if (text_.compare(at_, token.size(), token) != 0) return false;
        at_ += token.size();
        return true;
    }

    mpq_class sum() {
        mpq_class value = power();
        while (true) {
            if (skip(" + ")) {
                value += power();
            } else if (skip(" - ")) {
                value -= power();
            } else {
                return value;
            }
        }
    }

private:
    mpq_class power() {
        const mpq_class base = atom();
        return skip("²") ? mpq_class(base * base) : base;
    }

    mpq_class atom() {
        const bool clamped = skip("clamp");
        if (!skip("(")) return decimal();
        mpq_class value = sum();
        if (clamped && skip(", ")) value = std::max(value, sum());
        if (clamped && skip(", ")) value = std::min(value, sum());
        REQUIRE(skip(")"));
        return value;
    }

    mpq_class decimal() {
        std::string number = text_.substr(at_, text_.find_first_not_of("-.0123456789e", at_) - at_);
        at_ += number.size();
        int exponent = 0;
        if (const auto e = number.find('e'); e != std::string::npos) {
            exponent = std::stoi(number.substr(e + 1));
            number.erase(e);
        }
        if (const auto point = number.find('.'); point != std::string::npos) {
            number.erase(point, 1);
            exponent -= static_cast<int>(number.size() - point);
        }
        const mpq_class scale(std::string("1").append(std::abs(exponent), '0'));
        const mpq_class digits(number, 10);
        return exponent < 0 ? mpq_class(digits / scale) : mpq_class(digits * scale);
    }

    std::string text_;
    std::size_t at_ = 0;
};

void check_reads_true(const Line& line) {
    Reader numbers(plain_text(line.parts[1]));
    if (line.outcome) {
        const mpq_class left = numbers.sum();
        REQUIRE(numbers.skip(" < "));
        REQUIRE(order_of(left, numbers.sum()) == line.outcome);
    } else if (line.parts.size() == 3) {
        REQUIRE((numbers.skip("= ") || numbers.skip("≈ ")));
        Reader result(plain_text(line.parts[2]));
        if (result.skip("= ")) REQUIRE((numbers.sum() == result.sum()));
    }
}

}  // namespace

TEST_CASE("the derivation of a circle over a corner, worked by hand") {
    const std::string text =
        derivation_text(explain(Circle{184, -32, 50}, Rect{0, 0, 160, 96}), "ball", "crate");
    INFO(text);
    CHECK(has(text, "overlapping, depth 10\nThe nearest point of the rect is inside the circle."));
    CHECK(has(text, "Qx = clamp(A.x, B.left, B.right) = clamp(184, 0, 160) = 160"));
    CHECK(has(text, "d² = dx² + dy² = 24² + (-32)² = 1600"));
    CHECK(has(text, "d² < r²:  1600 < 2500  true  <- decides"));
    CHECK(has(text, "Push A out by  (6, -8)"));
}

TEST_CASE("A stays A when the predicate takes the shapes the other way round") {
    CHECK(has(derivation_text(explain(Rect{0, 0, 4, 4}, Circle{6, 2, 1}), "", ""),
              "clamp(B.x, A.left, A.right)"));
}

TEST_CASE("the deciding comparison is the one that fails, or the tightest") {
    const Rect fixed{0, 0, 10, 10};
    CHECK(has(derivation_text(explain(Rect{2, 13, 4, 4}, fixed), "", ""),
              "A.top < B.bottom:  13 < 10  false  <- decides"));
    CHECK(has(derivation_text(explain(Rect{-4, 2, 4, 4}, fixed), "", ""),
              "B.left < A.right:  0 < 0  false: equal  <- decides"));
    CHECK(has(derivation_text(explain(Rect{9, 2, 4, 4}, fixed), "", ""),
              "A.left < B.right:  9 < 10  true  <- decides"));
}

TEST_CASE("a hairline gets more digits, its difference and its cause") {
    const std::string text = derivation_text(explain(Rect{0.1, 0, 0.2, 1}, Rect{0.3, 0, 1, 1}), "", "");
    INFO(text);
    CHECK(has(text, "(hairline)"));
    CHECK(has(text, "0.29999999999999999 < 0.30000000000000002  true"));
    CHECK(has(text, "B.left - A.right ≈ -2.77556e-17"));
    CHECK(has(text, "0.1 is stored as 0.1000000000000000055…"));
    CHECK(has(derivation_text(explain(Rect{0.1, 0, 0.2, 1}, Rect{0.1 + 0.2, 0, 1, 1}), "", ""),
              "rounds, and says touching"));
}

TEST_CASE("a difference too fine for any number of digits is shown as a difference") {
    CHECK(has(derivation_text(explain(Point{1, 1e-200}, Circle{0, 0, 1}), "", ""),
              "d² - r² < 0:  1e-400 < 0  false"));
}

TEST_CASE("every line is true as written, and the deciding one gives the verdict") {
    Dice dice(21);
    for (int round = 0; round < 1500; ++round) {
        auto pair = dice.awkward_pair();
        if (round % 2 == 0)
            pair.first = nudged_one_ulp(made_touching(pair.first, pair.second), {dice.real(-1, 1), 0.5});
        INFO(derivation_text(explain(pair.first, pair.second), "", ""));
        const Derivation derivation = explain(pair.first, pair.second);
        const Verdict found = verdict(pair.first, pair.second);
        int deciding = 0;
        for (const Step& step : derivation.steps) {
            for (const Line& line : step.lines) {
                check_reads_true(line);
                if (!line.deciding) continue;
                ++deciding;
                REQUIRE((line.outcome == Order::less) == (found == Verdict::overlapping));
                REQUIRE((line.outcome == Order::equal) == (found == Verdict::touching));
            }
        }
        REQUIRE(deciding == 1);
        REQUIRE_FALSE(derivation.reason.empty());
    }
}

TEST_CASE("numbers are written for reading, and in full") {
    CHECK(short_text(1234567.8) == "1234568");
    CHECK(short_text(-0.000012345678) == "-0.0000123457");
    CHECK(short_text(1e18 - 210) == "1e+18");
    CHECK(short_text(0.9999999) == "1");
    CHECK(short_text(5e-324) == "4.94066e-324");
    CHECK(full_text(100000) == "100000");
    CHECK(full_text(0.1 + 0.2) == "0.30000000000000004");
    CHECK(parse_number(" +1.5e3 ") == 1500);
    CHECK(parse_number("−.5") == -0.5);
    CHECK(parse_number("5e-324") == 5e-324);
    for (const char* bad : {"", "1,5", "nan", "inf", "--1", "1e999", "3px"}) CHECK_FALSE(parse_number(bad));
}
