// A program written against the headers of release 0.1. It uses every name in them, and is never edited:
// if it stops building or passing, a release has broken its users' programs.
#include <graze/contact.hpp>
#include <graze/shapes.hpp>
#include <graze/sweep.hpp>
#include <graze/world.hpp>

#include <iostream>
#include <stdexcept>
#include <string>

namespace {

using namespace graze;

int failures = 0;

void check(bool holds, int line = __builtin_LINE()) {
    if (holds) return;
    std::cerr << "FAILED: line " << line << '\n';
    ++failures;
}

template <class Call>
bool is_refused(const Call& call) {
    try {
        call();
    } catch (const std::invalid_argument&) {
        return true;
    }
    return false;
}

void use_shapes() {
    const std::vector<Shape> shapes{Point{.x = 1, .y = 2},
                                    Rect{.x = 0, .y = 0, .w = 4, .h = 2},
                                    Circle{.x = 0, .y = 0, .r = 1},
                                    Segment{.from = {0, 0}, .to = {1, 1}},
                                    Capsule{.from = {0, 0}, .to = {1, 1}, .r = 1},
                                    Polygon{.points = {{0, 0}, {1, 0}, {0, 1}}},
                                    Polyline{.points = {{0, 0}, {1, 0}}},
                                    RotatedRect{.x = 0, .y = 0, .w = 4, .h = 2, .angle = 90},
                                    Ellipse{.x = 0, .y = 0, .rx = 2, .ry = 1, .angle = 0}};
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        check(shapes[index].index() == index && is_valid(shapes[index]));
    }
    check(Vec2{1, 2} + Vec2{3, 4} * 2 - Vec2{.x = 1, .y = 1} == Vec2{6, 9});
    check(!is_valid(Circle{0, 0, -1}) && !is_valid(Point{max_magnitude * 2, 0}));
    check(self_crossing(Polygon{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}) == Vec2{2, 2});
    check(translated(shapes[0], {1, 1}) == Shape{Point{2, 3}});
    check(bounds(shapes[7]) == Bounds{.min = {-2, 0}, .max = {0, 4}});
}

void use_contacts() {
    const Rect crate{0, 0, 160, 96};
    check(verdict(Point{3, 4}, Circle{0, 0, 5}) == Verdict::touching);
    check(Verdict::separate < Verdict::touching && Verdict::touching < Verdict::overlapping);
    check(std::string(name(Verdict::separate)) == "separate");
    check(meets(Point{0, 0}, crate) && !collides(Point{0, 0}, crate));
    check(point_in_rect({1, 1}, crate) && rects_overlap({150, 90, 20, 20}, crate));
    check(!point_in_circle({3, 4}, {0, 0, 5}) && circles_overlap({0, 0, 3}, {3, 4, 3}));

    const Contact found = contact(Circle{-6, 48, 8}, crate);
    check(found.verdict == Verdict::overlapping && found.distance == -2 && found.normal == Vec2{-1, 0});
    check(found.on_a == Vec2{2, 48} && found.on_b == Vec2{0, 48});
    check(push_out(Circle{-6, 48, 8}, crate) == Vec2{-2, 0});
    check(is_refused([&] { return contact(Circle{0, 0, -1}, crate); }));

    const Sweep swept = sweep(Circle{-108, 48, 8}, {400, 0}, crate);
    check(swept.contact && swept.block);
    const Impact impact = swept.block.value_or(Impact{});
    check(impact.time == 0.25 && impact.point == Vec2{0, 48} && impact.normal == Vec2{-1, 0});
    check(impact.effect == Effect::blocks && std::string(name(Effect::slides)) == "slides");
    check(sweep(Circle{-8, 48, 8}, {-1, 0}, crate).contact.value_or(Impact{}).effect == Effect::leaves);
}

void use_world() {
    World first;
    first.add(ShapeId{7}, Rect{0, 0, 4, 4});
    first.add(9, Point{4, 4});
    first.add(2, Circle{20, 0, 1});
    World world = std::move(first);
    check(world.pairs() == std::vector{Pair{.a = 7, .b = 9, .verdict = Verdict::touching}});
    world.move(2, Circle{1, 1, 1});
    check(world.pairs_of(7) == std::vector<Pair>{{7, 2, Verdict::overlapping}, {7, 9, Verdict::touching}});
    check(world.pair_count() == 2 && world.has_all_pairs() && world.size() == 3);
    check(world.query({{3, 3}, {5, 5}}) == std::vector<ShapeId>{7, 9} && world.nearest(9) == 7U);
    world.remove(7);
    check(!world.contains(7) && is_refused([&] { world.remove(7); }));

    World limited(1);
    for (ShapeId id = 0; id < 3; ++id) limited.add(id, Circle{0, 0, 1});
    check(limited.pair_count() == 1 && !limited.has_all_pairs());
}

}  // namespace

int main() try {
    use_shapes();
    use_contacts();
    use_world();
    return failures == 0 ? 0 : 1;
} catch (...) {
    return 2;
}
