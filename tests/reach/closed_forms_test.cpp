#include <cmath>
#include <random>

#include "reach/courses.hpp"

namespace graze::test {
namespace {

/// The far side is `drop` lower, and the coin is well along it.
Stage gap_of(const PlayerPhysics& player, double gap, double drop = 0) {
    Stage stage{.player = player, .start = "-60,0"};
    stage.add(Rect{-200, 0, 200, 8});
    stage.add(Rect{gap, drop, 400, 8});
    stage.coin(gap + 380, drop);
    return stage;
}

Stage ledge_of(const PlayerPhysics& player, double height) {
    Stage stage{.player = player, .start = "-60,0"};
    stage.add(Rect{-200, 0, 200, 8});
    stage.add(Rect{0, -height, 400, height + 8});
    stage.coin(380, -height);
    return stage;
}

double seconds_to_fall(const PlayerPhysics& player, double height) {
    return std::sqrt(2 * height / player.gravity);
}

TEST_CASE("the widest gap and the highest ledge are those of the closed forms") {
    std::mt19937 random(16);
    const auto between = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(random() % 1000) / 1000;
    };
    for (int trial = 0; trial < 25; ++trial) {
        const double width = std::round(between(6, 30));
        const PlayerPhysics player{.actor = std::to_string(width) + "x20",
                                   .run = between(80, 300),
                                   .jump = between(30, 110),
                                   .gravity = between(500, 1800)};
        const double drop = between(-0.7, 2) * player.jump;
        const double widest = player.run * (seconds_to_fall(player, player.jump) +
                                            seconds_to_fall(player, player.jump + drop)) +
                              width;
        CAPTURE(trial);
        CHECK(gap_of(player, widest - 0.01, drop).reaches_all());
        // A game rounds the flight up to whole frames.
        CHECK(!gap_of(player, widest + player.run / 60 * 1.1, drop).reaches_all());
        CHECK(ledge_of(player, player.jump - 1e-3).reaches_all());
        CHECK(!ledge_of(player, player.jump + 0.01).reaches_all());
    }
    CHECK(ledge_of({}, 48).reaches_all());
}

TEST_CASE("a launch speed is stepped frame by frame, and falls short of the parabola") {
    // 300 less 15 a frame: (285 + 270 + ... + 15) / 60 is 47.5, where 300 * 300 / 1800 is 50.
    const PlayerPhysics player{.launch = 300};
    CHECK(PlayerMotion(player).jump_height() == doctest::Approx(47.5));
    CHECK(ledge_of(player, 47.4).reaches_all());
    CHECK(!ledge_of(player, 47.6).reaches_all());
}

TEST_CASE("each optional number changes the reach as its closed form says") {
    const double plain = 120 * 2 * std::sqrt(96.0 / 900) + 12;
    const auto check_gap = [](const PlayerPhysics& player, double widest, double drop = 0) {
        CHECK(gap_of(player, widest * 0.96, drop).reaches_all());
        CHECK(!gap_of(player, widest * 1.05, drop).reaches_all());
    };
    SUBCASE("a double jump") {
        check_gap({.extra_jumps = 1}, 2 * plain - 12);
        CHECK(ledge_of({.extra_jumps = 1}, 95).reaches_all());
        CHECK(!ledge_of({.extra_jumps = 1}, 97).reaches_all());
        CHECK(ledge_of({.short_hop = 8, .extra_jumps = 2}, 142).reaches_all());
    }
    SUBCASE("coyote time") {
        // It runs on for 0.2 s and sinks by 18, and then jumps from there.
        check_gap({.coyote = 0.2}, 12 + 120 * (0.2 + std::sqrt(96.0 / 900) + std::sqrt(60.0 / 900)));
    }
    SUBCASE("a top fall speed") {
        // It takes 1/9 s and 50/9 to reach 100, and falls the rest of 148 at that.
        check_gap({.top_fall = 100}, 12 + 120 * (std::sqrt(96.0 / 900) + 1.0 / 9 + (148 - 50.0 / 9) / 100),
                  100);
    }
    SUBCASE("acceleration, with room for a run-up") {
        check_gap({.acceleration = 200}, plain);
        check_gap({.acceleration = 200, .air_control = 0}, plain);
    }
    SUBCASE("acceleration, on a short ledge with no control in the air") {
        // 8 + 12 of run-up gives a speed of sqrt(2 * 100 * 20).
        const double widest = std::sqrt(4000.0) * 2 * std::sqrt(96.0 / 900) + 12;
        for (const double share : {0.95, 1.08}) {
            Stage stage{.player = {.acceleration = 100, .air_control = 0}, .start = "-4,0"};
            stage.add(Rect{-8, 0, 8, 8});
            stage.add(Rect{widest * share, 0, 400, 8});
            stage.coin(380, 0);
            CHECK(stage.reaches_all() == (share < 1));
        }
    }
    SUBCASE("a step height") {
        CHECK(ledge_of({.jump = 0, .step_height = 5}, 5).reaches_all());
        CHECK(!ledge_of({.jump = 0, .step_height = 5}, 5.1).reaches_all());
    }
    SUBCASE("the steepest slope") {
        for (const double limit : {44.0, 45.0}) {
            Stage stage{.player = {.steepest_slope = limit}, .start = "-60,0"};
            stage.add(Rect{-200, 0, 600, 8});
            stage.add(Polygon{{{0, 0}, {200, -200}, {400, -200}, {400, 0}}});
            stage.coin(380, -200);
            CHECK(stage.reaches_all() == (limit == 45));
        }
    }
    SUBCASE("a short hop, under spikes") {
        for (const double hop : {0.0, 6.0}) {
            Stage stage = gap_of({.short_hop = hop}, 36);
            stage.add(Rect{-200, -50, 700, 8}, Role::hazard);
            CHECK(stage.reaches_all() == (hop > 0));
        }
    }
}

TEST_CASE("a miss says how near the best try came") {
    Stage stage;
    stage.add(Rect{-100, 0, 200, 8});
    stage.coin(50, -68);
    const ReachReport report = stage.search();
    const NearMiss miss = report.targets.at(0).miss.value_or(NearMiss());
    // The head gets to 48 + 16.
    CHECK(miss.distance == doctest::Approx(4).epsilon(1e-4));
    CHECK(findings_of(report).at(0).message == "\"coin\" is out of reach: the best try is 4 short.");
    CHECK(check_route(report, report.best_try(miss)).at.y == doctest::Approx(-48).epsilon(1e-3));
}

TEST_CASE("a jump that only just works is noted with its window") {
    // The flight takes 40 frames, so 92 is the very widest.
    const ReachReport tight = gap_of({}, 88).search();
    REQUIRE(tight.tight_jumps.size() == 1);
    CHECK(tight.tight_jumps[0].window == doctest::Approx(4).epsilon(0.06));
    CHECK(tight.tight_jumps[0].frames == 2);
    CHECK(gap_of({}, 80).search().tight_jumps.empty());

    const ReachReport high = ledge_of({}, 47).search();
    REQUIRE(high.tight_jumps.size() == 1);
    CHECK(high.tight_jumps[0].spare_height.value_or(0) == doctest::Approx(1).epsilon(0.05));

    Stage with_way_round = gap_of({}, 88);
    with_way_round.add(Rect{40, 0, 8, 8});
    CHECK(with_way_round.search().tight_jumps.empty());
}

}  // namespace
}  // namespace graze::test
