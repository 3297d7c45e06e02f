#include "motion/move_faults.hpp"

#include "support/support.hpp"

using namespace graze;

namespace {

std::string judged(const Shape& start, Vec2 wanted, Vec2 moved, const std::vector<Shape>& solids,
                   const std::vector<Shape>& may_stop = {}) {
    const std::optional<MoveFault> found = fault_in_move(start, wanted, moved, solids, may_stop);
    return found ? std::array{"tunnels", "inside", "snags"}.at(static_cast<std::size_t>(found->kind))
                 : "fine";
}

const std::vector<Shape> tile_floor{Rect{0, 16, 16, 16}, Rect{16, 16, 16, 16}, Rect{32, 16, 16, 16}};
const Rect at_the_seam{8, 8, 8, 8};

}  // namespace

TEST_CASE("resting, sliding and being stopped are no faults") {
    CHECK(judged(at_the_seam, {0, 1}, {0, 0}, tile_floor) == "fine");
    CHECK(judged(at_the_seam, {3, 1}, {3, 0}, tile_floor) == "fine");
    CHECK(judged(at_the_seam, {3, 1}, {3, -0.01}, tile_floor) == "fine");
    CHECK(judged(at_the_seam, {30, 0}, {4, 0}, {Rect{20, 0, 2, 64}}) == "fine");
    // It refuses a step that would end in the wall.
    CHECK(judged(at_the_seam, {6, 0}, {0, 0}, {Rect{20, 0, 2, 64}}) == "fine");
    CHECK(judged(at_the_seam, {2.5, 1}, {2, 0}, tile_floor) == "fine");
    CHECK(judged(at_the_seam, {3, 0}, {2, -1}, {Polygon{{{16, 16}, {48, 0}, {48, 16}}}}) == "fine");
    CHECK(judged(at_the_seam, {0, 3}, {0, 0}, {}, tile_floor) == "fine");
    CHECK(judged(at_the_seam, {0, 30}, {0, 30}, {}, tile_floor) == "fine");
}

TEST_CASE("a stop at a seam is a snag, and names both tiles") {
    const MoveFault found = fault_in_move(at_the_seam, {3, 1}, {0, 0}, tile_floor).value();
    CHECK(found.kind == MoveFault::Kind::snags);
    CHECK(found.solid == 1);
    CHECK(found.neighbour == 0);
    CHECK(found.at == Vec2{16, 16});
    CHECK(found.amount == 3);
    CHECK(judged(Rect{16, 8, 8, 8}, {-3, 1}, {0, 0}, tile_floor) == "snags");
    CHECK(judged(Circle{16, 12, 4}, {3, 1}, {0, 0}, tile_floor) == "snags");
    // A corner that it would only graze may stop it.
    CHECK(judged(Rect{-10, 8, 8, 8}, {6, 0}, {2, 0}, tile_floor) == "fine");
}

TEST_CASE("a mover that takes x and then y may be stopped on a free diagonal, and get round a blocked one") {
    const Rect body{0, 0, 8, 8};
    CHECK(judged(body, {20, 20}, {8, 20}, {Rect{16, 0, 8, 4}}) == "fine");
    CHECK(judged(body, {24, 24}, {24, 24}, {Rect{12, 12, 8, 8}}) == "fine");
    // A staircase between two blocks, with both corner routes and the straight line shut.
    CHECK(judged(body, {40, 40}, {40, 40}, {Rect{30, -40, 40, 68}, Rect{-40, 40, 50, 40}}) == "fine");
}

TEST_CASE("an end that no path reaches has been tunnelled to") {
    const Rect body{0, 0, 8, 8};
    const MoveFault found =
        fault_in_move(body, {24, 0}, {24, 0}, std::vector<Shape>{Rect{12, -32, 2, 64}}).value();
    CHECK(found.kind == MoveFault::Kind::tunnels);
    CHECK(found.at.x == 12);
    CHECK(found.amount == doctest::Approx(20));
    CHECK(judged(Point{16, 0}, {0, 40}, {0, 40}, tile_floor) == "tunnels");
    CHECK(judged(Circle{0, 0, 1}, {100, 0}, {100, 0}, {Circle{50, 0, 8}}) == "tunnels");
    CHECK(judged(body, {0, 30}, {0, 30}, {Polyline{{{-40, 12}, {3, 16}, {40, 12}}}}) == "tunnels");
    CHECK(judged(body, {6, 0}, {6, 0}, {Rect{12, -32, 2, 64}}) == "inside");
    CHECK(judged(body, {4.01, 0}, {4.01, 0}, {Rect{12, -32, 2, 64}}) == "fine");
}
