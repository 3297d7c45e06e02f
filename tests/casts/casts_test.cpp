#include <graze/world.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "casts/brute_force.hpp"
#include "motion/path.hpp"
#include "support/support.hpp"
#include "world/all_pairs.hpp"
#include "world/processor.hpp"

using namespace graze;

namespace {

std::vector<ShapeId> ids_of(const std::vector<Hit>& hits) {
    std::vector<ShapeId> ids;
    ids.reserve(hits.size());
    for (const Hit& hit : hits) ids.push_back(hit.id);
    return ids;
}

World world_of(const std::vector<Shape>& shapes) {
    World world(0);
    for (auto id = static_cast<ShapeId>(shapes.size()); id-- > 0;) world.add(id, shapes[id]);
    return world;
}

constexpr Hit no_hit{999};

}  // namespace

TEST_SUITE_BEGIN("world");

TEST_CASE("a ray stops at the nearest shape, with the time, place and normal") {
    const World world = world_of({Rect{50, -5, 10, 10}, Circle{25, 3, 5}, Segment{{80, -1}, {80, 1}}});
    const Hit hit = world.cast_ray({0, 0}, {100, 0}).value_or(no_hit);
    CHECK(hit.id == 1);
    CHECK(hit.impact.time == 0.21);
    CHECK(hit.impact.point == Vec2{21, 0});
    CHECK(hit.impact.normal.x == doctest::Approx(-0.8));
    CHECK(ids_of(world.cast_ray_all({0, 0}, {100, 0})) == std::vector<ShapeId>{1, 0, 2});
    CHECK(world.cast_ray({0, 0}, {100, 0}, [](ShapeId id) { return id != 1; }).value_or(no_hit).id == 0);
    CHECK(!world.cast_ray({0, 0}, {std::nextafter(21.0, 0.0), 0}));
    CHECK(world.cast_ray({0, 0}, {21, 0}).value_or(no_hit).impact.time == 1);
    CHECK(!World().cast_ray({0, 0}, {1, 0}));
    CHECK_THROWS_AS((void)world.cast_ray({0, 0}, {NAN, 0}), std::invalid_argument);
    CHECK_THROWS_AS((void)world.cast_shape(Rect{0, 0, -1, 1}, {1, 0}), std::invalid_argument);
}

TEST_CASE("a box slides over a floor's seams, and a ray does not slip along one") {
    const World world = world_of({Rect{0, 16, 16, 16}, Rect{16, 16, 16, 16}, Rect{32, 0, 16, 32}});
    CHECK(world.cast_shape(Rect{0, 8, 8, 8}, {48, 0}).value_or(no_hit).id == 2);
    CHECK(world.cast_shape(Rect{0, 8, 8, 8}, {48, 0}, {}, HitOn::contact).value_or(no_hit).id == 0);
    CHECK(ids_of(world.cast_ray_all({16, 0}, {0, 64})) == std::vector<ShapeId>{0, 1});
    CHECK(!world.cast_ray({16, 0}, {0, 64}, {}, HitOn::block));
}

TEST_CASE("hits whose times round to one double still come in their true order") {
    // From 1e17 away, doubles are 16 apart.
    const Vec2 from{-1e17, 0};
    const Vec2 move{2e17, 0};
    const World world = world_of({Rect{3, -1, 1, 2}, Circle{5, 3, 5}, Polyline{{{2, -1}, {2, 1}, {9, 9}}},
                                  Rect{1, -1, 1, 2}, Circle{0, 1, std::sqrt(2.0)}, Rect{-1, -1, 1, 2}});
    // The double nearest √2 is above it, so that circle starts a hair before -1. The other starts at 1
    // exactly.
    CHECK(ids_of(world.cast_ray_all(from, move)) == std::vector<ShapeId>{4, 5, 1, 3, 2, 0});
    CHECK(world.cast_ray(from, move).value_or(no_hit).id == 4);
}

TEST_CASE("casts and overlaps agree with a sweep against every shape") {
    Dice dice(14);
    for (int round = 0; round < 300; ++round) {
        allow_avx2(round % 2 == 0);
        const double unit = std::array{1.0, 1.0, 0.1, 1e-200, 1e15}.at(round % 5);
        const bool is_plain = round % 3 != 0;
        const auto any = [&] { return is_plain ? dice.shape(unit) : dice.any_shape(unit); };
        std::vector<Shape> shapes(is_plain ? 20 : 6);
        for (Shape& shape : shapes) {
            const Vec2 shift{unit * dice.whole(-8, 8), 0};
            shape = translated(any(), shift);
            if (self_crossing(shape)) shape = Point{};
        }
        const World world = world_of(shapes);
        for (int cast = 0; cast < 3; ++cast) {
            const Shape shape = any();
            const double stride = unit * dice.whole(1, 5);
            const Vec2 move = Vec2{1.0 * dice.whole(-3, 3), 1.0 * dice.whole(-3, 3)} * stride;
            CAPTURE(round);
            CAPTURE(shape);
            CAPTURE(move);
            REQUIRE(cast_fault(world, shapes, shape, move) == "");
        }
    }
    allow_avx2(true);
}

