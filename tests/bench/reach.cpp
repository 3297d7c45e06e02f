// Reach on generated platformer levels, beside a plain breadth-first search of the same `step`.

#include "reach/reach.hpp"

#include <deque>
#include <set>
#include <unordered_set>

#include "bench.hpp"

namespace {

using namespace graze;
using namespace graze::bench;

constexpr double tile = 16;

/// Rolling ground under platforms that fill the sky, with coins and spikes. Each tile is a shape.
Scene platformer(int columns, int rows) {
    Random random;
    Scene scene;
    const auto put = [&](int column, int row, Role role) {
        const Rect cell{tile * column, tile * row, tile, tile};
        scene.add({.shape = role == Role::pickup ? Rect{cell.x + 4, cell.y + 4, 8, 8} : cell, .role = role});
    };
    const auto roll = [&](int count) { return static_cast<int>(random.engine() % count); };
    for (int column = 0, depth = 5; column < columns; ++column) {
        if (column > 4 && column % 4 == 0) depth = std::clamp(depth + roll(3) - 1, 3, 7);
        const bool is_side = column == 0 || column == columns - 1;
        for (int row = is_side ? 0 : rows - depth; row < rows; ++row) put(column, row, Role::solid);
        if (column % 23 == 22) put(column, rows - depth - 1, Role::hazard);
    }
    for (int row = 5; row < rows - 7; row += 3) {
        for (int column = 1 + roll(6); column < columns - 8; column += 3 + roll(6)) {
            const Role role = roll(4) == 0 ? Role::one_way : Role::solid;
            if (roll(3) == 0) put(column + 1, row - 1, Role::pickup);
            for (const int end = column + 2 + roll(5); column < end; ++column) put(column, row, role);
        }
    }
    scene.set_setup({.player = PlayerPhysics{.jump = 56}, .start = fmt::format("40,{}", tile * (rows - 5))});
    return scene;
}

std::set<ShapeId> reached_in(const ReachReport& report) {
    std::set<ShapeId> ids;
    for (const ReachReport::Target& target : report.targets) {
        if (target.route) ids.insert(target.id);
    }
    return ids;
}

/// What a game's own checker does: every key in every state, where states within 2 units are one.
std::set<ShapeId> breadth_first(const Course& course) {
    const auto key_of = [](const PlayerState& state) {
        const auto part = [](double value) {
            return static_cast<std::uint64_t>(std::lround(value) + (1 << 19));
        };
        return part(state.at.x / 2) << 42 | part(state.at.y / 2) << 22 | part(state.velocity.y / 15) << 2 |
               (state.footing == Footing::ground ? 1U : 0U);
    };
    std::set<ShapeId> reached;
    std::vector<ShapeId> touched;
    std::unordered_set<std::uint64_t> seen;
    for (std::deque<PlayerState> waiting{course.start}; !waiting.empty(); waiting.pop_front()) {
        for (int keys = 0; keys < (waiting.front().footing == Footing::ground ? 6 : 3); ++keys) {
            touched.clear();
            const PlayerState next = step(course.motion, *course.terrain, waiting.front(),
                                          {keys % 3 - 1.0, 0, keys >= 3}, &touched);
            if (next.is_hurt || !boxes_meet(inflated(course.extent, 100), {next.at, next.at})) continue;
            reached.insert(touched.begin(), touched.end());
            if (seen.insert(key_of(next)).second) waiting.push_back(next);
        }
    }
    return reached;
}

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
    std::size_t ledges = 0;
};

Cost cost_of(const Scene& scene, int runs) {
    Cost cost;
    for (int run = 0; run < runs; ++run) {
        const std::size_t before = mallinfo2().uordblks;
        ReachSearch search;
        std::optional<ReachReport> report;
        cost.seconds = std::min(cost.seconds, seconds_for([&] { report = search.run(scene); }));
        cost.megabytes = static_cast<double>(mallinfo2().uordblks - before) / 1e6;
        cost.ledges = report.value().graph.nodes().size();
    }
    return cost;
}

