#include <cmath>
#include <limits>
#include <stdexcept>

#include "geometry/measure.hpp"
#include "geometry/placement.hpp"
#include "support/support.hpp"

using namespace graze;

TEST_CASE("the classic tests are strict") {
    const Rect box{0, 0, 4, 2};
    CHECK(point_in_rect({1, 1}, box));
    CHECK_FALSE(point_in_rect({4, 1}, box));
    CHECK_FALSE(point_in_rect({1, 5}, box));
    CHECK(rects_overlap(box, box));
    CHECK(rects_overlap(box, {1, -5, 1, 20}));
    CHECK_FALSE(rects_overlap(box, {4, 0, 1, 1}));
    CHECK(point_in_circle({3, 3}, {0, 0, 5}));
    CHECK_FALSE(point_in_circle({3, 4}, {0, 0, 5}));
    CHECK(circles_overlap({0, 0, 3}, {3, 4, 3}));
    CHECK_FALSE(circles_overlap({0, 0, 2}, {3, 4, 3}));
    CHECK(meets(Circle{0, 0, 2}, Circle{3, 4, 3}));
}

TEST_CASE("one ulp of radius ends a tangency, though the sum rounds back in doubles") {
    const auto with_radius = [](double r) { return verdict(Circle{0, 0, 2}, Circle{3, 4, r}); };
    CHECK(with_radius(3) == Verdict::touching);
    CHECK(with_radius(std::nextafter(3.0, 0.0)) == Verdict::separate);
    CHECK(with_radius(std::nextafter(3.0, 4.0)) == Verdict::overlapping);
}

TEST_CASE("a far edge is not rounded") {
    CHECK(verdict(Rect{1e18, 0, 1e-300, 2}, Point{1e18, 1}) == Verdict::touching);
    CHECK(verdict(Rect{1, 0, 1e-300, 2}, Rect{0, 0, 2, 2}) == Verdict::overlapping);
    // 0.1 + 0.2 is 2^-55 short of the double that it rounds to.
    CHECK(contact(Rect{0.1, 0, 0.2, 1}, Rect{0.1 + 0.2, 0, 1, 1}).distance == 0x1p-55);
}

TEST_CASE("shapes without area overlap only by crossing") {
    const Rect level{0, 0, 4, 0};
    CHECK(verdict(level, Rect{2, -1, 0, 2}) == Verdict::overlapping);
    CHECK(verdict(level, Rect{2, 0, 0, 2}) == Verdict::touching);
    CHECK(verdict(level, Rect{1, 0, 9, 0}) == Verdict::touching);
    CHECK(verdict(level, Circle{2, 0, 0}) == Verdict::touching);
    CHECK(verdict(Point{1, 1}, Circle{1, 1, 0}) == Verdict::touching);
    CHECK(verdict(Rect{0, 0, 4, 4}, Circle{2, 2, 0}) == Verdict::overlapping);
}

TEST_CASE("a circle over a corner, worked by hand") {
    const Circle ball{184, -32, 50};
    const Rect crate{0, 0, 160, 96};
    const Contact found = contact(ball, crate);
    CHECK(found.distance == -10);
    CHECK(found.normal == Vec2{0.6, -0.8});
    CHECK(found.on_a == Vec2{154, 8});
    CHECK(found.on_b == Vec2{160, 0});
    CHECK(push_out(ball, crate) == Vec2{6, -8});
    CHECK(made_touching(ball, crate) == Shape{Circle{190, -40, 50}});
}

TEST_CASE("equally good normals are chosen as documented") {
    CHECK(contact(Circle{1, 1, 2}, Circle{1, 1, 3}).normal == Vec2{1, 0});
    CHECK(contact(Rect{0, 0, 2, 2}, Rect{0, 0, 2, 2}).normal == Vec2{1, 0});
    CHECK(contact(Rect{0, 0, 4, 2}, Rect{0, 0, 4, 2}).normal == Vec2{0, 1});
    CHECK(contact(Rect{0, 0, 1, 1}, Rect{1, 1, 1, 1}).normal == Vec2{-1, 0});
}

TEST_CASE("a gap too small for a double keeps its sign") {
    const Contact found = contact(Point{1, 1e-200}, Circle{0, 0, 1});
    CHECK(found.verdict == Verdict::separate);
    CHECK(found.distance > 0);
}

TEST_CASE("invalid shapes are refused") {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    for (const Shape& bad : {Shape{Point{nan, 0}}, Shape{Point{0, 2e18}}, Shape{Rect{0, 0, -1, 1}},
                             Shape{Rect{0, 0, 1, nan}}, Shape{Circle{0, 0, HUGE_VAL}}}) {
        CHECK_FALSE(is_valid(bad));
        CHECK_THROWS_AS((void)verdict(bad, Point{}), std::invalid_argument);
        CHECK_THROWS_AS((void)contact(Point{}, bad), std::invalid_argument);
    }
    CHECK(is_valid(Rect{-1e18, 1e18, 1e18, 0}));
}

TEST_CASE("a hairline is judged by the edges that face each other") {
    const auto hairline = [](const Shape& a, const Shape& b) { return is_hairline(a, b, contact(a, b)); };
    CHECK(hairline(Rect{0.1, 0, 0.2, 1}, Rect{0.3, 0, 1, 1}));
    CHECK_FALSE(hairline(Rect{0, 0, 1, 1}, Rect{1, 0, 1, 1}));
    CHECK_FALSE(hairline(Point{-100, 5}, Rect{0, 0, 1e18, 10}));
    CHECK_FALSE(hairline(Rect{0, 0, 1e15, 10}, Point{0.25, 5}));
    CHECK_FALSE(hairline(Rect{0, 0, 1e12, 1}, Rect{0, 1.00001, 1, 1}));
}

TEST_CASE("a circle slides to a Pythagorean place, to touch exactly") {
    CHECK(made_touching(Circle{3.2, 4.1, 2}, Circle{0, 0, 3}, 0.5) == Shape{Circle{3, 4, 2}});
    CHECK(made_touching(Circle{-7.4, 10.2, 12.5}, Rect{0, -9, 5, 9}, 0.5) == Shape{Circle{-7.5, 10, 12.5}});
}

TEST_CASE("making touching twice is the same as once") {
    const Rect crate{0, 0, 160, 96};
    const Shape once = made_touching(Circle{200, -32, 50}, crate);
    CHECK(made_touching(once, crate) == once);
}

TEST_CASE("moving along one axis finds the touch, or says that there is none") {
    const Circle fixed{0, 0, 3};
    CHECK(made_touching_along(Circle{9, 4, 2}, fixed, Axis::x, 10) == Shape{Circle{3, 4, 2}});
    CHECK_FALSE(made_touching_along(Circle{9, 4, 2}, fixed, Axis::x, 5));
    CHECK_FALSE(made_touching_along(Circle{9, 6, 2}, fixed, Axis::x, 100));
}
