#include <array>
#include <cmath>

#include "casts/set_brute_force.hpp"
#include "support/support.hpp"
#include "world/processor.hpp"

using namespace graze;

TEST_SUITE_BEGIN("world");

TEST_CASE("pairs, boxes and casts stay right where floats cannot hold the shapes") {
    struct Setting {
        double unit, offset;
    };
    Dice dice(21);
    for (const Setting setting : {Setting{1, 0}, {0.1, 1e5}, {1, 1e15}, {1e-60, 0}, {1e14, 0}}) {
        const auto vector = [&](int spread) {
            const int across = dice.whole(-spread, spread);
            return Vec2{1.0 * across, 1.0 * dice.whole(-spread, spread)} * setting.unit;
        };
        // Two islands, and a few shapes that are far larger than the rest.
        const auto any = [&] {
            const Vec2 place = vector(90);
            const Shape shape = dice.shape(setting.unit * (dice.whole(0, 40) == 0 ? 12 : 1));
            return translated(shape, place + Vec2{1, -1} * (setting.offset * dice.whole(0, 1)));
        };
        ShapesById shapes;
        for (ShapeId id = 0; id < 420; id += 1 + id % 7 / 6) shapes[id] = any();
        ContactSet set = set_of(shapes);
        CAPTURE(setting.unit);
        CAPTURE(setting.offset);
        REQUIRE(pairs_fault(set, shapes) == "");
        for (int step = 0; step < 900; ++step) {
            const auto id = static_cast<ShapeId>(dice.whole(0, 499));
            if (!set.contains(id)) {
                set.add(id, shapes[id] = any());
            } else if (step % 4 == 0) {
                set.remove(id);
                shapes.erase(id);
            } else {
                set.move(id, shapes[id] = step % 2 == 0 ? any() : translated(shapes[id], vector(2)));
            }
        }
        REQUIRE(pairs_fault(set, shapes) == "");
        for (int cast = 0; cast < 6; ++cast) {
            allow_avx2(cast % 2 == 1);
            const Shape shape = any();
            const Vec2 move = vector(100);
            REQUIRE(first_hit_fault(set, shapes, shape, cast < 2 ? Vec2{move.x, 0} : move) == "");
        }
    }
}

TEST_CASE("a long cast crosses a void, and finds its way through a pile") {
    ShapesById shapes;
    for (ShapeId id = 0; id < 300; ++id) {
        shapes[id] = Rect{1.0 * id, 5, 1, 1};
        shapes[300 + id] = Rect{1e6 - id % 2, -1, 2, 2};
    }
    const ContactSet set = set_of(shapes);
    for (const bool with_avx2 : {false, true}) {
        allow_avx2(with_avx2);
        const Hit hit = first_hit(set, Point{-1, 0}, {2e6, 0}).value_or(Hit{});
        CHECK(hit.id == 301);
        CHECK(hit.impact.time == 0.5);
        CHECK(
            first_hit(set, Point{-1, 0}, {2e6, 0}, [](ShapeId id) { return id == 598; }).value_or(Hit{}).id ==
            598);
    }
}

TEST_CASE("a shape with very many contacts keeps them right as they come and go") {
    ShapesById shapes{{0, Rect{0, 0, 9000, 10}}};
    for (ShapeId id = 1; id < 2300; ++id) shapes[id] = Point{3.0 * id, 5};
    ContactSet set = set_of(shapes);
    Dice dice(22);
    const auto expected = [&] {
        std::vector<Pair> pairs;
        for (ShapeId id = 1; id < shapes.size(); ++id) {
            const double depth = std::get<Point>(shapes[id]).y;
            if (depth < 20) pairs.push_back({0, id, depth == 0 ? Verdict::touching : Verdict::overlapping});
        }
        return pairs;
    };
    for (const int chance_to_stay : {9, 1, 10}) {
        for (int step = 0; step < 3000; ++step) {
            const auto id = static_cast<ShapeId>(dice.whole(1, 2299));
            set.move(id, shapes[id] =
                             Point{3.0 * id, dice.whole(1, 10) <= chance_to_stay ? 5.0 * (step % 2) : 20});
        }
        REQUIRE(set.pairs() == expected());
    }
    set.remove(0);
    CHECK(set.pair_count() == 0);
    CHECK(set.links(5).empty());
}

TEST_SUITE_END();