/// The median and the worst, over moves of one tile of a platform.
std::pair<double, double> seconds_for_edits(Scene scene) {
    ReachSearch search;
    (void)search.run(scene);
    Random random;
    const std::vector<ShapeId> ids = scene.ids();
    std::vector<double> times;
    for (int edit = 0; edit < 41; ++edit) {
        const ShapeId id = ids[ids.size() / 2 + random.engine() % (ids.size() / 2)];
        scene.set_shape(id, translated(scene.at(id).shape, {5, -3}));
        times.push_back(seconds_for([&] { (void)search.run(scene); }));
    }
    std::sort(times.begin(), times.end());
    return {times[times.size() / 2], times.back()};
}

}  // namespace

int main() try {
    keep_heap_warm();
    const Scene level = platformer(200, 50);
    const Cost cost = cost_of(level, 3);
    const ReachReport report = ReachSearch().run(level);
    std::set<ShapeId> plain;
    const double baseline = seconds_for([&] { plain = breadth_first(report.course); });
    const std::set<ShapeId> own = reached_in(report);
    if (!std::ranges::includes(own, plain)) disagree("the targets in reach");

    fmt::print(
        "\nReach: 200x50 tiles, {} shapes, {} ledges; {} of {} targets in reach, and {} by the baseline\n",
        level.size(), cost.ledges, own.size(), report.targets.size(), plain.size());
    fmt::print(
        "  whole search   {:6.0f} ms, {:.0f} MB; breadth-first {:.0f} ms, {:.1f}x as long; within 1 s: {}\n",
        1e3 * cost.seconds, cost.megabytes, 1e3 * baseline, baseline / cost.seconds, met(cost.seconds <= 1));
    const auto [median, worst] = seconds_for_edits(level);
    fmt::print("  a local edit   {:6.0f} ms, at worst {:.0f}; {:.2f} of a whole search; within 100 ms: {}\n",
               1e3 * median, 1e3 * worst, median / cost.seconds, met(worst <= 0.1));
    for (const auto& [columns, rows] : {std::pair{2000, 50}, std::pair{632, 158}, std::pair{200, 500}}) {
        // Ten small searches take turns with each large one, so that both meet the same machine.
        const Scene larger = platformer(columns, rows);
        Cost large;
        double ten_small = 1e9;
        for (int round = 0; round < 2; ++round) {
            ten_small = std::min(ten_small, seconds_for([&] {
                                     for (int run = 0; run < 10; ++run) (void)ReachSearch().run(level);
                                 }));
            if (const Cost one = cost_of(larger, 1); one.seconds < large.seconds) large = one;
        }
        const double time = 10 * large.seconds / ten_small;
        const double memory = large.megabytes / cost.megabytes;
        fmt::print(
            "  {:>4}x{:<3} tiles {:6.0f} ms; {:.1f}x the ledges, {:.1f}x the time, {:.1f}x the memory; "
            "within 12x: {}\n",
            columns, rows, 1e3 * large.seconds,
            static_cast<double>(large.ledges) / static_cast<double>(cost.ledges), time, memory,
            met(time <= 12 && memory <= 12));
    }
    for (const auto& [name, player] :
         {std::pair{"acceleration", PlayerPhysics{.jump = 56, .acceleration = 800}},
          std::pair{"short hop", PlayerPhysics{.jump = 56, .short_hop = 8}},
          std::pair{"double jump", PlayerPhysics{.jump = 56, .extra_jumps = 1}},
          std::pair{"top-down", PlayerPhysics{.top_down = true}}}) {
        Scene other = level;
        other.set_setup({.player = player, .start = level.setup().start});
        const double seconds = seconds_for([&] { (void)ReachSearch().run(other); });
        fmt::print("  {:<14} {:6.0f} ms; {:.1f}x the plain player's\n", name, 1e3 * seconds,
                   seconds / cost.seconds);
    }
} catch (...) {
    disagree("whether a shape is valid");
}
