#include <graze/sweep.hpp>

#include <cmath>
#include <numbers>

#include "explain/derivation.hpp"
#include "formats/shape_json.hpp"
#include "geometry/placement.hpp"
#include "geometry/prepared_shape.hpp"
#include "lint/lint.hpp"
#include "motion/frames.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

/// Hills in hundredths, closed at the height `base`.
Polygon hills(int count, double lift, double base) {
    Polygon polygon;
    for (int index = 0; index < count; ++index)
        polygon.points.push_back({10.0 * index, std::round(1e4 * std::sin(0.06 * index) + 100 * lift) / 100});
    polygon.points.insert(polygon.points.end(), {{10.0 * (count - 1), base}, {0, base}});
    return polygon;
}

/// Teeth 2 wide and 4 apart, which point the way of `tip`.
Polygon comb_of(int teeth, double root, double tip) {
    Polygon polygon;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double x = 4.0 * tooth;
        polygon.points.insert(polygon.points.end(), {{x, root}, {x, tip}, {x + 2, tip}, {x + 2, root}});
    }
    const double back = root + (root < tip ? -20 : 20);
    polygon.points.insert(polygon.points.end(), {{4.0 * teeth - 2, back}, {0, back}});
    return polygon;
}

Polygon star_of(Dice& dice, int count, double least_radius) {
    Polygon polygon;
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * index / count;
        polygon.points.push_back(Vec2{std::cos(angle), std::sin(angle)} * dice.real(least_radius, 100));
    }
    return polygon;
}

void check_depth(const Shape& a, const Shape& b, double depth) {
    const Contact found = contact(a, b);
    CHECK(!found.depth_is_bound);
    CHECK(-found.distance == doctest::Approx(depth).epsilon(1e-9));
    const Vec2 push = push_out(a, b);
    CHECK(length(push) == doctest::Approx(depth).epsilon(1e-8));
    CHECK(!collides(translated(a, push), b));
}

}  // namespace

TEST_CASE("layers of terrain that are sunk 2 into each other have a depth of 2") {
    for (const int count : {201, 2000}) {
        const Shape upper = hills(count, 2, -300);
        const Shape lower = hills(count, 0, 300);
        check_depth(upper, lower, 2);
        CHECK(contact(upper, lower).normal.y == doctest::Approx(-1));
        const Contact after = contact(made_touching(upper, lower, 0), lower);
        CHECK(after.verdict != Verdict::overlapping);
        CHECK(after.distance < 1e-6);
    }
}

TEST_CASE("long combs have the depths that their teeth give") {
    check_depth(comb_of(500, -10, 3), Rect{-50, 0, 3000, 50}, 3);
    // Tip on tip by 0.5, and 1 deep: it is shorter to slip sideways into the gaps, which fit exactly.
    check_depth(translated(comb_of(250, -10, 1), {1.5, 0}), comb_of(250, 10, 0), 0.5);
    check_depth(comb_of(250, -10, 1), comb_of(250, 10, 0), 1);
}

TEST_CASE("a small shape on a long one gets the answer of the stretch that it is on") {
    const Polygon ground = hills(4000, 0, 300);
    const Polyline line{{ground.points.begin(), ground.points.end() - 2}};
    Dice dice(3);
    for (int round = 0; round < 40; ++round) {
        const auto middle = ground.points.begin() + dice.whole(20, 3900);
        const Shape shape = translated(dice.any_shape(2), *middle);
        if (self_crossing(shape)) continue;
        Polygon stretch{{middle - 12, middle + 12}};
        const Contact on_line = measure(line, shape).contact;
        CHECK(on_line.distance == doctest::Approx(measure(Polyline{stretch.points}, shape).contact.distance));
        stretch.points.insert(stretch.points.end(), {{middle[11].x, 300}, {middle[-12].x, 300}});
        CHECK(measure(shape, ground).contact.distance ==
              doctest::Approx(measure(shape, stretch).contact.distance));
    }
    Polygon disc;
    for (int side = 0; side < 4000; ++side) disc.points.push_back((heading(side * 0.09) * 1000).rounded());
    check_depth(Rect{997, -2, 8, 4}, disc, 3);
    CHECK(verdict(disc, Rect{1000, -2, 8, 4}) == Verdict::touching);
    CHECK(verdict(disc, Rect{0, 0, 8, 4}) == Verdict::overlapping);
}