TEST_CASE("a first hit is found in a deep tree that has been moved about") {
    Dice dice(15);
    std::vector<Shape> shapes(1500);
    const auto any = [&] {
        const Vec2 place{dice.real(0, 400), dice.real(0, 400)};
        return translated(dice.shape(), place);
    };
    std::ranges::generate(shapes, any);
    World world = world_of(shapes);
    for (ShapeId id = 0; id < shapes.size(); id += 2) world.move(id, shapes[id] = any());
    for (int cast = 0; cast < 12; ++cast) {
        allow_avx2(cast % 2 == 1);
        CHECK(cast_fault(world, shapes, any(), {dice.real(-300, 300), dice.real(-300, 300)}) == "");
    }
}

TEST_CASE("all pairs are the same with and without AVX2") {
    Dice dice(16);
    for (const double unit : {1.0, 0.1}) {
        std::vector<Shape> shapes(900);
        for (Shape& shape : shapes) {
            const Vec2 place{1.0 * dice.whole(-60, 60), 1.0 * dice.whole(-90, 90)};
            shape = translated(dice.whole(0, 9) == 0 ? dice.any_shape(unit) : dice.shape(unit), place * unit);
            if (self_crossing(shape)) shape = Point{};
        }
        std::vector<Pair> expected;
        for (ShapeId a = 0; a < shapes.size(); ++a) {
            for (ShapeId b = a + 1; b < shapes.size(); ++b) {
                if (boxes_meet(bounds(shapes[a]), bounds(shapes[b])) && meets(shapes[a], shapes[b]))
                    expected.push_back({a, b, verdict(shapes[a], shapes[b])});
            }
        }
        for (const bool with_avx2 : {false, true}) {
            allow_avx2(with_avx2);
            std::vector<Pair> found;
            find_all_pairs(shapes, [&](std::span<const Pair> batch) {
                found.insert(found.end(), batch.begin(), batch.end());
                return true;
            });
            std::sort(found.begin(), found.end());
            CHECK(found == expected);
        }
        World world;
        for (ShapeId id = 0; id < shapes.size(); ++id) world.add(id, shapes[id]);
        CHECK(world.pairs() == expected);
    }
}

TEST_CASE("a polygon's index follows it when it is moved, replaced and removed") {
    World world;
    const Polygon wedge{{{0, 0}, {10, 0}, {0, 10}}};
    world.add(7, wedge);
    world.move(7, translated(wedge, {100, 0}));
    CHECK(world.overlaps(Point{1, 1}).empty());
    CHECK(world.overlaps(Point{101, 1}) == std::vector<Overlap>{{7, Verdict::overlapping}});
    world.move(7, Segment{{100, 10}, {110, 0}});
    CHECK(world.overlaps(Point{101, 1}).empty());
    world.remove(7);
    world.add(8, Polyline{{{0, 0}, {4, 4}, {8, 0}}});
    CHECK(world.overlaps(Point{6, 2}) == std::vector<Overlap>{{8, Verdict::touching}});
}

TEST_SUITE_END();

TEST_CASE("two moving shapes meet where both have got to") {
    const Impact met = sweep(Circle{0, 0, 1}, {8, 0}, Rect{7, -1, 2, 2}, {-4, 0}).block.value_or(Impact{});
    CHECK(met.time == 0.5);
    CHECK(met.point == Vec2{5, 0});
    CHECK(met.normal == Vec2{-1, 0});
    CHECK(!sweep(Circle{0, 0, 1}, {8, 3}, Rect{7, -1, 2, 2}, {8, 3}).contact);
    // In doubles, 1 - 1e-30 is 1, which would close the gap.
    CHECK(sweep(Point{0, 0}, {1, 0}, Rect{1, -1, 2, 2}, {0, 0}).contact.has_value());
    CHECK(!sweep(Point{0, 0}, {1, 0}, Rect{1, -1, 2, 2}, {1e-30, 0}).contact);
}

TEST_CASE("a wall is found behind more floor tiles than are listed") {
    ContactSet set;
    for (ShapeId id = 0; id < 300; ++id) set.add(id, Rect{1.0 * id, 0, 1, 1});
    set.add(300, Rect{290, -5, 1, 5});
    const std::vector<Encounter> met = encounters(
        Rect{0, -1, 1, 1}, {299, 0}, set, [](ShapeId) { return true; }, 64);
    CHECK(met.size() == 65);
    REQUIRE(first_blocker(met) != nullptr);
    CHECK(first_blocker(met)->id == 300);
}
