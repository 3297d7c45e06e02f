#pragma once

#include "reach/ledge_graph.hpp"

namespace graze {

/// A jump is tight if it fails with this share of the run speed and of the jump height.
inline constexpr double comfortable_share = 0.95;

[[nodiscard]] PlayerPhysics weakened(PlayerPhysics physics, double run_share, double jump_share);

/// Where a route to a target ends.
struct TargetRoute {
    ShapeId target;
    LedgeGraph::Index node;
    const Manoeuvre* last;
};

/// One that only just works, on the way to a target that no easy route leads to.
struct TightJump {
    TargetRoute route;
    Vec2 take_off;
    /// The length of the stretch that it can start from, and how many frames a run takes over that.
    double window = 0;
    std::size_t frames = 0;
    /// The stretch is longer than was measured.
    bool is_window_wide = false;
    /// How much lower the jump could be; empty if that is more than the comfortable margin.
    std::optional<double> spare_height;
};

/// `weak` follows `course` with the weakened physics.
[[nodiscard]] std::vector<TightJump> tight_jumps(const Course& course, const LedgeGraph& graph,
                                                 const std::vector<TargetRoute>& routes, OutlookCache& weak);

}  // namespace graze
