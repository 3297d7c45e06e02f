// Moving one of 100,000 shapes and listing its contacts.

#include "rtree.hpp"
#include "world/contact_set.hpp"

using namespace graze;
using namespace graze::bench;

namespace {

struct Move {
    ShapeId id;
    Shape to;
    /// It is taken out and put in anew.
    bool reinserts = false;
};
using Moves = std::vector<Move>;

enum class Pattern { drag, random, far };

Moves moves_for(Shapes& shapes, Pattern pattern, std::size_t count, Random& random) {
    Moves moves;
    ShapeId id = 0;
    while (moves.size() < count) {
        if (pattern != Pattern::drag || moves.size() % 100 == 0)
            id = static_cast<ShapeId>(random.engine() % shapes.size());
        Vec2 step{random.on_grid(-8, 8), random.on_grid(-8, 8)};
        if (pattern == Pattern::far)
            step = step + (bounds(shapes[random.engine() % shapes.size()]).min - bounds(shapes[id]).min);
        moves.push_back({id, shapes[id] = translated(shapes[id], step),
                         pattern == Pattern::far && moves.size() % 2 == 0});
    }
    return moves;
}

struct Ours {
    ContactSet set;

    explicit Ours(const Shapes& shapes) {
        std::vector<ContactSet::Member> members;
        members.reserve(shapes.size());
        for (ShapeId id = 0; id < shapes.size(); ++id) members.push_back({id, shapes[id]});
        set = ContactSet(SIZE_MAX, std::move(members));
    }

    std::size_t run(const Moves& moves) {
        std::size_t sum = 0;
        for (const Move& move : moves) {
            if (move.reinserts) set.remove(move.id);
            move.reinserts ? set.add(move.id, move.to) : set.move(move.id, move.to);
            for (const Link& link : set.links(move.id)) sum += link.other + 1;
        }
        return sum;
    }
};

template <std::size_t node_size>
struct Theirs {
    std::vector<Plain<double>> shapes;
    Rtree<node_size> index{shapes};

    explicit Theirs(const Shapes& from) : shapes(from.begin(), from.end()) {}

    std::size_t run(const Moves& moves) {
        std::size_t sum = 0;
        for (const Move& move : moves) {
            index.tree.remove(index.entry(shapes[move.id], move.id));
            const Plain<double>& own = shapes[move.id] = Plain<double>(move.to);
            index.tree.insert(index.entry(own, move.id));
            index.query(index.entry(own, move.id).first, [&](ShapeId other) {
                sum += other != move.id && own.meets(shapes[other]) ? other + 1 : 0;
            });
        }
        return sum;
    }
};

/// The ratios of all the rows.
struct Ratios {
    std::vector<double> short_moves, jumps;
};

void race(const char* name, Shapes shapes, Ratios& ratios) {
    constexpr std::size_t batch = 50'000;
    Ours ours(shapes);
    Theirs<8> narrow(shapes);
    Theirs<16> wide(shapes);
    Random random;
    const auto time_batches = [&](Pattern pattern, int rounds) {
        std::array<double, 2> best{1e9, 1e9};
        for (int round = 0; round < rounds; ++round) {
            const Moves moves = moves_for(shapes, pattern, batch, random);
            std::array<std::size_t, 3> sums{};
            best[0] = std::min(best[0], seconds_for([&] { sums[0] = ours.run(moves); }));
            best[1] = std::min({best[1], seconds_for([&] { sums[1] = narrow.run(moves); }),
                                seconds_for([&] { sums[2] = wide.run(moves); })});
            if (sums[0] != sums[1] || sums[0] != sums[2]) disagree(name);
        }
        return best;
    };
    const auto print_cell = [&](Pattern pattern) {
        const auto [own, peer] = time_batches(pattern, 3);
        (pattern == Pattern::far ? ratios.jumps : ratios.short_moves).push_back(peer / own);
        fmt::print(" {:.0f} / {:.0f}, {:.1f}x |", 1e9 * own / batch, 1e9 * peer / batch, peer / own);
    };
    fmt::print("| {} |", name);
    print_cell(Pattern::drag);
    print_cell(Pattern::random);
    time_batches(Pattern::random, 20);
    print_cell(Pattern::random);
    print_cell(Pattern::far);
    fmt::print("\n");
    std::fflush(stdout);
}

}  // namespace

int main() try {
    keep_heap_warm();
    fmt::print(
        "\n| One move, ns: Graze / Boost | Drag | Any shape | The same after a million | Far, or out and in "
        "|\n|---|--:|--:|--:|--:|\n");
    Ratios ratios;
    race("uniform", uniform_scene(100'000), ratios);
    race("tiles", tiles_scene(100'000), ratios);
    race("mixed", mixed_scene(100'000), ratios);
    const auto target = [](const char* work, const std::vector<double>& row) {
        const auto [worst, best] = std::ranges::minmax(row);
        return Target{work, "2x Boost's R-tree", fmt::format("{:.1f}x to {:.1f}x", worst, best), worst >= 2};
    };
    print_targets(
        {target("A short move", ratios.short_moves), target("A jump across the level", ratios.jumps)});
} catch (...) {
    disagree("whether a shape is valid");
}
