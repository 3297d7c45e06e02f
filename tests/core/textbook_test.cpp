#include <graze/sweep.hpp>

#include "board_reader.hpp"
#include "explain/algorithms/algorithms.hpp"
#include "explain/derivation.hpp"
#include "geometry/placement.hpp"
#include "geometry/round_shape.hpp"
#include "geometry/shape_tools.hpp"

using namespace graze;

namespace {

std::string board_text(const std::vector<Step>& steps) { return working_text({steps}, Markup::text); }

std::string pair_text(const Shape& a, const Shape& b) { return derivation_text(explain(a, b), "", ""); }

bool is_shown_as(double shown, double value) {
    return std::abs(shown - value) <=
           (std::abs(value) < 1 ? 0.00501 * std::abs(value) + 1e-320 : 0.00501 + 1e-12 * std::abs(value));
}

/// The depth or the gap that the steps end at, as a contact's distance.
void check_ends_at(const std::map<std::string, std::vector<double>>& values, const Contact& found) {
    REQUIRE(values.contains("depth") == (found.verdict == Verdict::overlapping));
    REQUIRE(values.contains("gap") == (found.verdict == Verdict::separate));
    if (found.verdict == Verdict::touching) return;
    REQUIRE(is_shown_as(values.at(found.verdict == Verdict::separate ? "gap" : "depth")[0],
                        std::abs(found.distance)));
}

bool are_convex(const Shape& a, const Shape& b) {
    return RoundShape(a).is_convex() && RoundShape(b).is_convex();
}

}  // namespace

TEST_CASE("separating axes, worked by hand") {
    const std::string text = pair_text(Polygon{{{384, 200}, {448, 216}, {432, 264}, {368, 240}}},
                                       Polygon{{{320, 296}, {512, 200}, {512, 296}}});
    INFO(text);
    CHECK(has(text, "across the edge B1B2"));
    CHECK(has(text, "≈ (-0.447, -0.894)"));
    CHECK(has(text, "n7 = (0, -1), o7 = 64\n   A [-264, -200] B [-296, -200]"));
    CHECK(has(text, "depth = min(o1, o2, o3, o4, o5, o6, o7)"));
    CHECK(has(text, "21.47\n   The shortest way out"));
    CHECK(!has(text, "The exact check"));
}

TEST_CASE("two segments, worked by hand") {
    const std::string text = pair_text(Segment{{0, 0}, {160, 80}}, Segment{{40, 80}, {120, -16}});
    INFO(text);
    CHECK(has(text, "= -10240 / (-21760) ≈ 0.471"));
    CHECK(has(text, "= -9600 / (-21760) ≈ 0.441"));
    CHECK(has(text, "≈ (75.29, 37.65)"));
    CHECK(!has(text, "decides"));
}

TEST_CASE("two capsules, worked by hand") {
    const std::string text = pair_text(Capsule{{0, 200}, {160, 200}, 24}, Capsule{{96, 232}, {200, 304}, 16});
    INFO(text);
    CHECK(has(text, "t = clamp(s, 0, 1) = clamp(0.6, 0, 1) = 0.6"));
    CHECK(has(text, "Q = A1 + t × e = (0, 200) + 0.6 × (160, 0) = (96, 200)"));
    CHECK(has(text, "B1 = (96, 232)"));
    CHECK(has(text, "d < reach:  32 < 40  true  <- decides"));
    CHECK(has(text, "depth = reach - d = 40 - 32 = 8"));
}

TEST_CASE("sweeps, worked by hand") {
    const std::string ball =
        board_text(explain_sweep(Circle{0, 0, 8}, {280, 0}, Rect{176, -72, 4, 144}, true).steps);
    CHECK_MESSAGE(has(ball, "t = (d - A.r) / v = (176 - 8) / 280 = 168 / 280 = 0.6"), ball);
    const std::string box =
        board_text(explain_sweep(Rect{320, 380, 32, 32}, {160, 80}, Rect{432, 400, 32, 96}, true).steps);
    INFO(box);
    CHECK(has(box, "xEntry = (B.left - A.right) / m.x = (432 - 352) / 160 = 80 / 160 = 0.5"));
    CHECK(has(box, "t = max(xEntry, yEntry) = max(0.5, -0.15) = 0.5"));
    CHECK(has(board_text(explain_sweep(Rect{0, 0, 2, 2}, {10, 10}, Rect{8, 0, 2, 2}, true).steps),
              "so it misses"));
}

TEST_CASE("the exact check unfolds by itself in a close call") {
    const Shape floor = Segment{{0, 0}, {10, 0}};
    CHECK(!has(pair_text(Circle{5, -2, 3}, floor), "side²"));
    CHECK(has(derivation_text(explain(Circle{5, -2, 3}, floor), "", "", Markup::text, true), "side²"));
    CHECK(has(pair_text(Circle{5, -3, 3}, floor), "side²"));
}

