#include "audit/cases/pair_cases.hpp"

#include "audit/cases/case_numbers.hpp"
#include "audit/cases/random_shapes.hpp"
#include "audit/cases/skeleton.hpp"

namespace graze {
namespace {

Vec2 nearest_whole(Vec2 v) { return {std::round(v.x), std::round(v.y)}; }

/// Makes one case on whole numbers.
class PairMaker {
public:
    PairMaker(OperandPair kinds, CaseDice& dice) : kinds_(kinds), dice_(dice) {}

    ShapePair make(std::size_t layout) {
        switch (layout % layout_count) {
            case 0:
            case 1: return near(in_squares(2, 4));
            case 2: return near(in_squares(4, 16));
            case 3: return nested();
            case 4: return lined_up(in_squares(2, 8));
            case 5: return lined_up(lopsided(24));
            case 6: return crossed();
            case 7: return alike();
            case 8: return at_a_corner(lopsided(24));
            case 9: {
                const double slack = dice_.one_in(4) ? 40 : 10;
                return near(in_squares(2, 10), slack);
            }
            default: return dice_.one_in(2) ? near(lopsided(900)) : at_a_corner(lopsided(300));
        }
    }

    /// A prime, so that no layout falls into step with a sort of number.
    static constexpr std::size_t layout_count = 11;

private:
    Vec2 square(double least, double most) {
        const double side = dice_.between(least, most);
        return {side, side};
    }

    ShapePair sized(Vec2 room_a, Vec2 room_b) {
        return {random_shape(kinds_.a, room_a, dice_), random_shape(kinds_.b, room_b, dice_)};
    }

    ShapePair in_squares(double least, double most) {
        const Vec2 room_b = square(least, most);
        return sized(square(least, most), room_b);
    }

    /// Each side of each shape's room has a length of its own.
    ShapePair lopsided(double most) {
        const auto side = [&] { return std::round(2 * std::pow(most / 2, dice_.fraction())); };
        const Vec2 room_a{side(), side()};
        return sized(room_a, {side(), side()});
    }

    /// Anywhere that their bounds meet, or up to `slack` beyond.
    ShapePair near(ShapePair pair, double slack = 1) {
        const Bounds a = inflated(bounds(pair.a), slack - 0.25);
        const Bounds b = bounds(pair.b);
        pair.a = translated(pair.a, dice_.within(b.min - a.max, b.max - a.min));
        return pair;
    }

    ShapePair nested() {
        const Vec2 small = square(1, 4);
        const Vec2 large = square(8, 40);
        const bool a_is_small = dice_.one_in(2);
        ShapePair pair = a_is_small ? sized(small, large) : sized(large, small);
        Shape& inner = a_is_small ? pair.a : pair.b;
        const Bounds room = bounds(a_is_small ? pair.b : pair.a);
        inner = translated(inner, dice_.within(room.min, room.max) - nearest_whole(centre_of(bounds(inner))));
        return pair;
    }

