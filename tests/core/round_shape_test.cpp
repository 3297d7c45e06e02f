#include <numbers>

#include "explain/derivation.hpp"
#include "geometry/certificate.hpp"
#include "geometry/placement.hpp"
#include "geometry/transform.hpp"
#include "scene/shape_fields.hpp"
#include "support/support.hpp"

using namespace graze;

namespace {

/// A block with a notch 4 wide and 6 deep in its top.
const Polygon notched{{{0, 0}, {3, 0}, {3, 6}, {7, 6}, {7, 0}, {10, 0}, {10, 10}, {0, 10}}};

Polygon cog(Vec2 centre, int points) {
    Polygon shape;
    for (int index = 0; index < points; ++index) {
        shape.points.push_back(centre +
                               heading(360.0 * index / points).rounded() * (index % 2 == 0 ? 100 : 96));
    }
    return shape;
}

}  // namespace

TEST_CASE("a key that exactly fits its notch touches, and any wider one overlaps") {
    CHECK(verdict(Rect{3, -2, 4, 8}, notched) == Verdict::touching);
    CHECK(contact(Rect{3, -2, 4, 8}, notched).normal == Vec2{0, -1});
    CHECK(verdict(Rect{3, -2, std::nextafter(4.0, 5.0), 8}, notched) == Verdict::overlapping);
    CHECK(verdict(Rect{3.5, -2, 3, 7}, notched) == Verdict::separate);
    // One unit too deep: the way out is back up the notch, not out of the whole block.
    CHECK(push_out(Rect{3, -1, 4, 8}, notched) == Vec2{0, -1});
    CHECK(push_out(Rect{2, 3, 2, 4}, notched) == Vec2{1, -1});
}

TEST_CASE("between the walls of a notch the normal leads out of it, and a hairline in a dent stays one") {
    CHECK(contact(Circle{5, 1, 2}, notched).normal == Vec2{0, -1});
    CHECK(contact(Rect{3, -2, 4, 4}, notched).normal == Vec2{0, -1});
    CHECK(std::abs(contact(Point{2, 5}, Polygon{{{1.9999999999999998, 5}, {4, 7}, {4, 3}, {0, 3}, {0, 7}}})
                       .distance) < 1e-15);
    CHECK(std::abs(contact(Rect{2.7, 1.5, 0.2, 0},
                           Polygon{{{2.6, 1.4}, {2.8, 1.6}, {3, 1.4}, {3, 1.8}, {2.6, 1.8}}})
                       .distance) < 1e-14);
    CHECK(contact(Point{0, 4}, Polygon{{{1, 3}, {-1e-170, 0}, {1e-300, 4}}}).distance / 1e-300 ==
          doctest::Approx(1));
}

TEST_CASE("the sweep for self-crossings agrees with trying every pair of edges") {
    Dice dice(46);
    for (int round = 0; round < 4000; ++round) {
        Polygon polygon{std::vector<Vec2>(dice.whole(4, 7))};
        for (Vec2& point : polygon.points) point = {1.0 * dice.whole(0, 5), 1.0 * dice.whole(0, 5)};
        const RoundShape figure(polygon);
        bool meets_itself = false;
        for (std::size_t a = 0; a < figure.edge_count() && figure.has_area(); ++a) {
            for (std::size_t b = 0; b < figure.edge_count(); ++b) {
                meets_itself =
                    meets_itself || cross_properly(figure.edge(a), figure.edge(b)) ||
                    (a != b && b != figure.before(a) && lies_on(figure.edge(a).from, figure.edge(b)));
            }
        }
        CHECK_MESSAGE(self_crossing(polygon).has_value() == meets_itself, describe(polygon));
    }
}

