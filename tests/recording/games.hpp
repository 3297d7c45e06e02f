#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

#include "recording/replay_report.hpp"
#include "support/support.hpp"

namespace graze {

inline std::string box_json(const std::string& name, const Rect& box, const std::string& more = {}) {
    return fmt::format(R"({{"name":"{}","type":"rect","x":{},"y":{},"w":{},"h":{}{}}})", name, box.x, box.y,
                       box.w, box.h, more);
}

inline std::string move_json(Vec2 move) { return fmt::format(R"(,"move":[{},{}])", move.x, move.y); }

/// Writes a recording as a game would, straight into a Replay.
struct Tape {
    Replay replay{"tape"};
    std::vector<std::string> shapes;
    std::string keys;
    std::size_t frame = 0;
    Vec2 size{12, 16};

    void add(const std::string& name, const Rect& box, const std::string& more = {}) {
        shapes.push_back(box_json(name, box, more));
    }
    /// Tiles of 16 with their tops at y = 100, from x = 0.
    void floor(int tiles = 12) {
        for (int tile = 0; tile < tiles; ++tile) add(fmt::format("t{}", tile), {16.0 * tile, 100, 16, 16});
    }
    void end_frame() {
        const std::string line =
            fmt::format(R"({{"frame":{},"shapes":[{}]{}}})", frame, fmt::join(shapes, ","), keys);
        replay.take_line({line, ++frame});
        shapes.clear();
        keys.clear();
    }
    /// Ends a frame in which the player wanted `wanted`, and ended `at`.
    void player(Vec2 at, Vec2 wanted = {}, int frames = 1) {
        for (int count = 0; count < frames; ++count) {
            add("player", {at.x, at.y, size.x, size.y}, move_json(wanted));
            end_frame();
        }
    }

    /// Like "snagged 3-9 player t2 t1; ".
    [[nodiscard]] std::string events() const {
        std::string text;
        for (const ReplayEvent& event : replay.events()) {
            text += fmt::format("{} {}-{}", name(event.kind), event.frame, event.last_frame);
            for (const BodyId id : event.bodies) text += " " + replay.finder().bodies()[id].name;
            text += "; ";
        }
        return text + (replay.problems().empty() ? "" : replay.problems().front().text());
    }
    [[nodiscard]] std::string notes() const {
        return fmt::format("{}", fmt::join(replay_notes(replay), " "));
    }
};

}  // namespace graze