    /// A corner, the middle of an edge, the centre, or the far side of a round end.
    Vec2 landmark(const Shape& shape) {
        const Skeleton outline(shape);
        if (dice_.one_in(6)) return nearest_whole(outline.centre());
        const auto [from, to] = outline.edge(dice_.below(outline.points.size()));
        constexpr std::array<Vec2, 5> sides{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        const Vec2 spot = dice_.one_in(4) ? (from + to) * 0.5 : from;
        return nearest_whole(spot + dice_.pick(sides) * outline.radius);
    }

    /// Landmarks share an x, a y or both: rays through vertices, ends on edges, common centres.
    ShapePair lined_up(const ShapePair& loose) {
        ShapePair pair = near(loose);
        const Vec2 target = landmark(pair.b);
        Vec2 offset = target - landmark(pair.a);
        if (!dice_.one_in(3)) along(offset, dice_.one_in(3) ? Axis::y : Axis::x) = 0;
        pair.a = translated(pair.a, offset);
        return pair;
    }

    ShapePair at_a_corner(ShapePair pair) {
        const Vec2 target = landmark(pair.b);
        const Vec2 offset = target - landmark(pair.a);
        const double stray = dice_.between(1, 1 + extent_of(pair) / 8);
        pair.a = translated(pair.a, offset + dice_.within({-stray, -stray}, {stray, stray}));
        return pair;
    }

    /// Like a plus sign, so that neither has a corner in the other.
    ShapePair crossed() {
        const Vec2 wide = dice_.within({6, 1}, {24, 4});
        const Vec2 tall = dice_.within({1, 6}, {4, 24});
        ShapePair pair = dice_.one_in(2) ? sized(wide, tall) : sized(tall, wide);
        const Vec2 offset = nearest_whole(centre_of(bounds(pair.b)) - centre_of(bounds(pair.a)));
        pair.a = translated(pair.a, offset + dice_.within({-3, -3}, {3, 3}));
        return pair;
    }

    /// Edges that are parallel or in one line, and shapes that are the same.
    ShapePair alike() {
        ShapePair pair = in_squares(2, 8);
        const bool a_follows = kinds_.a == Operand::segment || kinds_.a == Operand::capsule ||
                               kinds_.a == Operand::point || kinds_.a == kinds_.b;
        Shape& follower = a_follows ? pair.a : pair.b;
        const Shape& leader = a_follows ? pair.b : pair.a;
        const Skeleton outline(leader);
        const auto [from, to] = outline.edge(dice_.below(outline.points.size()));
        const Vec2 start = nearest_whole(from);
        const Vec2 run = nearest_whole(to - from);
        const double step = dice_.between(-2, 2);
        if (kinds_.a == kinds_.b && dice_.one_in(2)) {
            follower = translated(leader, nearest_whole(run * (step / 2)));
        } else if (points_of(follower).size() == 2 && run != Vec2{}) {
            const double span = dice_.pick(std::array{-3, -1, 1, 2, 3});
            follower = with_points(follower, {start + run * step, start + run * (step + span)});
        } else {
            follower = translated(follower, start + run * step - nearest_whole(position(follower)));
        }
        if (dice_.one_in(2)) follower = translated(follower, dice_.within({-2, -2}, {2, 2}));
        return pair;
    }

    OperandPair kinds_;
    CaseDice& dice_;
};

ShapePair from_the_origin(const ShapePair& pair) {
    const Vec2 least = bounds_of_case(pair).min;
    return shifted_case(pair, {-std::floor(least.x), -std::floor(least.y)});
}

/// Code that keeps a rect's centre in whole numbers can be given an odd size only in this way.
Shape with_whole_centre(const Shape& shape) {
    const auto* rect = std::get_if<Rect>(&shape);
    return rect == nullptr ? shape
                           : translated(shape, {std::fmod(rect->w, 2) / 2, std::fmod(rect->h, 2) / 2});
}

/// Negative, fractional or across a screen, and still plain.
ShapePair on_plain_numbers(const ShapePair& whole, CaseDice& dice) {
    ShapePair pair = from_the_origin(whole);
    const double extent = extent_of(pair);
    const auto about_the_origin = [&] {
        return shifted_case(pair, dice.within({-extent - 3, -extent - 3}, {2, 2}));
    };
    switch (dice.below(9)) {
        case 0:
        case 1: return about_the_origin();
        case 2: return scaled_case(pair, dice.pick(std::array{0.5, 0.25}));
        case 3: {
            const double unit = dice.pick(std::array{0.5, 0.25, 0.125});
            return scaled_case(about_the_origin(), unit);
        }
        case 4: return shifted_case(pair, dice.within({}, dice.one_in(2) ? Vec2{40, 40} : Vec2{800, 600}));
        case 5: return with_shapes(pair, with_whole_centre);
        default: return pair;
    }
}

/// Decimal, tiny, huge or far away, and often a hair from touching.
ShapePair on_awkward_numbers(ShapePair pair, CaseDice& dice) {
    constexpr std::array units{1.0, 1.0, 1.0, 0.1, 0.1, 0.01, 0.001, 0x1p-12, 0x1p-24, 1000.0, 0x1p20};
    if (dice.one_in(2)) {
        pair = scaled_case(pair, std::exp2(dice.below(12)));
        // The depth of a tangle of concave shapes is slow to find.
        if (unchecked_verdict(pair.a, pair.b) == Verdict::separate || has_rounded_box(pair.a) ||
            has_rounded_box(pair.b)) {
            const Contact found = contact(pair.a, pair.b);
            pair.a =
                translated(pair.a, nearest_whole(found.normal * (dice.fraction() * 4 - 2 - found.distance)));
        }
    }
    const double far = dice.one_in(3) ? std::exp2(dice.below(26)) : 16;
    pair = shifted_case(pair, dice.within({-far, -far}, {far, far}));
    const double unit = dice.pick(units);
    // Dividing gives the double that a person who types 0.3 gets.
    const double per_unit = 1 / unit;
    return with_numbers(pair,
                        [&](double value, Measure) { return unit < 1 ? value / per_unit : value * unit; });
}

Vec2 reflected(Vec2 p, Mirror mirror) {
    return mirror == Mirror::x   ? Vec2{0 - p.x, p.y}
           : mirror == Mirror::y ? Vec2{p.x, 0 - p.y}
                                 : Vec2{p.y, p.x};
}

Shape reflected(Shape shape, Mirror mirror) {
    const auto image = [mirror](Vec2 p) { return reflected(p, mirror); };
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        const Bounds box =
            box_between(image({rect->x, rect->y}), image({rect->x + rect->w, rect->y + rect->h}));
        return Rect{box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y};
    }
    if (const auto* rect = std::get_if<RotatedRect>(&shape)) {
        // The image keeps the corner, and its width runs where the height did.
        const double turn = mirror == Mirror::x ? 90 : mirror == Mirror::y ? -90 : 0;
        const Vec2 corner = image({rect->x, rect->y});
        return RotatedRect{corner.x, corner.y, rect->h, rect->w,
                           std::remainder(turn - rect->angle, 360) + 0.0};
    }
    std::vector<Vec2> points = points_of(shape);
    if (points.empty()) return placed_at(shape, image(position(shape)));
    for (Vec2& point : points) point = image(point);
    return with_points(std::move(shape), std::move(points));
}

}  // namespace

CaseDice dice_for_case(CaseSort sort, std::size_t index) {
    return CaseDice(index * 3 + static_cast<std::size_t>(sort));
}

ShapePair whole_number_pair(OperandPair kinds, std::size_t index, CaseDice& dice) {
    return PairMaker(kinds, dice).make(index);
}

ShapePair pair_case(OperandPair kinds, CaseSort sort, std::size_t index) {
    CaseDice dice = dice_for_case(sort, index);
    return on_numbers_of_sort(whole_number_pair(kinds, index, dice), kinds, sort, dice);
}

ShapePair on_numbers_of_sort(ShapePair whole, OperandPair kinds, CaseSort sort, CaseDice& dice) {
    if (sort == CaseSort::awkward) return on_awkward_numbers(std::move(whole), dice);
    if (sort == CaseSort::plain) return on_plain_numbers(whole, dice);
    const int which = dice.below(whole.move ? 4 : 3);
    if (which == 1 || which == 2) whole.a = made_degenerate(whole.a, kinds.a, dice);
    if (which == 0 || which == 2) whole.b = made_degenerate(whole.b, kinds.b, dice);
    if (which == 3) whole.move = Vec2{};
    return from_the_origin(whole);
}

ShapePair reflected_case(const ShapePair& pair, Mirror mirror) {
    ShapePair image = with_shapes(pair, [mirror](const Shape& shape) { return reflected(shape, mirror); });
    if (pair.move) image.move = reflected(*pair.move, mirror);
    return image;
}

std::vector<ShapePair> reflections_of(const ShapePair& pair) {
    std::vector<ShapePair> all;
    for (const Mirror mirror : {Mirror::x, Mirror::y, Mirror::diagonal})
        all.push_back(from_the_origin(reflected_case(pair, mirror)));
    return all;
}

std::vector<ShapePair> variations_of(const ShapePair& pair, OperandPair kinds) {
    std::vector<ShapePair> all = reflections_of(pair);
    const ShapePair home = from_the_origin(pair);
    const double extent = std::ceil(extent_of(pair));
    all.insert(all.end(), {home, shifted_case(home, {-extent, -extent}), scaled_case(pair, 2),
                           scaled_case(pair, 3), scaled_case(pair, 8), scaled_case(pair, 0.5)});
    for (const Vec2 nudge : {Vec2{1, 0}, Vec2{0, 1}}) {
        ShapePair& larger = all.emplace_back(scaled_case(pair, 4));
        larger.a = translated(larger.a, nudge);
    }
    if (kinds.a == kinds.b && !pair.move) all.push_back({pair.b, pair.a});
    if (pair.move) {
        for (const Vec2 move : {*pair.move * 2, *pair.move * 0.5, Vec2{pair.move->x, 0},
                                Vec2{0, pair.move->y}, *pair.move + Vec2{1, 1}})
            all.emplace_back(pair).move = move;
    }
    if (pair.solids.size() > 1) std::ranges::reverse(all.emplace_back(pair).solids);
    for (Shape ShapePair::*const side : {&ShapePair::a, &ShapePair::b}) {
        std::vector<Vec2> points = points_of(pair.*side);
        if (points.empty()) continue;
        const auto add = [&] { all.emplace_back(pair).*side = with_points(pair.*side, points); };
        for (std::size_t start = 1; start < std::min<std::size_t>(points.size(), 4); ++start) {
            std::rotate(points.begin(), points.begin() + 1, points.end());
            add();
        }
        std::ranges::reverse(points);
        add();
    }
    return all;
}

}  // namespace graze
