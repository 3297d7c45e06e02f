#include "geometry/round_shape.hpp"
#include "geometry/shape_tools.hpp"
#include "motion/frames.hpp"
#include "motion/walker.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

Impact first_contact(const Shape& a, Vec2 move, const Shape& b) {
    return sweep(a, move, b).contact.value_or(Impact{-1});
}

struct Walk {
    Bounds end;
    int snags = 0;
};

Walk walk_right(const Shape& shape, const ContactSet& level, bool naive) {
    Walker walker(shape, 16);
    Walk result;
    for (int frame = 0; frame < 240; ++frame) {
        for (const Bump& bump : walker.step({{1, 0}, true, naive}, level, [](ShapeId) { return true; }))
            result.snags += bump.is_snag ? 1 : 0;
        for (const ShapeId id : level.query(bounds(walker.shape())))
            CHECK(!collides(walker.shape(), level.shape(id)));
    }
    result.end = bounds(walker.shape());
    return result;
}

}  // namespace

TEST_CASE("a box sliding along a floor touches the next tile's corner and is not stopped") {
    const Sweep found = sweep(Rect{0, 0, 12, 16}, {10, 0}, Rect{16, 16, 16, 16});
    const Impact impact = found.contact.value_or(Impact{});
    CHECK(impact.time == 0.4);
    CHECK(impact.effect == Effect::slides);
    CHECK(impact.normal == Vec2{0, -1});
    CHECK(impact.point == Vec2{16, 16});
    CHECK(!found.block);
    // A tile one ulp higher is a wall.
    CHECK(first_contact(Rect{0, 0, 12, 16}, {10, 0}, Rect{16, std::nextafter(16.0, 0.0), 16, 16}).effect ==
          Effect::blocks);
}

TEST_CASE("a contact blocks, slides or leaves") {
    const Rect floor{-50, 0, 100, 10};
    for (const Shape& resting : {Shape(Circle{0, -2, 2}), Shape(Rect{0, -2, 2, 2}), Shape(Point{0, 0})}) {
        CHECK(first_contact(resting, {3, 1}, floor).effect == Effect::blocks);
        CHECK(first_contact(resting, {3, 0}, floor).effect == Effect::slides);
        CHECK(first_contact(resting, {3, -1}, floor).effect == Effect::leaves);
    }
    CHECK(first_contact(Rect{0, 0, 4, 4}, {8, 0}, Rect{6, 0, 4, 4}).normal == Vec2{-1, 0});
    CHECK(first_contact(Rect{0, 0, 4, 4}, {8, 0}, Rect{6, 0, 4, 4}).effect == Effect::blocks);

    const Sweep along_step =
        sweep(Rect{0, -2, 2, 2}, {10, 0}, Polygon{{{0, 0}, {7, 0}, {7, -5}, {9, -5}, {9, 3}, {0, 3}}});
    CHECK(along_step.contact.value_or(Impact{}).effect == Effect::slides);
    CHECK(along_step.block.value_or(Impact{}).time == 0.5);
}

TEST_CASE("a line blocks a point or another line, also at a joint, and not at its very end") {
    const Polyline wall{{{2, -1}, {2, 0}, {2, 1}}};
    for (const Shape& thin : {Shape(Point{0, 0.5}), Shape(Point{0, 0}), Shape(Segment{{-1, 0}, {0, 0}}),
                              Shape(Segment{{0, -5}, {0, 5}})}) {
        const Impact impact = sweep(thin, {4, 0}, wall).block.value_or(Impact{});
        CHECK(impact.time == 0.5);
        CHECK(impact.normal == Vec2{-1, 0});
        CHECK(sweep(wall, {-4, 0}, thin).block.value_or(Impact{}).normal == Vec2{1, 0});
    }
    CHECK(!sweep(Point{0, 1}, {4, 0}, wall).block);
}

TEST_CASE("a graze is exact to the last ulp") {
    const auto passing_at = [](double y) { return sweep(Circle{-10, y, 2}, {20, 0}, Circle{0, 0, 3}); };
    CHECK(passing_at(5).contact.value_or(Impact{}).time == 0.5);
    CHECK(!passing_at(5).block);
    CHECK(!passing_at(std::nextafter(5.0, 6.0)).contact);
    CHECK(passing_at(std::nextafter(5.0, 4.0)).block);
}