TEST_CASE("no move shorter than the push frees a jagged shape") {
    Dice dice(4);
    for (int round = 0; round < 24; ++round) {
        const Polygon star = star_of(dice, dice.whole(20, 150), round % 2 == 0 ? 40 : 85);
        const Polygon other = star_of(dice, dice.whole(20, 150), 60);
        Shape b = other;
        if (round % 4 == 1) b = Polyline{other.points};
        if (round % 4 == 2) b = Capsule{{0, 0}, {40, 30}, 25};
        const Shape a = round == 0 ? b : translated(star, {dice.real(-150, 150), dice.real(-100, 100)});
        const Contact found = contact(a, b);
        if (found.verdict != Verdict::overlapping) continue;
        CAPTURE(round);
        CHECK(!found.depth_is_bound);
        CHECK(!collides(translated(a, push_out(a, b)), b));
        const PreparedShape still(b);
        for (int probe = 0; probe < 240; ++probe) {
            const double part = probe < 180 ? 0.9999 : dice.real(0.7, 0.9999);
            const Shape moved = translated(a, heading(2.0 * probe).rounded() * (-found.distance * part));
            REQUIRE(unchecked_verdict(moved, still) == Verdict::overlapping);
        }
    }
}

TEST_CASE("a depth that is only a bound says so, and still frees the shape") {
    Dice dice(5);
    const Shape a = star_of(dice, 1500, 5);
    const Shape b = star_of(dice, 1500, 5);
    const Contact found = contact(a, b);
    REQUIRE(found.depth_is_bound);
    CHECK(!collides(translated(a, found.normal * (-found.distance * (1 + 1e-12))), b));
    CHECK(distance_text(found).starts_with("depth at most "));
    CHECK(has(contact_members(found), R"("depth_is_bound":true)"));
    Scene scene;
    for (const Shape& shape : {a, b}) scene.add({shape});
    CHECK(has(lint(scene, {}, /*with_fixes=*/false).at(0).message, "sunk at most"));
    const Contact after = contact(made_touching(a, b), b);
    CHECK(after.verdict != Verdict::overlapping);
    CHECK(after.distance < 1e-9);
}

TEST_CASE("of impacts whose times round to one double, a sweep gives the first") {
    // Its side meets the wall's at 1 / 3, and its corner passes the wall's corner 1e-17 later.
    const Impact first = sweep(Rect{0, -2, 1, 1}, {3, 3}, Rect{2, -1e-17, 1, 5}).block.value_or(Impact{});
    CHECK(first.normal == Vec2{-1, 0});
}

TEST_CASE("a long comb is stopped by its first tooth") {
    const Shape comb = comb_of(250, -10, 5);
    const Sweep swept = sweep(translated(comb, {-1098, 0}), {4000, 0}, comb_of(250, 10, 0));
    CHECK(swept.block.value_or(Impact{}).time == 0.025);
}

TEST_CASE("a long comb comes out of another where its teeth or its end do") {
    const std::vector<Shape> wall{comb_of(250, 10, 0)};
    // A comb of thin teeth meets the first tooth after 100, and is past it after 103.
    Polygon thin = comb_of(250, -10, 5);
    for (Vec2& point : thin.points) point.x += std::fmod(point.x, 4) == 0 ? -1097 : -1098;
    CHECK(check_frames(thin, {4000, 0}, wall, 0.025, 0.1).leaves.value_or(0) ==
          doctest::Approx(103 / 4000.0));
    // Teeth as wide as the gaps are clear for no time at all.
    const Shape wide = translated(comb_of(250, -10, 5), {-1098, 0});
    CHECK(check_frames(wide, {4000, 0}, wall, 0.025, 0.1).leaves.value_or(0) ==
          doctest::Approx(2096 / 4000.0));
    // These teeth cut into the other's back, so it is out only when its own tail is.
    const Shape deep = translated(comb_of(250, -10, 15), {-1098, 0});
    CHECK(check_frames(deep, {4000, 0}, wall, 0.025, 0.1).leaves.value_or(0) ==
          doctest::Approx(2096 / 4000.0));
}