TEST_CASE("dx is A's number minus B's, whichever shape is which") {
    CHECK(has(pair_text(Point{1, 2}, Circle{4, 6, 9}), "dx = A.x - B.x = 1 - 4 = -3"));
    CHECK(has(pair_text(Circle{4, 6, 9}, Point{1, 2}), "dx = A.x - B.x = 4 - 1 = 3"));
    CHECK(has(pair_text(Rect{0, 0, 4, 4}, Circle{6, 2, 1}), "dx = Qx - B.x = 4 - 6 = -2"));
    CHECK(has(pair_text(Segment{{0, 0}, {4, 0}}, Circle{6, 2, 1}), "dx = Q.x - C.x = 4 - 6 = -2"));
}

TEST_CASE("a root is set under its sign in LaTeX") {
    CHECK(has(derivation_text(explain(Segment{{0, 0}, {4, 0}}, Circle{7, 4, 1}), "", "", Markup::latex),
              "\\sqrt{(-3)^2 + (-4)^2}"));
}

TEST_CASE("a place at 0 is not given as rounding noise") {
    CHECK(contact(Circle{580, -16, 32}, Polygon{{{600, 0}, {700, 0}, {600, 100}}}).on_b == Vec2{600, 0});
    Dice dice(180);
    for (int round = 0; round < 3000; ++round) {
        const Shape a = dice.any_shape();
        const Shape b = dice.any_shape();
        if (a.index() > 6 || b.index() > 6) continue;
        const Vec2 move{4.0 * dice.whole(-4, 4), 4.0 * dice.whole(-4, 4)};
        INFO(toString(a), " by ", move, " to ", toString(b));
        const Contact found = contact(a, b);
        for (const Vec2 place :
             {found.on_a, found.on_b, sweep(a, move, b).contact.value_or(Impact()).point}) {
            for (const double number : {place.x, place.y}) REQUIRE((number == 0 || std::abs(number) > 1e-12));
        }
    }
}

TEST_CASE("on random pairs of every kind, each line works out and the last gives the core's answer") {
    Dice dice(181);
    for (int round = 0; round < 1500; ++round) {
        const double unit = std::array{1.0, 8.0, 0.1, 1e-7, 3e9}.at(round % 5);
        Shape a = dice.any_shape(unit);
        const Shape b = dice.any_shape(unit);
        if (round % 7 == 0) a = nudged_one_ulp(made_touching(a, b), {dice.real(-1, 1), 0.5});
        if (self_crossing(a) || self_crossing(b)) continue;
        const Derivation derivation = explain(a, b);
        INFO(toString(a), toString(b), derivation_text(derivation, "", ""));
        if (!has_short_predicate(a, b)) {
            check_ends_at(check_board(derivation.working.steps), derivation.contact);
            continue;
        }
        for (const Step& step : derivation.working.steps) {
            for (const Line& line : step.lines) {
                for (const Span& span : line.parts[0]) {
                    const auto draws_it = [&](const Step& each) { return each.draws(span.symbol); };
                    REQUIRE((span.symbol.empty() || std::ranges::any_of(derivation.working.steps, draws_it)));
                }
            }
        }
    }
}

TEST_CASE("on random sweeps, each line works out and t is the core's") {
    Dice dice(182);
    for (int round = 0; round < 1200; ++round) {
        const Shape a = round % 3 == 0 ? dice.shape() : dice.any_shape();
        const Shape b = translated(round % 3 == 0 ? dice.shape() : dice.any_shape(), {8, 0});
        const Vec2 move{4.0 * dice.whole(1, 5), 2.0 * dice.whole(-3, 3)};
        const Sweep found = sweep(a, move, b);
        const std::optional<Impact> impact = found.block ? found.block : found.contact;
        const Working working = explain_sweep(a, move, b, found.block.has_value());
        INFO(toString(a), " by ", move, " to ", toString(b), board_text(working.steps));
        const auto values = check_board(working.steps);
        if (round % 4 == 0) {
            for (const Step& step : working.exact_steps.written()) {
                // The line for t has a root, and is not from the trace.
                for (const Line& line : step.lines)
                    if (!plain_text(line.parts[0]).starts_with("t =")) check_arithmetic(line);
            }
            REQUIRE(explain_miss(a, move, b).steps.size() == (impact ? 0 : working.steps.size()));
        }
        if (impact && !collides(a, b)) REQUIRE(is_shown_as(values.at("t")[0], impact->time));
        if (!impact && !working.steps.empty())
            REQUIRE((values.contains("gap") || has(board_text(working.steps), "false  <- decides")));
    }
}

