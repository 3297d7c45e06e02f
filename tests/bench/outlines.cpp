// Long outlines, at two sizes: ten times the points should take about ten times as long.

#include <functional>

#include "bench.hpp"
#include "geometry/prepared_shape.hpp"
#include "motion/sweep_study.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

std::vector<Vec2> hills(int count, double lift) {
    std::vector<Vec2> points;
    points.reserve(count + 2);
    for (int index = 0; index < count; ++index)
        points.push_back(
            {8.0 * index, std::round(60 * std::sin(0.07 * index) + 15 * std::sin(0.31 * index)) + lift});
    return points;
}

Polygon layer_of(int count, double lift, double base) {
    Polygon polygon{hills(count, lift)};
    polygon.points.insert(polygon.points.end(), {{8.0 * (count - 1), base}, {0, base}});
    return polygon;
}

Polygon comb_of(int count, double root, double tip) {
    Polygon polygon;
    for (int index = 0; index < count; ++index)
        polygon.points.push_back({4.0 * index, index % 2 == 0 ? root : tip});
    polygon.points.insert(polygon.points.end(), {{4.0 * (count - 1), 3 * root}, {0, 3 * root}});
    return polygon;
}

/// A floor line, which is shape 0, with a block on every tenth point.
ContactSet floor_with_blocks(int count) {
    const Polyline floor{hills(count, 0)};
    std::vector<ContactSet::Member> members{{0, floor}};
    for (ShapeId index = 0; index < floor.points.size(); index += 10)
        members.push_back({index / 10 + 1, Rect{floor.points[index].x, floor.points[index].y - 12, 16, 16}});
    return ContactSet(SIZE_MAX, std::move(members));
}

double open_and_measure(int count) {
    return seconds_for([&] {
        const ContactSet set = floor_with_blocks(count);
        for (const Pair& pair : set.pairs()) {
            if (measure(set.prepared(pair.a), set.prepared(pair.b)).contact.depth_is_bound)
                disagree("a depth");
        }
    });
}

double nudge(int count) {
    ContactSet set = floor_with_blocks(count);
    return seconds_for([&] {
        set.move(0, translated(set.shape(0), {0, 1}));
        if (set.nearest(0).empty()) disagree("the nearest shape");
    });
}

double push_layers(int count) {
    const Shape upper = layer_of(count, 2, -300);
    const Shape lower = layer_of(count, 0, 300);
    return seconds_for([&] {
        if (std::abs(contact(upper, lower).distance + 2) > 1e-9) disagree("the depth of two layers");
    });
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
    row("sweep one comb through another", 1000, sweep_combs);
    fmt::print("\nAt most 12x the time: {}. A nudge within two frames: {}\n", met(worst <= 12),
               met(nudged <= 2.0 / 60));
} catch (...) {
    disagree("whether a shape is valid");
}
