// Long outlines, at two sizes: ten times the points should take about ten times as long.

#include <functional>

#include "geometry/placement.hpp"
#include "geometry/prepared_shape.hpp"
#include "motion/sweep_study.hpp"
#include "outline_scenes.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

Polygon comb_of(int count, double root, double tip) {
    Polygon polygon;
    for (int index = 0; index < count; ++index)
        polygon.points.push_back({4.0 * index, index % 2 == 0 ? root : tip});
    polygon.points.insert(polygon.points.end(), {{4.0 * (count - 1), 3 * root}, {0, 3 * root}});
    return polygon;
}

ContactSet set_of(const Shapes& shapes) {
    std::vector<ContactSet::Member> members;
    members.reserve(shapes.size());
    for (ShapeId id = 0; id < shapes.size(); ++id) members.push_back({id, shapes[id]});
    return ContactSet(SIZE_MAX, std::move(members));
}

double open_and_measure(int count) {
    const Shapes shapes = floor_with_blocks(count);
    return seconds_for([&] {
        const ContactSet set = set_of(shapes);
        for (const Pair& pair : set.pairs()) {
            if (measure(set.prepared(pair.a), set.prepared(pair.b)).contact.depth_is_bound)
                disagree("a depth");
        }
    });
}

double nudge(int count) {
    ContactSet set = set_of(floor_with_blocks(count));
    return seconds_for([&] {
        set.move(0, translated(set.shape(0), {0, 1}));
        if (set.nearest(0).empty()) disagree("the nearest shape");
    });
}

double push_layers(int count) {
    const Shapes layers = terrain_layers(count);
    return seconds_for([&] {
        if (std::abs(contact(layers[0], layers[1]).distance + 2) > 1e-9) disagree("the depth of two layers");
    });
}

/// In hundredths, which doubles do not hold, so no push makes them touch exactly.
double make_layers_touch(int count) {
    const Shapes layers = terrain_layers(count, 0.01);
    Shape moved;
    const double time = seconds_for([&] { moved = made_touching(layers[0], layers[1]); });
    const Contact after = contact(moved, layers[1]);
    if (after.verdict == Verdict::overlapping || after.distance > 1e-6) disagree("whether two layers touch");
    return time;
}

double sweep_combs(int count) {
    const ContactSet set(
        0, {{0, translated(comb_of(count, -10, 5), {-4.0 * count - 50, 0})}, {1, comb_of(count, 10, -5)}});
    return seconds_for([&] {
        const SweepStudy study(
            0, {12.0 * count, 0}, set, [](ShapeId id) { return id == 1; }, 600, 60, 1);
        if (!study.blocker) disagree("whether a comb is stopped");
    });
}

}  // namespace

int main() try {
    keep_heap_warm();
    fmt::print("\n| Ten times the points | Points | ms | Ten times, ms | Ratio |\n|---|--:|--:|--:|--:|\n");
    double worst = 0;
    const auto row = [&](const char* name, int count, const std::function<double(int)>& time) {
        std::array<double, 2> best{1e9, 1e9};
        for (int round = 0; round < 6; ++round)
            best.at(round % 2) = std::min(best.at(round % 2), time(round % 2 == 0 ? count : 10 * count));
        worst = std::max(worst, best[1] / best[0]);
        fmt::print("| {} | {} | {:.1f} | {:.1f} | {:.1f}x |\n", name, count, 1e3 * best[0], 1e3 * best[1],
                   best[1] / best[0]);
        std::fflush(stdout);
        return best[1];
    };
    row("find and measure the blocks on a floor line", 2000, open_and_measure);
    const double nudged = row("nudge that line, and find its deepest contact", 2000, nudge);
    row("the least push of two layers of terrain", 500, push_layers);
    row("make those layers touch", 300, make_layers_touch);
    row("sweep one comb through another", 1000, sweep_combs);
    print_targets({{"Ten times the points on a long outline, in the library", "At most 12x the time",
                    fmt::format("{:.1f}x on the worst row", worst), worst <= 12},
                   {"Nudging a line of 20,000 points, in the library", "Two frames, 33 ms",
                    fmt::format("{:.0f} ms", 1e3 * nudged), nudged <= 2.0 / 60}});
} catch (...) {
    disagree("whether a shape is valid");
}