TEST_CASE("stepping through separating axes, GJK and EPA ends at the core's answer") {
    Dice dice(183);
    for (int round = 0; round < 500; ++round) {
        const Shape a = dice.any_shape();
        const Shape b = dice.any_shape();
        const Contact found = contact(a, b);
        INFO(toString(a), toString(b));
        const std::vector<Step> axes = separating_axes_steps(a, b);
        const std::vector<Step> gjk = gjk_steps(a, b, {});
        const std::vector<Step> epa = epa_steps(a, b, {});
        INFO(board_text(axes), board_text(gjk), board_text(epa));
        const auto by_axes = check_board(axes);
        const auto by_gjk = check_board(gjk);
        const auto by_epa = check_board(epa);
        if (!are_convex(a, b)) continue;

        const bool overlap = found.verdict == Verdict::overlapping;
        if (overlap) check_ends_at(by_axes, found);
        if (!overlap)
            REQUIRE(has(board_text(axes),
                        found.verdict == Verdict::touching ? "equal  <- decides" : "false  <- decides"));
        if (has(board_text(gjk), "simplex holds O")) {
            REQUIRE(has(board_text(gjk), overlap ? "They overlap." : "They touch."));
            REQUIRE(found.verdict != Verdict::separate);
            if (epa.size() > 1) REQUIRE(is_shown_as(by_epa.at("depth")[0], -found.distance));
        } else {
            check_ends_at(by_gjk, found);
        }
    }
}

TEST_CASE("stepping through the ray algorithms agrees with the core") {
    Dice dice(184);
    for (int round = 0; round < 400; ++round) {
        const Shape b = dice.any_shape();
        const Vec2 from{0.5 * dice.whole(-14, 14), 0.5 * dice.whole(-14, 14)};
        const Vec2 move{1.0 * dice.whole(-9, 9), 1.0 * dice.whole(-9, 9)};
        const Point start{from.x, from.y};
        INFO(from, " by ", move, " to ", toString(b));
        const std::vector<Step> inside = point_in_polygon_steps(from, b, Owner::b);
        check_board(inside);
        if (RoundShape(b).has_area() && verdict(start, b) != Verdict::touching)
            REQUIRE(has(board_text(inside), "odd, so inside") == collides(start, b));
        if (move == Vec2{}) continue;

        // On whole cells, the first solid cell starts where the ray enters the rect.
        const Rect wall{2.0 * dice.whole(-3, 2), 2.0 * dice.whole(-3, 2), 2.0 * dice.whole(1, 3),
                        2.0 * dice.whole(1, 3)};
        const Segment ray{from + Vec2{0.125, 0.0625}, from + Vec2{0.125, 0.0625} + move};
        const std::optional<Impact> hit = sweep(Point{ray.from.x, ray.from.y}, move, wall).contact;
        const std::vector<Step> slabs = slab_test_steps(ray, {}, wall);
        const std::vector<Step> grid = grid_ray_steps(ray, {}, wall, 2);
        INFO(toString(wall), board_text(slabs), board_text(grid));
        const auto by_slabs = check_board(slabs);
        const auto by_grid = check_board(grid);
        REQUIRE(has(board_text(slabs), "false  <- decides") == !hit);
        if (hit && hit->effect != Effect::blocks) continue;
        REQUIRE(has(board_text(grid), "solid: a hit") == hit.has_value());
        if (!hit || hit->time == 0) continue;
        REQUIRE(is_shown_as(by_slabs.at("t")[0], hit->time));
        REQUIRE(is_shown_as(by_grid.at("t")[0], hit->time));
    }
}

TEST_CASE("sweep and prune leaves just the pairs whose boxes meet") {
    Dice dice(185);
    for (int round = 0; round < 60; ++round) {
        std::vector<NamedBox> boxes(dice.whole(2, 9));
        int meeting = 0;
        for (NamedBox& each : boxes) {
            each = {"a box", bounds(dice.shape())};
            for (const NamedBox* other = boxes.data(); other != &each; ++other)
                meeting += int{boxes_meet(each.box, other->box)};
        }
        const std::vector<Step> steps = sweep_and_prune_steps(boxes);
        check_board(steps);
        CHECK(has(board_text(steps), "left: " + std::to_string(meeting) + "  <-"));
    }
}

TEST_CASE("a bounce, worked by hand") {
    // Half of the move is left: 100 along the floor and 100 into it.
    const auto out = [](BounceSurface surface) {
        return check_board(bounce_steps(Circle{0, 0, 16}, {200, 200}, Rect{-32, 116, 320, 32}, surface))
            .at("out");
    };
    CHECK(out({1, 0}) == std::vector<double>{100, -100});
    CHECK(out({0, 0}) == std::vector<double>{100, 0});
    CHECK(out({0.5, 0.25}) == std::vector<double>{75, -50});
    // Straight at a slope, nothing is left to slide.
    CHECK(check_board(bounce_steps(Point{0, 0}, {30, 10}, Segment{{20, -10}, {10, 20}}, {0, 0})).at("out") ==
          std::vector<double>{0, 0});
}
