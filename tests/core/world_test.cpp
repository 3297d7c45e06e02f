#include <graze/world.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "support/support.hpp"
#include "world/all_pairs.hpp"

using namespace graze;

namespace {

using Shapes = std::map<ShapeId, Shape>;

std::vector<Pair> brute_force(const Shapes& shapes) {
    std::vector<Pair> pairs;
    for (const auto& [a, first] : shapes) {
        for (const auto& [b, second] : shapes) {
            if (a < b && meets(first, second)) pairs.push_back({a, b, verdict(first, second)});
        }
    }
    return pairs;
}

std::optional<ShapeId> brute_nearest(const Shapes& shapes, ShapeId id) {
    std::optional<ShapeId> best;
    double least = HUGE_VAL;
    for (const auto& [other, shape] : shapes) {
        const double distance = contact(shapes.at(id), shape).distance;
        if (other == id || distance >= least) continue;
        least = distance;
        best = other;
    }
    return best;
}

/// Adds, moves or removes one shape in both.
void random_edit(Dice& dice, World& world, Shapes& shapes, const Shape& shape) {
    const auto id = static_cast<ShapeId>(dice.whole(0, 39)) * 100'000'007U;
    if (!shapes.contains(id)) {
        world.add(id, shapes[id] = shape);
    } else if (dice.whole(0, 3) == 0) {
        world.remove(id);
        shapes.erase(id);
    } else {
        world.move(id, shapes[id] = shape);
    }
}

}  // namespace

TEST_CASE("the contact set equals brute force after every edit") {
    for (const double unit : {1.0, 0.1, 5e-324, 1e15}) {
        Dice dice(11);
        World world;
        Shapes shapes;
        for (int edit = 0; edit < 300; ++edit) {
            random_edit(dice, world, shapes, dice.shape(unit, 0, 20));
            REQUIRE(world.pairs() == brute_force(shapes));
            REQUIRE(world.pair_count() == world.pairs().size());
            if (shapes.empty()) continue;
            REQUIRE(world.nearest(shapes.begin()->first) == brute_nearest(shapes, shapes.begin()->first));
        }
    }
}

TEST_CASE(
    "shapes with a few contacts and shapes with hundreds keep them right, as the world fills and empties") {
    Dice dice(14);
    World world;
    Shapes shapes;
    std::size_t most_contacts = 0;
    for (int edit = 0; edit < 9000; ++edit) {
        const auto id = static_cast<ShapeId>(edit < 8500 ? dice.whole(0, 499) : edit - 8500);
        const double size = id % 25 == 0 ? dice.whole(10, 200) : dice.whole(0, 12);
        Shape shape = Rect{dice.whole(0, 150) - size / 2, dice.whole(0, 150) - size / 2, size, size};
        if (shapes.contains(id) && edit % 2 == 0)
            shape = translated(shapes[id], {1.0 * dice.whole(-2, 2), 1});
        if (!shapes.contains(id)) {
            world.add(id, shapes[id] = shape);
        } else if (edit >= 8500 || edit % 7 == 0) {
            world.remove(id);
            shapes.erase(id);
        } else {
            world.move(id, shapes[id] = shape);
            most_contacts = std::max(most_contacts, world.pairs_of(id).size());
        }
        if (edit % 500 == 499) REQUIRE(world.pairs() == brute_force(shapes));
    }
    CHECK(most_contacts > 300);
}

TEST_CASE("under a pair limit the world keeps true pairs, and all of them once there is room") {
    constexpr std::size_t limit = 60;
    Dice dice(12);
    World world(limit);
    Shapes shapes;
    int times_full = 0;
    for (int edit = 0; edit < 800; ++edit) {
        random_edit(dice, world, shapes, dice.shape(1, 0, edit / 100 % 2 == 0 ? 5 : 30));
        const std::vector<Pair> all = brute_force(shapes);
        REQUIRE(std::ranges::includes(all, world.pairs()));
        REQUIRE(world.pair_count() == std::min(all.size(), limit));
        if (all.size() != limit) REQUIRE(world.has_all_pairs() == (all.size() < limit));
        times_full += world.has_all_pairs() ? 0 : 1;
    }
    CHECK(times_full > 50);
}

TEST_CASE("all pairs from scratch equal brute force, however the shapes lie") {
    Dice dice(13);
    const std::array<std::function<Shape(ShapeId)>, 8> layouts{
        [&](ShapeId) { return dice.shape(1, 0, 6); },
        [&](ShapeId) { return dice.shape(0.1, 0, 40); },
        [&](ShapeId) { return dice.any_shape(1, 60); },
        [&](ShapeId) { return dice.shape(1, 1e15, 40); },
        [&](ShapeId) { return dice.shape(5e-324, 0, 40); },
        [&](ShapeId id) { return dice.shape(1, id % 2 == 0 ? -1e6 : 1e6, 30); },
        [&](ShapeId id) {
            return id % 20 == 0 ? Rect{0.5 * id, -1e9, 1, 1e18} : translated(dice.shape(), {0, 2.0 * id});
        },
        [&](ShapeId) {
            return Point{1.0 * dice.whole(0, 9), 1.0 * dice.whole(-30, 30)};
        }};
    for (const auto& layout : layouts) {
        Shapes shapes;
        std::vector<Shape> list;
        list.reserve(400);
        for (ShapeId id = 0; id < 400; ++id) list.push_back(shapes[id] = layout(id));
        std::vector<Pair> found;
        find_all_pairs(list, [&](std::span<const Pair> batch) {
            found.insert(found.end(), batch.begin(), batch.end());
            return true;
        });
        std::sort(found.begin(), found.end());
        CHECK(found == brute_force(shapes));
        CHECK(found.size() > 50);
    }
}

TEST_CASE("misuse throws and changes nothing") {
    World world;
    world.add(1, Rect{0, 0, 2, 2});
    world.add(2, Point{2, 1});
    CHECK_THROWS_AS(world.add(1, Point{}), std::invalid_argument);
    CHECK_THROWS_AS(world.move(1, Circle{0, 0, -1}), std::invalid_argument);
    CHECK_THROWS_AS(world.remove(3), std::invalid_argument);
    CHECK(world.pairs_of(2) == std::vector<Pair>{{2, 1, Verdict::touching}});
    CHECK(world.query({{-1, -1}, {0, 0}}) == std::vector<ShapeId>{1});
}

TEST_CASE("a query may be infinite, and one with a NaN finds nothing") {
    const Bounds everywhere{{-HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, HUGE_VAL}};
    World world;
    std::vector<ShapeId> ids;
    for (ShapeId id = 0; id < 20; ++id) {
        CHECK(world.query(everywhere) == ids);
        world.add(ids.emplace_back(id), Point{1.0 * id, 0});
    }
    CHECK(world.query({{std::nan(""), -1}, {99, 1}}).empty());
}

TEST_CASE("the helpers that do not throw survive a shape that is not valid") {
    const std::array<Shape, 6> shapes{Polygon{},
                                      Polyline{},
                                      Polygon{{{1, 1}}},
                                      Polygon{{{0, 0}, {HUGE_VAL, 1}, {1, std::nan("")}, {4, 4}}},
                                      RotatedRect{0, 0, 1, 1, std::nan("")},
                                      Ellipse{0, 0, 1, -2, HUGE_VAL}};
    for (const Shape& shape : shapes) {
        static_cast<void>(bounds(shape));
        static_cast<void>(self_crossing(shape));
        CHECK_FALSE(is_valid(translated(shape, {1, 1})));
    }
}
