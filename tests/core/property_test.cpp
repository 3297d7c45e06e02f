#include <gmpxx.h>

#include <array>

#include "geometry/measure.hpp"
#include "geometry/placement.hpp"
#include "numeric/ulp.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

constexpr int rounds = 6000;

struct RationalBox {
    std::array<mpq_class, 2> low, high;
    mpq_class radius;
};

RationalBox rational(const Shape& shape) {
    const Vec2 at = position(shape);
    RationalBox box{{at.x, at.y}, {at.x, at.y}, 0};
    if (const auto* rect = std::get_if<Rect>(&shape)) box.high = {box.low[0] + rect->w, box.low[1] + rect->h};
    if (const auto* circle = std::get_if<Circle>(&shape)) box.radius = circle->r;
    return box;
}

/// Another route to the verdict: where the origin lies in the Minkowski difference.
Verdict by_minkowski_difference(const Shape& a, const Shape& b) {
    const RationalBox first = rational(a);
    const RationalBox second = rational(b);
    mpq_class outside = 0;
    bool strictly_inside = true;
    for (const int axis : {0, 1}) {
        const mpq_class low = first.low[axis] - second.high[axis];
        const mpq_class high = first.high[axis] - second.low[axis];
        strictly_inside = strictly_inside && low < 0 && high > 0;
        if (low > 0) outside += low * low;
        if (high < 0) outside += high * high;
    }
    const mpq_class reach = (first.radius + second.radius) * (first.radius + second.radius);
    if (strictly_inside || outside < reach) return Verdict::overlapping;
    return outside == reach ? Verdict::touching : Verdict::separate;
}

double spacing(const Shape& a, const Shape& b) {
    const Bounds both = united(bounds(a), bounds(b));
    return ulp(std::max(length(both.min), length(both.max)));
}

}  // namespace

TEST_CASE("verdicts equal rational arithmetic at every scale, and an ulp either side of contact") {
    Dice dice(1);
    std::array<int, 3> seen{};
    for (int round = 0; round < rounds; ++round) {
        const auto pair = dice.awkward_pair();
        const Shape& b = pair.second;
        const Shape close = made_touching(pair.first, b);
        const Vec2 normal = contact(close, b).normal;
        for (const Shape& a :
             {pair.first, close, nudged_one_ulp(close, normal), nudged_one_ulp(close, normal * -1)}) {
            INFO(a, " and ", b);
            const Verdict expected = by_minkowski_difference(a, b);
            REQUIRE(verdict(a, b) == expected);
            ++seen.at(static_cast<std::size_t>(expected));
        }
    }
    for (const int count : seen) CHECK(count > rounds / 4);
}

TEST_CASE("swapping the shapes keeps the verdict and the distance, and turns the normal round") {
    Dice dice(2);
    for (int round = 0; round < rounds; ++round) {
        const auto pair = dice.awkward_pair();
        INFO(pair.first, " and ", pair.second);
        const Contact forth = contact(pair.first, pair.second);
        const Contact back = contact(pair.second, pair.first);
        REQUIRE(forth.verdict == back.verdict);
        REQUIRE(forth.distance == back.distance);
        const bool tie = forth.normal == back.normal && forth.normal.x * forth.normal.y == 0;
        REQUIRE((tie || forth.normal == back.normal * -1));
    }
}

TEST_CASE("moving both shapes by the same exact amount changes nothing") {
    Dice dice(3);
    for (int round = 0; round < rounds; ++round) {
        const Shape a = dice.shape(0.25);
        const Shape b = dice.shape(0.25);
        const Vec2 offset{dice.whole(-999, 999) * 0x1p30, dice.whole(-999, 999) * 0.125};
        const Contact here = contact(a, b);
        const Contact there = contact(translated(a, offset), translated(b, offset));
        REQUIRE(here.verdict == there.verdict);
        REQUIRE(here.distance == there.distance);
        REQUIRE(here.normal == there.normal);
    }
}

TEST_CASE("the distance has the verdict's sign, and the closest points lie on the outlines") {
    Dice dice(4);
    for (int round = 0; round < rounds; ++round) {
        const auto pair = dice.awkward_pair();
        INFO(pair.first, " and ", pair.second);
        const Contact found = contact(pair.first, pair.second);
        REQUIRE((found.distance > 0) == (found.verdict == Verdict::separate));
        REQUIRE((found.distance < 0) == (found.verdict == Verdict::overlapping));
        REQUIRE(length(found.normal) == doctest::Approx(1).epsilon(1e-15));

        const double allowed = 4 * spacing(pair.first, pair.second);
        REQUIRE(length(found.on_a - found.on_b - found.normal * found.distance) <= allowed);
        REQUIRE(std::abs(contact(Point{found.on_a.x, found.on_a.y}, pair.first).distance) <= allowed);
        REQUIRE(std::abs(contact(Point{found.on_b.x, found.on_b.y}, pair.second).distance) <= allowed);
    }
}

TEST_CASE("the push separates, and is no longer than rounding needs") {
    Dice dice(5);
    for (int round = 0; round < rounds; ++round) {
        const auto pair = dice.awkward_pair();
        INFO(pair.first, " and ", pair.second);
        const Vec2 push = push_out(pair.first, pair.second);
        REQUIRE(by_minkowski_difference(translated(pair.first, push), pair.second) != Verdict::overlapping);
        const double depth = std::max(-contact(pair.first, pair.second).distance, 0.0);
        REQUIRE(length(push) <= depth + 4 * spacing(pair.first, pair.second));
    }
}

TEST_CASE("no shorter push in any direction separates") {
    Dice dice(6);
    for (int round = 0; round < rounds; ++round) {
        const Shape a = dice.shape();
        const Shape b = dice.shape();
        if (!collides(a, b)) continue;
        const double angle = dice.whole(0, 15) * std::atan(1.0) / 2;
        const Vec2 shorter = Vec2{std::cos(angle), std::sin(angle)} * (0.999 * length(push_out(a, b)));
        REQUIRE(by_minkowski_difference(translated(a, shorter), b) == Verdict::overlapping);
    }
}

TEST_CASE("make touching ends in a touch or a hairline gap") {
    Dice dice(7);
    for (int round = 0; round < rounds; ++round) {
        const auto pair = dice.awkward_pair();
        INFO(pair.first, " and ", pair.second);
        const Shape moved = made_touching(pair.first, pair.second);
        const Contact found = contact(moved, pair.second);
        REQUIRE(found.verdict != Verdict::overlapping);
        REQUIRE((found.verdict == Verdict::touching || is_hairline(moved, pair.second, found)));
    }
}

TEST_CASE("bounds hold the whole shape") {
    Dice dice(8);
    for (int round = 0; round < rounds; ++round) {
        const Shape shape = dice.awkward_pair().first;
        const Bounds box = bounds(shape);
        const RationalBox exact = rational(shape);
        REQUIRE((box.min.x <= exact.low[0] - exact.radius && box.max.x >= exact.high[0] + exact.radius));
        REQUIRE((box.min.y <= exact.low[1] - exact.radius && box.max.y >= exact.high[1] + exact.radius));
    }
}
