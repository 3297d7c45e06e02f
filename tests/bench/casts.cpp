// The first hit of a ray and of a moving box, among 100,000 shapes.

#include <box2d/b2_dynamic_tree.h>

#include <graze/world.hpp>

#include "rtree.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

constexpr double no_hit = 2;

/// A ray if it has no size.
struct Cast {
    Rect box;
    Vec2 move;

    [[nodiscard]] Bounds swept(double until) const {
        const Vec2 end = Vec2{box.x, box.y} + move * until;
        return {{std::min(box.x, end.x), std::min(box.y, end.y)},
                {std::max(box.x, end.x) + box.w, std::max(box.y, end.y) + box.h}};
    }
};
using Casts = std::vector<Cast>;

/// When a ray from the origin first meets `box`.
double slab_time(const Bounds& box, Vec2 rate) {
    const auto [left, right] = std::minmax({box.min.x * rate.x, box.max.x * rate.x});
    const auto [top, bottom] = std::minmax({box.min.y * rate.y, box.max.y * rate.y});
    const double enters = std::max({left, top, 0.0});
    return enters <= std::min({right, bottom, 1.0}) ? enters : no_hit;
}

/// The peers' narrow test, in plain doubles.
struct PlainCast {
    Cast cast;
    Vec2 rate{1 / cast.move.x, 1 / cast.move.y};

    [[nodiscard]] double time_to(const Bounds& box) const {
        const Vec2 from{cast.box.x, cast.box.y};
        return slab_time({box.min - from - Vec2{cast.box.w, cast.box.h}, box.max - from}, rate);
    }
    [[nodiscard]] double time_to(const Plain<double>& shape) const {
        const double time = time_to(shape.box());
        if (time == no_hit || shape.radius == 0) return time;
        const Vec2 far{shape.left - cast.box.x, shape.top - cast.box.y};
        const Vec2 at = cast.move * time;
        const Vec2 corner{std::clamp(at.x, far.x - cast.box.w, far.x),
                          std::clamp(at.y, far.y - cast.box.h, far.y)};
        if (corner.x == at.x || corner.y == at.y) return time;
        const double a = cast.move.x * cast.move.x + cast.move.y * cast.move.y;
        const double b = corner.x * cast.move.x + corner.y * cast.move.y;
        const double c = corner.x * corner.x + corner.y * corner.y - shape.radius * shape.radius;
        if (c <= 0) return 0;
        const double root = b > 0 && b * b >= a * c ? (b - std::sqrt(b * b - a * c)) / a : no_hit;
        return root <= 1 ? root : no_hit;
    }
};

/// Box2D 2.4 has no box cast. Its ray cast serves for one over proxies that are grown by the box.
struct Box2dCaster {
    b2DynamicTree tree;
    const PlainCast* cast = nullptr;
    double best = no_hit;

    Box2dCaster(std::vector<Plain<double>>& shapes, Vec2 size) {
        const auto corner = [](Vec2 at) {
            return b2Vec2(static_cast<float>(at.x), static_cast<float>(at.y));
        };
        for (Plain<double>& shape : shapes)
            tree.CreateProxy({corner(shape.box().min - size), corner(shape.box().max)}, &shape);
    }
    float RayCastCallback(const b2RayCastInput& input, int32 proxy) {
        const double time = cast->time_to(*static_cast<const Plain<double>*>(tree.GetUserData(proxy)));
        if (time >= best) return input.maxFraction;
        best = time;
        return static_cast<float>(time);
    }
    double first(const Cast& each) {
        const PlainCast plain{each};
        cast = &plain;
        best = no_hit;
        const b2Vec2 from(static_cast<float>(each.box.x), static_cast<float>(each.box.y));
        tree.RayCast(
            this, {from, from + b2Vec2(static_cast<float>(each.move.x), static_cast<float>(each.move.y)), 1});
        return best;
    }
};

/// Boost's queries cannot be cut short by a hit, so a long cast goes in stretches, each twice the last.
template <std::size_t node_size>
double first_by_boost(const Rtree<node_size>& index, const std::vector<Plain<double>>& shapes,
                      const Cast& cast) {
    const PlainCast plain{cast};
    double best = no_hit;
    double stretch = 40 / std::hypot(cast.move.x, cast.move.y);
    for (double from = 0; from < 1 && best > from; from += stretch, stretch *= 2) {
        const Cast rest{
            {cast.box.x + cast.move.x * from, cast.box.y + cast.move.y * from, cast.box.w, cast.box.h},
            cast.move};
        const Bounds swept = rest.swept(std::min(stretch, 1 - from));
        index.query({{swept.min.x, swept.min.y}, {swept.max.x, swept.max.y}},
                    [&](std::uint32_t id) { best = std::min(best, plain.time_to(shapes[id])); });
    }
    return best;
}

struct Level {
    const char* name;
    Shapes shapes;
    std::vector<Plain<double>> plains{shapes.begin(), shapes.end()};
    World world{0};
    Rtree<8> narrow{plains};
    Rtree<16> wide{plains};

