#include <cmath>

#include "recording/games.hpp"

namespace graze {

TEST_CASE("a snag at a seam is one event, at its first frame, and names both tiles") {
    Tape tape;
    tape.floor();
    for (const double x : {14, 17, 20}) tape.player({x, 84}, {3, 0.5});
    tape.player({20, 84}, {3, 0.5}, 5);
    tape.player({17, 84}, {-3, 0.5});
    tape.player({16, 84}, {-3, 0.5});
    CHECK(tape.events() == "snagged 3-7 player t2 t1; snagged 9-9 player t0 t1; ");
    CHECK(event_text(tape.replay, tape.replay.events().at(0)) ==
          R"(frame 3: "player" wanted 3 to the right and got 0, at the seam between "t1" and "t2". )"
          "It lasts until frame 7.");
    CHECK(tape.replay.events().at(0).at == Vec2{32, 100});
}

TEST_CASE("snags are found in other guises") {
    Tape tape;
    SUBCASE("stuck in the middle of one long floor") {
        tape.add("floor", {0, 100, 500, 16});
        tape.player({50, 84}, {3, 0.5}, 6);
        CHECK(tape.events() == "snagged 1-5 player floor; ");
    }
    SUBCASE("thrown back to the floor's edge") {
        tape.add("floor", {0, 100, 500, 16});
        tape.player({50, 84}, {0, 0.5});
        tape.player({-12, 84.5}, {3, 0.5});
        CHECK(tape.events() == "snagged 1-1 player floor; ");
    }
    SUBCASE("sliding down a wall") {
        for (int row = 0; row < 4; ++row) tape.add(fmt::format("w{}", row), {100, 16.0 * row, 16, 16});
        tape.player({88, 14}, {2, 2});
        tape.player({88, 16}, {2, 2}, 3);
        CHECK(tape.events() == "snagged 2-3 player w2 w1; ");
    }
    SUBCASE("in whole pixels, on less than a pixel a frame") {
        tape.floor();
        tape.player({20, 84}, {0.5, 0.5}, 10);
        CHECK(tape.events() == "snagged 1-9 player t2 t1; ");
    }
    SUBCASE("in metres") {
        tape.size = {0.75, 1};
        for (int tile = 0; tile < 4; ++tile) tape.add(fmt::format("t{}", tile), {1.0 * tile, -1, 1, 1});
        tape.player({1.2, 0}, {0.05, -0.02});
        tape.player({1.25, 0}, {0.05, -0.02}, 2);
        CHECK(tape.events() == "snagged 2-2 player t2 t1; ");
    }
}

TEST_CASE("passing through a solid is an event, unless it is a teleport") {
    Tape tape;
    tape.add("wall", {100, -200, 2, 400});
    tape.player({80, 0});
    SUBCASE("too fast") {
        tape.player({120, 0}, {40, 0});
        CHECK(tape.events() == "tunnelled 1-1 player wall; ");
    }
    SUBCASE("twice, with a rest between") {
        tape.player({120, 0}, {40, 0});
        tape.end_frame();
        tape.player({80, 0}, {-40, 0});
        CHECK(tape.events() == "tunnelled 1-1 player wall; tunnelled 3-3 player wall; ");
    }
    SUBCASE("pushed out on the far side") {
        tape.player({102, 0}, {16, 0});
        CHECK(tape.events() == "tunnelled 1-1 player wall; ");
    }
    SUBCASE("a teleport") {
        tape.player({120, 0}, {2, 0});
        CHECK(tape.events().empty());
        CHECK(has(tape.notes(), "teleport"));
    }
    SUBCASE("gone and back in one frame") {
        tape.keys = R"(,"gone":["player"])";
        tape.player({120, 0}, {40, 0});
        CHECK(tape.events().empty());
    }
    SUBCASE("a door that has gone") {
        tape.keys = R"(,"gone":["wall"])";
        tape.player({120, 0}, {40, 0});
        CHECK(tape.events().empty());
    }
    SUBCASE("after a bad line, which may have held the way round") {
        tape.replay.take_line({"{oops}", 2});
        tape.player({120, 0}, {40, 0});
        CHECK(tape.replay.events().empty());
    }
}

TEST_CASE("being in a solid is one event however long, but a skin is none") {
    Tape tape;
    tape.floor();
    tape.player({2, 84.009}, {0, 1}, 3);
    for (const double x : {2, 12, 22, 32}) tape.player({x, 86}, {10, 2});
    tape.player({32, 84});
    CHECK(tape.events() == "inside 3-6 player t0; ");
    CHECK(has(tape.replay.events().at(0).what, "2 deep"));

    tape.add("door", {30, 60, 16, 40});
    tape.end_frame();
    CHECK(has(tape.events(), "inside 8-8 player door; "));
}

TEST_CASE("shaking is an event only if the wanted move does not explain it") {
    Tape tape;
    tape.floor();
    SUBCASE("pushed too far out of the floor") {
        for (int frame = 0; frame < 30; ++frame) tape.player({20, frame % 2 == 0 ? 84 : 83.5}, {0, 0.5});
        tape.player({20, 84}, {0, 0.5}, 10);
        CHECK(tape.events() == "jitter 1-30 player t1; ");
    }
    SUBCASE("sinking and popping out gives one of each") {
        for (int frame = 0; frame < 30; ++frame) tape.player({18, frame % 2 == 0 ? 84 : 84.5}, {0, 0.5});
        CHECK(tape.events() == "inside 1-29 player t1; jitter 2-29 player t1; ");
    }
    SUBCASE("on purpose") {
        for (int frame = 0; frame < 30; ++frame)
            tape.player({frame % 2 == 0 ? 20.0 : 23, 84}, {frame % 2 == 0 ? -3.0 : 3, 0.5});
        CHECK(tape.events().empty());
    }
    SUBCASE("within an engine's margin") {
        for (int frame = 0; frame < 30; ++frame) tape.player({20, frame % 2 == 0 ? 84 : 83.875}, {0, 0.5});
        CHECK(tape.events().empty());
    }
    SUBCASE("on a platform that shakes") {
        for (int frame = 0; frame < 30; ++frame) {
            tape.add("lift", {0, 50.0 + frame % 2, 64, 8});
            tape.player({20, 34.0 + frame % 2}, {0, 0.5});
        }
        CHECK(tape.events().empty());
    }
}

TEST_CASE("a one-way platform is only fallen through from above") {
    Tape tape;
    tape.add("ledge", {-100, 100, 300, 4}, R"(,"role":"one-way")");
    SUBCASE("jumping up through it, landing, and dropping off") {
        for (const double y : {130, 100, 70}) tape.player({0, y}, {0, -30});
        tape.player({0, 84}, {0, 30}, 3);
        tape.player({0, 114}, {0, 30});
        CHECK(tape.events().empty());
    }
    SUBCASE("missing it") {
        for (const double y : {70, 110}) tape.player({0, y}, {0, 40});
        CHECK(tape.events() == "tunnelled 1-1 player ledge; ");
    }
    SUBCASE("with y up, that is a jump") {
        tape.keys = R"(,"y_up":true)";
        for (const double y : {70, 110}) tape.player({0, y}, {0, 40});
        CHECK(tape.events().empty());
    }
}

TEST_CASE("what else a game does is no event") {
    Tape tape;
    tape.floor();
    SUBCASE("passing through whatever is not solid") {
        tape.add("coin", {30, 84, 8, 8}, R"(,"solid":false)");
        tape.add("spikes", {50, 90, 8, 10}, R"(,"role":"hazard")");
        tape.add("bat", {70, 84, 8, 8}, move_json({}));
        for (int x = 0; x < 100; x += 3) tape.player({1.0 * x, 84}, {3, 0.5});
    }
    SUBCASE("being stopped by another mover, or by the end of the level") {
        tape.add("guard", {32, 84, 12, 16}, move_json({}));
        tape.player({20, 84}, {3, 0.5}, 5);
        tape.player({0, 84}, {-3, 0.5}, 5);
        CHECK(has(tape.notes(), "not logged"));
    }
    SUBCASE("being stopped by a brick that breaks") {
        tape.add("brick", {32, 84, 16, 16});
        tape.player({20, 84}, {3, 0.5}, 4);
        tape.keys = R"(,"gone":["brick"])";
        tape.player({20, 84}, {3, 0.5});
    }
    SUBCASE("walking against a platform's travel, which rises into the player's feet") {
        for (int frame = 0; frame < 20; ++frame) {
            tape.add("lift", {100.0 - 2 * frame, 60 - 0.5 * frame, 100, 8});
            tape.player({110, std::min(44.5 - 0.5 * frame, 44.0)}, {2, 0.5});
        }
    }
    SUBCASE("wading") {
        for (int frame = 0; frame < 40; ++frame) tape.player({0.3 + 1.1 * frame, 84}, {3, 0.5});
    }
    SUBCASE("wading in whole pixels, which ends some frames at a seam") {
        for (int frame = 0; frame < 40; ++frame) tape.player({2.0 * frame, 84}, {3, 1});
    }
    SUBCASE("logging a speed in place of a move") {
        for (int frame = 0; frame < 40; ++frame) tape.player({2.0 * frame, 84}, {120, 0});
        CHECK(has(tape.notes(), "must not be a speed"));
    }
    SUBCASE("a ball that keeps its place for the frame in which it bounces") {
        for (const double step : {0, 1, 2, 2}) tape.player({14 + 3 * step, 78 + 3 * step}, {3, 3});
        tape.player({23, 81}, {3, -3});
    }
    SUBCASE("crouching") {
        for (int frame = 0; frame < 20; ++frame) {
            tape.size.y = frame % 2 == 0 ? 16 : 8;
            tape.player({20, 100 - tape.size.y}, {0, 0.5});
        }
    }
    SUBCASE("climbing a slope on the middle of the feet") {
        tape.shapes.emplace_back(R"({"name":"slope","type":"polygon","points":[[48,100],[80,68],[80,100]]})");
        tape.add("top", {80, 68, 64, 32});
        for (int x = 20; x < 110; x += 2)
            tape.player({x - 6.0, std::clamp(148.0 - x, 68.0, 100.0) - 16}, {2, 0.5});
        CHECK(has(tape.notes(), "slope"));
    }
    CHECK(tape.events() == "");
    CHECK(is_clean(tape.replay));
}

TEST_CASE("no events is not clean unless something was checked") {
    Tape tape;
    CHECK(has(replay_summary(tape.replay), "no frames"));
    SUBCASE("no mover") {
        tape.floor();
        tape.end_frame();
        CHECK(has(replay_summary(tape.replay), "no shape has a \"move\""));
    }
    SUBCASE("no solid") {
        tape.add("player", {0, 0, 12, 16});
        tape.end_frame();
        tape.player({0, 0}, {}, 3);
        CHECK(has(replay_summary(tape.replay), "no solids"));
    }
    SUBCASE("in other coordinates") {
        tape.floor();
        tape.player({5000, 0}, {}, 3);
        CHECK(has(replay_summary(tape.replay), "same coordinates"));
    }
    CHECK_FALSE(is_clean(tape.replay));
}

TEST_CASE("a level's solids count, but for one whose name the recording takes") {
    Tape tape{Replay("tape", {{"wall", Rect{100, -200, 2, 400}},
                              {"door", Rect{200, -200, 2, 400}},
                              {"zone", Rect{0, 0, 500, 50}, Role::trigger}})};
    tape.keys = R"(,"gone":["door"])";
    for (const double x : {80, 130, 180, 230}) tape.player({x, 0}, {50, 0});
    CHECK(tape.events() == "tunnelled 1-1 player wall; ");
}

}  // namespace graze
