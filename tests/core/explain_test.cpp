#include "board_reader.hpp"
#include "explain/derivation.hpp"
#include "geometry/placement.hpp"
#include "numeric/number_text.hpp"
#include "support/support.hpp"

using namespace graze;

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

TEST_CASE("the deciding comparison is the one that fails; of four that hold, none decides") {
    const Rect fixed{0, 0, 10, 10};
    CHECK(has(derivation_text(explain(Rect{2, 13, 4, 4}, fixed), "", ""),
              "A.top < B.bottom:  13 < 10  false  <- decides"));
    CHECK(has(derivation_text(explain(Rect{-4, 2, 4, 4}, fixed), "", ""),
              "B.left < A.right:  0 < 0  false: equal  <- decides"));
    const std::string overlap = derivation_text(explain(Rect{9, 2, 4, 4}, fixed), "", "");
    CHECK(has(overlap, "All four hold"));
    CHECK(!has(overlap, "decides"));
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
        for (const Step& step : derivation.working.steps) {
            for (const Line& line : step.lines) {
                check_arithmetic(line);
                if (!line.deciding) continue;
                ++deciding;
                REQUIRE((line.outcome == Order::less) == (found == Verdict::overlapping));
                REQUIRE((line.outcome == Order::equal) == (found == Verdict::touching));
            }
        }
        REQUIRE(deciding == (has(derivation_text(derivation, "", ""), "All four hold") ? 0 : 1));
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

TEST_CASE("dx and dy are A's number minus B's, whichever shape the predicate takes first") {
    const auto text = [](const Shape& a, const Shape& b) {
        return derivation_text(explain(a, b), "", "", Markup::text, /*with_exact=*/true);
    };
    CHECK(has(text(Point{1, 2}, Circle{4, 6, 1}), "dx = A.x - B.x = 1 - 4 = -3"));
    CHECK(has(text(Circle{4, 6, 1}, Point{1, 2}), "dx = A.x - B.x = 4 - 1 = 3"));
    CHECK(has(text(Rect{0, 0, 4, 4}, Circle{6, 2, 1}), "dx = Qx - B.x = 4 - 6 = -2"));
    CHECK(has(text(Segment{{0, 0}, {4, 0}}, Circle{7, 4, 1}), "dx = V.x - P.x = 4 - 7 = -3"));
}

TEST_CASE("a folded exact check is written once, and only when it is asked for") {
    int writings = 0;
    const Working working{{}, LazySteps([&] { return std::vector<Step>(++writings, Step{"Compare"}); })};
    CHECK(working_text(working, Markup::text).empty());
    CHECK(writings == 0);
    CHECK(has(working_text(working, Markup::text, /*with_exact=*/true), "1. Compare"));
    CHECK(working.exact_steps.written().size() == 1);
}
