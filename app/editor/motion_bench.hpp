#pragma once

#include "canvas/motion_study.hpp"

namespace graze {

/// A shape being steered. The document shows it as a preview, so leaving puts everything back.
struct Play {
    ShapeId id;
    Walker walker;
    Trail trail;
    std::size_t snags = 0;
    /// Time that has passed and is not yet a whole frame.
    double seconds_owed = 0;
    /// The way that it runs by itself, -1 or 1, until a key is pressed.
    double autopilot = 0;
};

/// The sweep of the selected shape, and play mode.
struct MotionBench {
    std::optional<MotionStudy> study;
    /// What the study was made from: the scene's revision, the shape, the speed and the frame rate.
    std::tuple<std::uint64_t, ShapeId, double, double> studied;
    /// From 0 to 1.
    double time = 0;
    bool is_running = false;

    std::optional<Play> play;
    /// The arrow keys that are down, in the order of Key: right, left, down, up.
    std::array<bool, 4> arrows_held{};
};

}  // namespace graze