TEST_CASE("a sweep agrees with verdicts sampled along it") {
    Dice dice(51);
    for (int round = 0; round < 600; ++round) {
        const Shape a = dice.any_shape();
        const Shape b = dice.any_shape();
        // Its corners are rounded anew at each place, so it is not quite the same shape there.
        if (std::holds_alternative<RotatedRect>(a)) continue;
        const Vec2 move{4.0 * dice.whole(-4, 4), 4.0 * dice.whole(-4, 4)};
        INFO(describe(a), " by ", move, " to ", describe(b));
        const Sweep found = sweep(a, move, b);
        const double meets_at = found.contact ? found.contact->time : 2;
        const double blocked_at = found.block ? found.block->time : 2;
        for (int step = 0; step <= 32; ++step) {
            const Verdict there = verdict(translated(a, move * (step / 32.0)), b);
            if (step / 32.0 < meets_at) CHECK(there == Verdict::separate);
            if (step / 32.0 < blocked_at) CHECK(there != Verdict::overlapping);
        }
        if (meets_at > 1 || collides(a, b) || move == Vec2{}) continue;
        CHECK(std::abs(contact(translated(a, move * meets_at), b).distance) < 1e-6);
        const auto is_thin = [](const RoundShape& figure) {
            return !figure.has_area() && figure.radius() == 0;
        };
        if (found.block && !(is_thin(RoundShape(a)) && is_thin(RoundShape(b))))
            CHECK(collides(translated(a, move * (std::ceil(blocked_at * 0x1p24 + 1) * 0x1p-24)), b));
    }
}

TEST_CASE("a fast ball tunnels through a thin wall, and a slow one is seen") {
    const Circle ball{0, 0, 2};
    const std::array<Shape, 1> wall{Rect{50, -20, 1, 40}};
    const FrameCheck fast = check_frames(ball, {100, 0}, wall, 0.48, 0.2);
    CHECK(fast.leaves.value_or(0) == doctest::Approx(0.53));
    CHECK(!fast.seen_on_frame);
    CHECK(check_frames(ball, {100, 0}, wall, 0.48, 0.045).seen_on_frame == 11);
    CHECK(!check_frames(ball, {50, 0}, wall, 0.96, 0.3).leaves);

    const std::array<Shape, 2> two_tiles{wall[0], Rect{51, -20, 10, 40}};
    CHECK(check_frames(ball, {100, 0}, two_tiles, 0.48, 0.2).seen_on_frame == 3);
}

TEST_CASE("sweep and slide crosses tile seams that snag the naive push") {
    ContactSet level;
    for (ShapeId tile = 0; tile < 40; ++tile) level.add(tile, Rect{16.0 * tile, 16, 16, 16});
    const Walk smooth = walk_right(Rect{1, -8, 12, 16}, level, false);
    CHECK(smooth.snags == 0);
    CHECK(smooth.end.min.x > 400);
    CHECK(smooth.end.max.y == doctest::Approx(16));

    const Walk naive = walk_right(Rect{1, -8, 12, 16}, level, true);
    CHECK(naive.snags > 0);
    CHECK(naive.end.min.x < smooth.end.min.x - 16);
}

TEST_CASE("any shape walks up a slope and stops at a wall") {
    ContactSet level;
    level.add(
        0,
        Polygon{
            {{-20, 16}, {40, 16}, {130, -14}, {200, -14}, {200, -200}, {220, -200}, {220, 40}, {-20, 40}}});
    for (const Shape& shape :
         {Shape(Rect{0, 0, 12, 16}), Shape(Circle{0, 0, 7}), Shape(Capsule{{0, -8}, {0, 2}, 6}),
          Shape(Polygon{{{0, 0}, {9, 3}, {4, 12}}})}) {
        CHECK(walk_right(shape, level, false).end.max.x == doctest::Approx(200));
    }
}
