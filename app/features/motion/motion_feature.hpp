#pragma once

#include "features/motion/motion_study.hpp"
#include "workbench/workbench.hpp"

namespace graze {

/// A shape being steered. The document shows it as a preview, so leaving puts everything back.
struct Play {
    ShapeId id;
    Walker walker;
    Trail trail;

    /// Time that has passed and is not yet a whole frame.
    double seconds_owed = 0;
    /// The way that it runs by itself, -1 or 1, until a key is pressed.
    double autopilot = 0;
};

inline constexpr std::string_view motion_panel = "motion";

/// The sweep of the selected shape, and play mode.
class MotionFeature final : public Feature {
public:
    std::optional<MotionStudy> study;
    /// What the study was made from: the scene's revision, the shape, the speed, the frame rate and the way
    /// down.
    std::tuple<std::uint64_t, ShapeId, double, double, double> studied;
    /// From 0 to 1.
    double time = 0;
    bool is_running = false;
    /// It lasts no longer than the workbench's playback.
    std::optional<Play> play;

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
    void offer_math(const Workbench& workbench, Markup markup, std::string& text) const override;
};

/// Whether the inspector and the canvas explain a sweep, and not a pair at rest.
[[nodiscard]] bool shows_sweep(const Workbench& workbench);

}  // namespace graze
