#pragma once

#include <set>

#include "features/motion/motion_study.hpp"
#include "reach/reach_findings.hpp"
#include "workbench/workbench.hpp"

namespace graze {

inline constexpr std::string_view reach_panel = "reach";

struct ReachAnswer {
    ReachReport report;
    std::vector<ReachFinding> findings;
};

/// A finding or a target whose route is on show. It outlasts edits, and so holds nothing of one answer.
struct ReachChoice {
    std::string rule;
    Vec2 at;
    std::optional<ShapeId> target;
};

/// The route of a choice, in the present answer.
struct Proof {
    Inputs inputs;
    std::vector<PlayerState> states;
    /// It is the best try at a target that is out of reach.
    bool falls_short = false;
};

/// The project's player in play mode. It is drawn over the scene, which stays as it is.
struct PlayerRun {
    Course course;
    PlayerState state;
    /// The frames of a route that are yet to be played, the last first.
    std::vector<PlayerInput> script;
    Trail trail;
    std::set<ShapeId> touched;
    /// Time that has passed and is not yet a whole frame.
    double seconds_owed = 0;
    /// A route has been played to its end, and no key has been pressed since.
    bool is_paused = false;
};

/// Where the player can get to, kept up to date as the level and the physics change.
class ReachFeature final : public Feature {
public:
    /// That of an older scene stays on show until the search has caught up.
    std::shared_ptr<const ReachAnswer> answer;
    /// Why there is no answer.
    std::string problem;
    /// The revision of the document that was last asked about, and that last got its answer or problem.
    std::uint64_t asked = 0;
    std::uint64_t answered = 0;
    /// Only `job` uses it, on its own thread.
    std::shared_ptr<ReachSearch> search = std::make_shared<ReachSearch>();
    std::optional<Job<std::shared_ptr<const ReachAnswer>>> job;
    double seconds_in_job = 0;

    std::optional<ReachChoice> choice;
    std::optional<Proof> proof;
    std::optional<ShapeId> last_selected;
    /// It lasts no longer than the workbench's playback.
    std::optional<PlayerRun> run;

    /// The next press on the canvas puts the start there.
    bool is_placing_start = false;
    bool shows_more_physics = false;
    bool shows_reached = false;
    bool shows_ignored = false;

    void add_actions(ActionTable& actions) const override;
    void add_panels(Panels& panels) const override;
    void document_replaced(Workbench& workbench) override;
    WakeIn tick(Workbench& workbench, double seconds) override;
    std::unique_ptr<Gesture> gesture_at(Workbench& workbench, const Pointer& pointer) override;
    void decorate(const Workbench& workbench, CanvasView& view) const override;
    void suggest(const Workbench& workbench, Hint& hint) const override;
};

}  // namespace graze
