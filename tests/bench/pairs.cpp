// All meeting pairs from scratch: building, searching and the narrow test.

#include <fmt/format.h>

#include <CGAL/box_intersection_d.h>
#include <box2d/b2_dynamic_tree.h>

#include <functional>

#include "rtree.hpp"
#include "world/all_pairs.hpp"
#include "world/processor.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

using Plains = std::vector<Plain<double>>;

/// How many pairs, and a sum that does not depend on their order.
struct Tally {
    std::size_t count = 0;
    std::uint64_t sum = 0;

    void add(std::uint64_t a, std::uint64_t b) {
        ++count;
        sum += (a + 1) * (b + 1) + (a ^ b);
    }
    bool operator==(const Tally&) const = default;
};

Tally by_graze(const Shapes& shapes) {
    Tally tally;
    find_all_pairs(shapes, [&](std::span<const Pair> pairs) {
        for (const Pair& pair : pairs) tally.add(pair.a, pair.b);
        return true;
    });
    return tally;
}

Tally by_cgal(const Plains& shapes, std::ptrdiff_t cutoff) {
    using Box = CGAL::Box_intersection_d::Box_with_handle_d<double, 2, const Plain<double>*>;
    std::vector<Box> boxes;
    boxes.reserve(shapes.size());
    for (const Plain<double>& shape : shapes)
        boxes.emplace_back(
            CGAL::Bbox_2(shape.box().min.x, shape.box().min.y, shape.box().max.x, shape.box().max.y), &shape);
    Tally tally;
    const auto narrow = [&](const Box& a, const Box& b) {
        if (a.handle()->meets(*b.handle())) tally.add(a.handle() - shapes.data(), b.handle() - shapes.data());
    };
    CGAL::box_self_intersection_d(boxes.begin(), boxes.end(), narrow, cutoff);
    return tally;
}

template <std::size_t node_size>
Tally by_boost(const Plains& shapes) {
    const Rtree<node_size> index(shapes);
    Tally tally;
    for (const auto& entry : index.tree) {
        index.query(entry.first, [&](std::uint32_t other) {
            if (entry.second < other && shapes[entry.second].meets(shapes[other]))
                tally.add(entry.second, other);
        });
    }
    return tally;
}

struct Box2dQuery {
    const Plains& shapes;
    b2DynamicTree tree;
    const Plain<double>* own = nullptr;
    Tally tally;

    bool QueryCallback(int32 proxy) {
        const auto* other = static_cast<const Plain<double>*>(tree.GetUserData(proxy));
        if (own < other && own->meets(*other)) tally.add(own - shapes.data(), other - shapes.data());
        return true;
    }
};

Tally by_box2d(Plains& shapes) {
    Box2dQuery query{shapes};
    const auto aabb = [](const Bounds& box) {
        const auto corner = [](Vec2 at, float way) {
            return b2Vec2(std::nextafter(static_cast<float>(at.x), way),
                          std::nextafter(static_cast<float>(at.y), way));
        };
        return b2AABB{corner(box.min, -INFINITY), corner(box.max, INFINITY)};
    };
    for (Plain<double>& shape : shapes) query.tree.CreateProxy(aabb(shape.box()), &shape);
    for (const Plain<double>& shape : shapes) {
        query.own = &shape;
        query.tree.Query(&query, aabb(shape.box()));
    }
    return query.tally;
}