TEST_CASE("inner diagonals, winding, repeated points and points in line change nothing") {
    const Polygon backwards{{notched.points.rbegin(), notched.points.rend()}};
    const Polygon padded{
        {{0, 5}, {0, 0}, {3, 0}, {3, 0}, {3, 6}, {5, 6}, {7, 6}, {7, 0}, {10, 0}, {10, 10}, {0, 10}, {0, 5}}};
    for (const Polygon& polygon : {notched, backwards, padded}) {
        CHECK(verdict(Point{1.5, 8}, polygon) == Verdict::overlapping);
        CHECK(verdict(Segment{{3, 6}, {0, 10}}, polygon) == Verdict::overlapping);
        CHECK(verdict(Segment{{3, 0}, {7, 0}}, polygon) == Verdict::touching);
        CHECK(verdict(Segment{{5, 6}, {5, 6}}, polygon) == Verdict::touching);
        CHECK(verdict(notched, polygon) == Verdict::overlapping);
    }
    CHECK(verdict(Polygon{{{0, 0}, {4, 4}, {2, 2}}}, Segment{{0, 4}, {4, 0}}) == Verdict::overlapping);
}

TEST_CASE("a polyline takes the strongest verdict of its segments") {
    Dice dice(41);
    for (int round = 0; round < 1500; ++round) {
        const Shape line = dice.any_shape(1, 2);
        if (!std::holds_alternative<Polyline>(line)) continue;
        for (int other = 0; other < 8; ++other) {
            const Shape shape = dice.any_shape(1, 2);
            const std::vector<Vec2> points = points_of(line);
            Verdict strongest = Verdict::separate;
            for (std::size_t index = 1; index < points.size(); ++index)
                strongest = std::max(strongest, verdict(Segment{points[index - 1], points[index]}, shape));
            CHECK_MESSAGE(verdict(line, shape) == strongest, describe(line), " and ", describe(shape));
        }
    }
}

TEST_CASE("figures agree with the classic predicates, at every scale") {
    Dice dice(42);
    for (int round = 0; round < 4000; ++round) {
        Shape a;
        Shape b;
        std::tie(a, b) = dice.awkward_pair();
        CHECK_MESSAGE(certify(RoundShape(a), RoundShape(b)).verdict == verdict(a, b), describe(a), " and ",
                      describe(b));
    }
}

TEST_CASE("for any pair the push separates, nothing much shorter does, and the points match the distance") {
    Dice dice(43);
    for (int round = 0; round < 900; ++round) {
        const double unit = round % 2 == 0 ? 1 : 0.1;
        const Shape a = dice.any_shape(unit, 2);
        const Shape b = dice.any_shape(unit, 2);
        INFO(describe(a), " and ", describe(b));
        const Contact found = contact(a, b);
        CHECK(verdict(b, a) == found.verdict);
        CHECK(contact(b, a).distance == doctest::Approx(found.distance).epsilon(1e-9));
        CHECK(length(found.normal) == doctest::Approx(1));
        CHECK(length(found.on_a - found.on_b - found.normal * found.distance) < 1e-9);
        CHECK(contact(Point{found.on_a.x, found.on_a.y}, a).distance < 1e-9);
        CHECK(contact(Point{found.on_b.x, found.on_b.y}, b).distance < 1e-9);
        CHECK(!explain(a, b).reason.empty());
        if (found.verdict != Verdict::overlapping) continue;

        const Vec2 push = push_out(a, b);
        CHECK(unchecked_verdict(translated(a, push), b) != Verdict::overlapping);
        CHECK(length(push) == doctest::Approx(-found.distance).epsilon(1e-6));
        for (int way = 0; way < 24 && found.distance < -1e-6; ++way) {
            CHECK(unchecked_verdict(translated(a, heading(15 * way + 1).rounded() * (found.distance * 0.98)),
                                    b) == Verdict::overlapping);
        }
    }
}

TEST_CASE("pairs of any type keep their verdict when scaled to the ends of the range") {
    Dice dice(44);
    for (int round = 0; round < 300; ++round) {
        Dice again = dice;
        const std::array<Shape, 2> plain{dice.any_shape(1, 2), dice.any_shape(1, 2)};
        const double unit = round % 2 == 0 ? 0x1p-1000 : 0x1p55;
        const std::array<Shape, 2> scaled{again.any_shape(unit, 2), again.any_shape(unit, 2)};
        if (std::holds_alternative<RotatedRect>(plain[0]) || std::holds_alternative<RotatedRect>(plain[1]))
            continue;
        INFO(describe(plain[0]), " and ", describe(plain[1]));
        CHECK(verdict(scaled[0], scaled[1]) == verdict(plain[0], plain[1]));
        CHECK(contact(scaled[0], scaled[1]).distance / unit ==
              doctest::Approx(contact(plain[0], plain[1]).distance));
    }
}

