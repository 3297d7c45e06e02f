// Movers as games write them, played at random over random tiles.

#include <cmath>
#include <functional>

#include "recording/games.hpp"

namespace graze {
namespace {

using Tiles = std::vector<Rect>;
using Mover = std::function<void(Rect&, Vec2, const Tiles&)>;

bool boxes_overlap(const Rect& a, const Rect& b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/// `round` is applied to each new coordinate.
Mover axis_by_axis(double skin, double (*round)(double)) {
    return [=](Rect& box, Vec2 move, const Tiles& tiles) {
        const auto is_in = [&](const Rect& tile) {
            return boxes_overlap({box.x + 1e-4, box.y + 1e-4, box.w - 2e-4, box.h - 2e-4}, tile);
        };
        box.x = round(box.x + move.x);
        for (const Rect& tile : tiles) {
            if (is_in(tile)) box.x = round(move.x > 0 ? tile.x - box.w - skin : tile.x + tile.w + skin);
        }
        box.y = round(box.y + move.y);
        for (const Rect& tile : tiles) {
            if (is_in(tile)) box.y = round(move.y > 0 ? tile.y - box.h - skin : tile.y + tile.h + skin);
        }
    };
}

Mover pixel_by_pixel(double (*whole)(double)) {
    return [whole, kept = Vec2()](Rect& box, Vec2 move, const Tiles& tiles) mutable {
        const auto go = [&](double& place, double& remainder, double wanted) {
            const double steps = whole(remainder += wanted);
            remainder -= steps;
            for (int step = 0; step < std::abs(steps); ++step) {
                place += std::copysign(1.0, steps);
                if (std::ranges::none_of(tiles, [&](const Rect& tile) { return boxes_overlap(box, tile); }))
                    continue;
                place -= std::copysign(1.0, steps);
                return;
            }
        };
        go(box.x, kept.x, move.x);
        go(box.y, kept.y, move.y);
    };
}

void shortest_way_out(Rect& box, Vec2 move, const Tiles& tiles) {
    box.x += move.x;
    box.y += move.y;
    for (const Rect& tile : tiles) {
        if (!boxes_overlap(box, tile)) continue;
        const Vec2 push = push_out(box, tile);
        box.x += push.x;
        box.y += push.y;
    }
}

std::string events_of_play(const Mover& mover, std::uint64_t seed, bool has_gravity) {
    Dice dice(seed);
    Tape tape;
    Tiles tiles;
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 14; ++column) {
            const bool is_border = row % 9 == 0 || column % 13 == 0;
            if (!is_border && (dice.whole(0, 6) > 0 || (row == 4 && column == 6))) continue;
            tiles.push_back({16.0 * column - 96, 16.0 * row - 64, 16, 16});
            tape.add(fmt::format("t{}", tiles.size()), tiles.back());
        }
    }
    tape.size = {10, 14};
    Rect box{2, 1, 10, 14};
    Vec2 speed;
    Vec2 keys;
    for (int frame = 0; frame < 400; ++frame) {
        if (dice.whole(0, 14) == 0) keys = {dice.whole(-1, 1) * 2.7, dice.whole(-1, 1) * 2.7};
        speed.x += (keys.x - speed.x) * 0.3;
        speed.y = !has_gravity ? keys.y : dice.whole(0, 40) == 0 ? -5.3 : std::min(speed.y + 0.35, 7.0);
        const Rect before = box;
        mover(box, speed, tiles);
        tape.player({box.x, box.y}, speed);
        if (std::abs(box.y - before.y - speed.y) > 1) speed.y = 0;
    }
    return tape.events();
}

}  // namespace

TEST_CASE("right movers give no event") {
    const std::vector<std::pair<std::string, Mover>> movers{
        {"doubles", axis_by_axis(0, [](double v) { return v; })},
        {"a skin", axis_by_axis(0.01, [](double v) { return v; })},
        {"float32", axis_by_axis(0, [](double v) { return static_cast<double>(static_cast<float>(v)); })},
        {"dropped fractions", axis_by_axis(0, [](double v) { return std::trunc(v); })},
        {"rounded remainders", pixel_by_pixel([](double v) { return std::round(v); })},
        {"truncated remainders", pixel_by_pixel([](double v) { return std::trunc(v); })}};
    for (const auto& each : movers) {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            INFO(each.first, ", seed ", seed);
            CHECK(events_of_play(Mover(each.second), seed, seed % 2 == 0) == "");
        }
    }
}

TEST_CASE("pushing out by the shortest way snags") {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed)
        found += has(events_of_play(shortest_way_out, seed, seed % 2 == 0), "snagged") ? 1 : 0;
    CHECK(found >= 4);
}

}  // namespace graze