/// Prints a row, and returns CGAL's best time over Graze's. The contenders take turns, and each keeps its
/// best.
double race(const std::string& name, const Shapes& shapes, bool with_box2d) {
    Plains plains(shapes.begin(), shapes.end());
    const Tally expected = by_graze(shapes);
    std::array<double, 4> best{1e9, 1e9, 1e9, 1e9};
    const auto run = [&](std::size_t contender, const std::function<Tally()>& find) {
        Tally found;
        const double time = seconds_for([&] { found = find(); });
        if (found != expected) disagree(name);
        best.at(contender) = std::min(best.at(contender), time);
        return time;
    };
    std::vector<std::ptrdiff_t> cutoffs{10, 100, 300, 1000, 3000, 10'000};
    for (int round = 0; round < (shapes.size() > 200'000 ? 2 : 5); ++round) {
        // After the first round, CGAL gets only the cutoffs that came near its best.
        std::vector<double> times;
        for (const std::ptrdiff_t cutoff : cutoffs) {
            times.push_back(run(1, [&] { return by_cgal(plains, cutoff); }));
            run(0, [&] { return by_graze(shapes); });
        }
        for (std::size_t index = times.size(); round == 0 && index-- > 0;) {
            if (times[index] > 1.25 * best[1])
                cutoffs.erase(cutoffs.begin() + static_cast<std::ptrdiff_t>(index));
        }
        run(2, [&] { return by_boost<8>(plains); });
        run(2, [&] { return by_boost<16>(plains); });
        if (round == 0 && with_box2d) run(3, [&] { return by_box2d(plains); });
    }
    fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f} | {} | {:.1f}x |\n", name, expected.count, 1e3 * best[0],
               1e3 * best[1], 1e3 * best[2], with_box2d ? fmt::format("{:.0f}", 1e3 * best[3]) : "",
               best[1] / best[0]);
    std::fflush(stdout);
    return best[1] / best[0];
}

void print_heading() {
    fmt::print(
        "\n| All pairs, ms | Pairs | Graze | CGAL | Boost | Box2D | Ratio "
        "|\n|---|--:|--:|--:|--:|--:|--:|\n");
}

/// Returns the least ratio.
double race_awkward_scenes(std::size_t count) {
    print_heading();
    Shapes outlier = uniform_scene(count);
    outlier.back() = Rect{1e9, 1e9, 16, 16};
    Shapes islands = uniform_scene(count / 2);
    for (std::size_t index = 0; index < count / 2; ++index)
        islands.push_back(translated(islands[index], {1e7, 1e7}));
    Shapes bars = uniform_scene(count);
    const double side = std::round(24.5 * std::sqrt(count));
    for (int bar = 0; bar < 100; ++bar)
        bars[bar] = bar % 2 == 0 ? Rect{0, 77.0 * bar, side, 8} : Rect{77.0 * bar, 0, 8, side};
    Shapes sorted = uniform_scene(count);
    std::ranges::sort(sorted, {}, [](const Shape& shape) { return bounds(shape).min.x; });

    return std::min({race("one shape at 1e9", outlier, false), race("two far islands", islands, false),
                     race("level-long bars", bars, false), race("sorted by x", sorted, false),
                     race("tiles in order", tiles_scene(count, false), false)});
}

}  // namespace

int main(int argc, char** /*argv*/) try {
    keep_heap_warm();
    const bool is_quick = argc > 1;
    fmt::print("\nGraze runs {} AVX2 here.\n", uses_avx2() ? "with" : "without");
    const double awkward = is_quick ? 0 : race_awkward_scenes(100'000);
    print_heading();
    std::vector<double> ratios;
    for (const std::size_t count : {100'000, 1'000'000}) {
        if (is_quick && count > 100'000) break;
        // Box2D takes over a minute to insert a million shapes.
        const bool with_box2d = count == 100'000;
        const char* const size = count > 100'000 ? "1M" : "100k";
        ratios.push_back(race(fmt::format("uniform {}", size), uniform_scene(count), with_box2d));
        ratios.push_back(race(fmt::format("tiles {}", size), tiles_scene(count), with_box2d));
        ratios.push_back(race(fmt::format("mixed {}", size), mixed_scene(count), with_box2d));
    }
    const double mean = geometric_mean(ratios);
    const double worst = std::ranges::min(ratios);
    std::vector<Target> targets{{"All pairs", "6x CGAL in the geometric mean, and 4.5x on every row",
                                 fmt::format("{:.1f}x, and {:.1f}x on the worst row", mean, worst),
                                 mean >= 6 && worst >= 4.5}};
    if (!is_quick)
        targets.push_back({"All pairs, awkward scenes", "2x CGAL",
                           fmt::format("{:.1f}x on the worst row", awkward), awkward >= 2});
    print_targets(targets);
    fmt::print("\nAll agree on the pairs.\nall pairs vs CGAL: {:.1f}x\n", mean);
} catch (...) {
    disagree("whether a shape is valid");
}