TEST_CASE("a polygon that crosses or touches itself is refused, with the place") {
    const Polygon bow{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}};
    CHECK(self_crossing(bow) == Vec2{2, 2});
    CHECK_THROWS_AS((void)verdict(bow, Point{}), std::invalid_argument);
    CHECK(self_crossing(Polygon{{{0, 0}, {8, 0}, {8, 4}, {4, 0}, {0, 4}}}) == Vec2{4, 0});
    CHECK(self_crossing(Polygon{{{0, 0}, {8, 0}, {4, 0}, {4, 4}}}));
    CHECK(self_crossing(Polygon{{{0, -10}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}}}));
    CHECK(!self_crossing(notched));
}

TEST_CASE("a turned rect is exact at right angles, and its corners are the nearest doubles elsewhere") {
    CHECK(bounds(RotatedRect{1, 2, 3, 4, 90}) == Bounds{{-3, 2}, {1, 5}});
    CHECK(bounds(RotatedRect{1, 2, 3, 4, -540}) == Bounds{{-2, -2}, {1, 2}});
    CHECK(bounds(RotatedRect{0, -5, 10, 0, 30}).max == Vec2{std::sqrt(75.0), 0});
    CHECK(bounds(RotatedRect{0, 0, 2, 2, 45}) ==
          Bounds{{-std::numbers::sqrt2, 0}, {std::numbers::sqrt2, 2 * std::numbers::sqrt2}});
}

TEST_CASE("a round ellipse is a circle, and any other is within its stated error") {
    CHECK(verdict(Ellipse{0, 0, 5, 5, 17}, Point{3, 4}) == Verdict::touching);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const Vec2 on = Transform::turning(20)({100 * std::cos(degrees * std::numbers::pi / 180),
                                                30 * std::sin(degrees * std::numbers::pi / 180)});
        CHECK(std::abs(contact(Ellipse{0, 0, 100, 30, 20}, Point{on.x, on.y}).distance) < 0.008);
    }
}

TEST_CASE("turning and mirroring keep types plain and sizes exact") {
    CHECK(transformed(Rect{0, 0, 4, 2}, Transform::turning(90, {2, 1})) == Shape(Rect{1, -1, 2, 4}));
    CHECK(transformed(Rect{0, 0, 4, 2}, Transform::turning(30)) == Shape(RotatedRect{0, 0, 4, 2, 30}));
    CHECK(transformed(Circle{1, 0, 2}, Transform::scaling({3, 1})) == Shape(Ellipse{3, 0, 6, 2, 0}));
    const Bounds mirrored = bounds(transformed(RotatedRect{1, 1, 4, 2, 30}, Transform::mirror(Axis::x, {})));
    CHECK(mirrored.min.x == doctest::Approx(-1 - std::sqrt(12.0)));
    CHECK(mirrored.max.x == doctest::Approx(0));
}

TEST_CASE("making any pair touch leaves it touching, or a hair apart") {
    Dice dice(45);
    for (int round = 0; round < 300; ++round) {
        const Shape a = dice.any_shape();
        const Shape b = dice.any_shape();
        INFO(describe(a), " and ", describe(b));
        const Contact after = measure(made_touching(a, b), b).contact;
        CHECK(after.verdict != Verdict::overlapping);
        CHECK(after.distance < 1e-11);
    }
}

TEST_CASE("two polygons of a thousand points get a short derivation and a push that works") {
    for (const double apart : {20.0, 150.0, 197.0, 230.0}) {
        const Derivation derivation = explain(cog({}, 1000), cog({apart, 3}, 1000));
        CHECK((derivation.contact.verdict == Verdict::overlapping) == (apart < 200));
        CHECK(derivation.working.steps.size() <= 6);
        CHECK(!collides(translated(cog({}, 1000), derivation.push), cog({apart, 3}, 1000)));
    }
}