    Level(const char* title, Shapes all) : name(title), shapes(std::move(all)) {
        for (ShapeId id = 0; id < shapes.size(); ++id) world.add(id, shapes[id]);
    }

    /// Each starts in the clear, near some shape, and heads any way.
    [[nodiscard]] Casts casts(Vec2 size, double reach, std::size_t count) const {
        Random random;
        random.engine.seed(11);
        Casts all;
        while (all.size() < count) {
            const Vec2 near = bounds(shapes[random.engine() % shapes.size()]).min;
            const Rect box{near.x + random.between(-64, 64), near.y + random.between(-64, 64), size.x,
                           size.y};
            const double angle = random.between(0, 6.283185307179586);
            if (world.overlaps(box).empty())
                all.push_back({box, Vec2{std::cos(angle), std::sin(angle)} * reach});
        }
        return all;
    }
};

/// Prints a row, and returns the faster peer's time over Graze's.
double race(const Level& level, Box2dCaster& box2d, Vec2 size, double reach) {
    const Casts casts = level.casts(size, reach, 20'000);
    std::array<double, 3> best{1e9, 1e9, 1e9};
    std::vector<double> expected;
    const auto run = [&](std::size_t contender, const auto& first) {
        std::vector<double> times(casts.size());
        best.at(contender) = std::min(
            best.at(contender), seconds_for([&] { std::ranges::transform(casts, times.begin(), first); }));
        if (expected.empty()) expected = times;
        if (!std::ranges::equal(times, expected, [](double a, double b) { return std::abs(a - b) < 1e-6; }))
            disagree(level.name);
    };
    for (int round = 0; round < 4; ++round) {
        run(0, [&](const Cast& cast) {
            const auto hit = size == Vec2{} ? level.world.cast_ray({cast.box.x, cast.box.y}, cast.move)
                                            : level.world.cast_shape(cast.box, cast.move);
            return hit ? hit->impact.time : no_hit;
        });
        if (round == 0) run(1, [&](const Cast& cast) { return box2d.first(cast); });
        run(2, [&](const Cast& cast) { return first_by_boost(level.narrow, level.plains, cast); });
        run(2, [&](const Cast& cast) { return first_by_boost(level.wide, level.plains, cast); });
    }
    const double each = 1e9 / static_cast<double>(casts.size());
    const auto hits =
        static_cast<double>(std::ranges::count_if(expected, [](double time) { return time <= 1; }));
    const double ratio = std::min(best[1], best[2]) / best[0];
    fmt::print("| {}, {} {} | {:.0f}% | {:.0f} | {:.0f} | {:.0f} | {:.1f}x |\n", level.name,
               reach < 100 ? "short" : "long", size == Vec2{} ? "ray" : "box", hits * each / 1e7,
               best[0] * each, best[1] * each, best[2] * each, ratio);
    std::fflush(stdout);
    return ratio;
}

/// Tiles with air between them: a fifth of the cells are filled, in runs.
Shapes platforms_scene(std::size_t count) {
    Random random;
    Shapes shapes;
    for (std::size_t row = 0; shapes.size() < count; ++row) {
        for (std::size_t column = random.engine() % 40; column < 2000; column += 1 + random.engine() % 50) {
            for (const std::size_t end = column + 1 + random.engine() % 12; column < end; ++column)
                shapes.push_back(
                    Rect{16.0 * static_cast<double>(column), 16.0 * static_cast<double>(row), 16, 16});
        }
    }
    shapes.resize(count);
    std::shuffle(shapes.begin(), shapes.end(), random.engine);
    return shapes;
}

}  // namespace

int main() try {
    keep_heap_warm();
    fmt::print("\n| First hit, ns | Hits | Graze | Box2D | Boost | Ratio |\n|---|--:|--:|--:|--:|--:|\n");
    std::vector<double> ratios;
    for (const auto& [name, make] :
         {std::pair("uniform", &uniform_scene), std::pair("platforms", &platforms_scene),
          std::pair("mixed", &mixed_scene)}) {
        Level level(name, make(100'000));
        for (const Vec2 size : {Vec2{}, Vec2{8, 12}}) {
            Box2dCaster box2d(level.plains, size);
            for (const double reach : {32.0, 2000.0}) ratios.push_back(race(level, box2d, size, reach));
        }
    }
    const auto [worst, best] = std::ranges::minmax(ratios);
    print_targets({{"Ray and box casts", "2x the faster of Box2D and Boost, on every row",
                    fmt::format("{:.1f}x to {:.1f}x, and {:.1f}x in the geometric mean", worst, best,
                                geometric_mean(ratios)),
                    worst >= 2}});
    fmt::print("\nAll agree on the times.\ncasts vs best peer: {:.1f}x\n", geometric_mean(ratios));
} catch (...) {
    disagree("whether a shape is valid");
}
