#pragma once

#include <functional>
#include <span>
#include <unordered_set>

#include "reach/probes.hpp"

namespace graze {

/// Follows all the probes that are in the air, a frame at a time.
///
/// Those that share a height and a vertical speed are a row. With instant control, the places that a row can
/// be in are whole intervals, whose ends are either running outwards or lie on the side of some shape. So it
/// is enough to keep the ends, and a probe on each such side and each lane of a grid.
class Flight {
public:
    /// Gets each probe that has landed, or has taken hold of a ladder. It may `add` more.
    using Arrive = std::function<void(const ReachProbe&)>;

    Flight(const LedgeQuestion& question, LedgeFinder& finder, ProbeLog& log, Arrive arrive);

    /// Takes one that is in the air, and hands on any other. It may be empty.
    void add(const std::optional<ReachProbe>& probe);
    void run();

private:
    /// What a row does with the jump button in this frame.
    struct Press {
        bool jump;
        bool is_rough;
    };

    void follow_row(std::span<ReachProbe> row, int frame);
    /// For a full jump.
    [[nodiscard]] bool keeps_holding(const PlayerState& state) const;
    /// A short hop or another jump, if this is a frame to try one in.
    [[nodiscard]] std::optional<Press> other_press(const ReachProbe& probe, int frame) const;
    void note_passes(std::span<const ReachProbe> row);
    void find_lanes(std::span<const ReachProbe> row, const Press& press);
    void spread_on_lanes(std::span<const ReachProbe> row, const Press& press);
    void spread_with_momentum(std::span<const ReachProbe> row, const Press& press);
    void fly(const ReachProbe& probe, double tilt, const Press& press);
    [[nodiscard]] bool is_by_slope(Vec2 feet) const;
    [[nodiscard]] std::uint64_t coarse_cell(const PlayerState& state) const;

    const LedgeQuestion& question_;
    const PlayerMotion& motion_;
    LedgeFinder& finder_;
    ProbeLog& log_;
    Arrive arrive_;
    double jump_height_;
    /// How far the row that is being spread goes down, if nothing is in its way.
    double free_fall_ = 0;
    std::vector<ReachProbe> next_;
    std::vector<double> lanes_;
    /// The coarse cells that rough probes have been through.
    std::unordered_set<std::uint64_t> claimed_;
};

}  // namespace graze
