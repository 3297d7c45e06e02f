#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "recording/bodies.hpp"
#include "recording/event.hpp"
#include "recording/jitter.hpp"
#include "recording/step_judge.hpp"

namespace graze {

inline constexpr std::size_t max_replay_events = 100'000;

/// What has been examined, and what was let pass.
struct ReplayCoverage {
    struct Tally {
        std::size_t count = 0;
        /// The first such: its mover and its frame.
        BodyId body = 0;
        std::size_t frame = 0;
    };

    std::size_t movers = 0;
    std::size_t moves = 0;
    /// Whether any move was beside a solid, or between solids.
    bool has_met_solids = false;
    std::array<Tally, StepVerdict::excuses> excused;
    /// Moves that could only be checked for where they ended, because the shape changed.
    Tally reshaped;
    /// Moves of triggers and one-way platforms, which nothing is meant to stop.
    Tally unjudged;
    bool has_too_many_events = false;
};

/// Judges each line of a recording as it comes, and joins runs of faults into events.
class EventFinder {
public:
    explicit EventFinder(const std::vector<LevelShape>& level) : bodies_(level) {}

    void add(const FrameLine& line, const Recording::Named& named, std::size_t frame);
    /// After a line that could not be read, where each mover was is in doubt.
    void lose_track() { ++gaps_; }

    /// By their first frames.
    [[nodiscard]] const std::vector<ReplayEvent>& events() const { return events_; }
    [[nodiscard]] const ReplayCoverage& coverage() const { return coverage_; }
    [[nodiscard]] const ReplayBodies& bodies() const { return bodies_; }
    /// 1 if y runs down, and -1 if it runs up.
    [[nodiscard]] double down() const { return down_; }

private:
    /// What is carried from one frame of a mover to its next.
    struct MoverState {
        std::size_t gaps = 0;
        bool in_whole_pixels = true;
        std::size_t last_frame = 0;
        Vec2 last_wanted;
        Vec2 last_made;
        /// On each axis: for how many frames it has wanted the same fraction of a pixel, and got nothing.
        std::array<std::size_t, 2> stalled{};
        std::array<JitterWatch, 2> jitter;
        /// The first frame of each kind of event that is still going on.
        std::array<std::optional<std::size_t>, ReplayEvent::kinds> open;
        /// A stop that one frame does not prove to be a snag.
        std::optional<ReplayEvent> doubtful;
    };
    /// A mover in this line.
    struct Arrival {
        BodyId id;
        Vec2 wanted;
        bool was_present;
        bool has_changed;
    };

    void judge_arrival(const Arrival& arrival, std::size_t frame);
    void judge_sleepers(const std::vector<BodyId>& changed, std::size_t frame);
    [[nodiscard]] MoverState& state_of(BodyId id);
    /// Turns a long stall on a fraction of a pixel into a snag. Returns how many frames ago it began.
    std::size_t judge_stall(const MoverStep& step, MoverState& state, StepVerdict& verdict);
    [[nodiscard]] ReplayEvent event_for(const MoverStep& step, const StepVerdict::Fault& fault) const;
    void note_verdict(const MoverStep& step, MoverState& state, const StepVerdict& verdict, std::size_t age);
    void watch_jitter(const MoverStep& step, MoverState& state, const StepVerdict& verdict);
    void continue_or_open(MoverState& state, ReplayEvent event);
    void join_since(MoverState& state, BodyId mover, std::size_t frame);

    ReplayBodies bodies_;
    StepJudge judge_;
    std::unordered_map<BodyId, MoverState> states_;
    std::vector<ReplayEvent> events_;
    ReplayCoverage coverage_;
    /// By body, the last line that named it.
    std::vector<std::size_t> named_in_;
    std::size_t lines_ = 0;
    std::size_t gaps_ = 0;
    double down_ = 1;
};

}  // namespace graze
