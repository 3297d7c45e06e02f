#pragma once

#include <memory>

#include "audit/response/mover_play.hpp"

namespace graze {

/// Some frames for the user's code to work out, off the window's thread.
struct FramesWanted {
    std::shared_ptr<const MoverGame> game;
    MoverFrame last;
    std::vector<PlayerInput> inputs;

    /// Ends early at a frame to pause on. Throws Failure.
    [[nodiscard]] std::vector<MoverFrame> run(Answerer& code) const;
};

/// A spell of "Play with my mover". It outlives the code that it was played with, so that the same keys can
/// be replayed on a fix.
class MoverSession {
public:
    static constexpr std::size_t most_frames = 36'000;
    enum class Mode { closed, playing, replaying, paused };

    /// Starts afresh or, with `replays`, with the keys of the last spell.
    void start(std::shared_ptr<const MoverGame> game, bool replays);
    void close() { mode_ = Mode::closed; }
    void pause();
    /// From the frame that is shown. Later frames are dropped.
    void go_on();
    void show(std::size_t frame);

    /// Lets time pass with these keys held.
    void advance(double seconds, const PlayerInput& held);
    /// Empty if no frame is due, or the last are still awaited.
    [[nodiscard]] std::optional<FramesWanted> take_due();
    void take(std::vector<MoverFrame> frames);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] bool is_open() const { return mode_ != Mode::closed; }
    [[nodiscard]] bool is_running() const { return mode_ == Mode::playing || mode_ == Mode::replaying; }
    [[nodiscard]] bool can_replay() const { return !keys_.empty(); }
    [[nodiscard]] const MoverGame& game() const { return *game_; }
    /// Never empty while it is open.
    [[nodiscard]] const std::vector<MoverFrame>& frames() const { return frames_; }
    [[nodiscard]] std::size_t shown() const { return shown_; }
    [[nodiscard]] const MoverFrame& frame() const { return frames_[shown_]; }
    /// What the last replay showed, in a sentence. Empty if none has run to its end.
    [[nodiscard]] const std::string& replay_outcome() const { return replay_outcome_; }

private:
    void end_replay();

    Mode mode_ = Mode::closed;
    std::shared_ptr<const MoverGame> game_;
    std::vector<MoverFrame> frames_;
    std::size_t shown_ = 0;
    /// One for each frame after the first. A replay that stops early leaves the rest here.
    std::vector<PlayerInput> keys_;
    std::vector<PlayerInput> due_;
    double seconds_owed_ = 0;
    bool awaits_frames_ = false;
    /// The frames under way belong to a spell, or a place in one, that has been left.
    bool are_awaited_stale_ = false;
    /// The last fault that was paused on.
    std::optional<std::pair<std::size_t, Fault>> last_fault_;
    std::string replay_outcome_;
};

}  // namespace graze
