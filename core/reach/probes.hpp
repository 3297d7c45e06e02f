#pragma once

#include <map>

#include "reach/ledge_search.hpp"

namespace graze {

/// One try of the search: a player, and how it got there.
struct ReachProbe {
    PlayerState state;
    /// Where its feet were a frame ago.
    double last_y = 0;
    std::uint32_t trace = 0;
    std::uint16_t awkwardness = 0;
    /// It is one of very many variations, which are told apart only coarsely.
    bool is_rough = false;
    /// Jumps made on landing, without stopping.
    std::uint8_t rebounds = 0;
};

/// Steps probes, and keeps what they come to with the inputs that led there.
class ProbeLog {
public:
    explicit ProbeLog(const LedgeQuestion& question);

    [[nodiscard]] ReachProbe start(const PlayerState& state, std::uint16_t awkwardness);
    /// One frame on. Empty if that hurts it, or takes it out of the level.
    [[nodiscard]] std::optional<ReachProbe> advance(const ReachProbe& probe, const PlayerInput& input);
    /// Walks or climbs towards `goal` until it rests there, is stopped or loses its footing. `before_end`
    /// gets the probe of a frame earlier.
    [[nodiscard]] std::optional<ReachProbe> go_to(ReachProbe probe, Axis axis, double goal,
                                                  ReachProbe* before_end = nullptr);

    /// `identity` is the same for ledges that count as one. Of the ways to each, the easiest is kept.
    void note_exit(const Ledge& identity, const Ledge& to, const ReachProbe& probe);
    /// One that has been noted and that the player is on, if there is one.
    [[nodiscard]] const Ledge* known_ledge(const PlayerState& state) const;
    void note_pass(const Bounds& box) { outlook_.passes.push_back(box); }
    void note_cut_short() { outlook_.is_cut_short = true; }

    /// `looked_at` is what else the search depended on.
    [[nodiscard]] LedgeOutlook finish(const std::optional<Bounds>& looked_at);

private:
    struct Trace {
        /// A start is its own parent, and has its x in place of an input.
        std::uint32_t parent;
        PlayerInput input;
    };
    struct Arrival {
        Ledge identity;
        Ledge to;
        ReachProbe probe;
    };

    [[nodiscard]] bool has_left(const ReachProbe& before, const ReachProbe& probe);
    [[nodiscard]] Manoeuvre manoeuvre_of(const ReachProbe& probe) const;

    const LedgeQuestion& question_;
    Bounds inside_;
    std::vector<Trace> traces_;
    std::vector<ShapeId> touched_;
    std::vector<Arrival> arrivals_;
    std::map<ShapeId, ReachProbe> touches_;
    /// By the body-sized cell that they end in.
    std::map<std::pair<double, double>, ReachProbe> leaks_;
    std::optional<ReachProbe> nearest_;
    LedgeOutlook outlook_;
};

}  // namespace graze
