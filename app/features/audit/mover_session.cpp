#include "features/audit/mover_session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace graze {
namespace {

/// A fault that lasts is paused on once.
bool is_worth_a_pause(const MoverFrame& last, const MoverFrame& frame) {
    return !frame.can_go_on() || (frame.fault != Fault::none && frame.fault != last.fault);
}

}  // namespace

std::vector<MoverFrame> FramesWanted::run(Answerer& code) const {
    std::vector<MoverFrame> frames;
    frames.reserve(inputs.size());
    for (const PlayerInput& input : inputs) {
        const MoverFrame& before = frames.empty() ? last : frames.back();
        const MoverFrame& frame = frames.emplace_back(game->next_frame(before, input, code));
        if (is_worth_a_pause(before, frame) || game->is_lost(frame)) break;
    }
    return frames;
}

void MoverSession::start(std::shared_ptr<const MoverGame> game, bool replays) {
    game_ = std::move(game);
    frames_ = {game_->first_frame()};
    shown_ = 0;
    if (!replays) keys_.clear(), last_fault_.reset();
    mode_ = keys_.empty() ? Mode::playing : Mode::replaying;
    due_.clear();
    replay_outcome_.clear();
    awaits_frames_ = are_awaited_stale_ = false;
}

void MoverSession::pause() {
    if (!is_running()) return;
    mode_ = Mode::paused;
    due_.clear();
    are_awaited_stale_ = awaits_frames_;
}

void MoverSession::go_on() {
    if (mode_ != Mode::paused) return;
    if (!frame().can_go_on() || game_->is_lost(frame())) shown_ = shown_ > 0 ? shown_ - 1 : 0;
    frames_.resize(shown_ + 1);
    keys_.resize(shown_);
    if (last_fault_ && last_fault_->first > shown_) last_fault_.reset();
    replay_outcome_.clear();
    mode_ = Mode::playing;
}

void MoverSession::show(std::size_t frame) {
    pause();
    if (is_open()) shown_ = std::min(frame, frames_.size() - 1);
}

void MoverSession::advance(double seconds, const PlayerInput& held) {
    // After a stall, or behind slow code, the game goes on from where it was and does not race to catch up.
    constexpr double longest_lag = 0.1;
    if (!is_running()) return;
    const double each = game_->frame_seconds();
    for (seconds_owed_ += std::min(seconds, longest_lag); seconds_owed_ >= each; seconds_owed_ -= each) {
        if (static_cast<double>(due_.size()) * each <= longest_lag) due_.push_back(held);
    }
}

std::optional<FramesWanted> MoverSession::take_due() {
    if (!is_running() || awaits_frames_ || due_.empty()) return std::nullopt;
    std::vector<PlayerInput> inputs = std::exchange(due_, {});
    if (mode_ == Mode::replaying) {
        // Only the last two seconds are worth watching at their own pace.
        const auto watched = static_cast<std::size_t>(2 / game_->frame_seconds());
        const std::size_t left = keys_.size() - shown_;
        const std::size_t count =
            std::min(left, left > watched ? std::min<std::size_t>(left - watched, 120) : inputs.size());
        const auto first = keys_.begin() + static_cast<std::ptrdiff_t>(shown_);
        inputs.assign(first, first + static_cast<std::ptrdiff_t>(count));
    }
    awaits_frames_ = true;
    return FramesWanted{game_, frames_.back(), std::move(inputs)};
}

void MoverSession::take(std::vector<MoverFrame> frames) {
    if (!std::exchange(awaits_frames_, false) || std::exchange(are_awaited_stale_, false) || !is_running())
        return;
    bool must_pause = false;
    for (MoverFrame& each : frames) {
        must_pause = is_worth_a_pause(frames_.back(), each);
        if (mode_ == Mode::playing) keys_.push_back(each.input);
        frames_.push_back(std::move(each));
    }
    shown_ = frames_.size() - 1;
    if (mode_ == Mode::replaying && !must_pause && shown_ == keys_.size()) end_replay();
    if (must_pause) last_fault_ = {shown_, frame().fault};
    if (must_pause || game_->is_lost(frame()) || shown_ >= most_frames) pause();
}

void MoverSession::end_replay() {
    replay_outcome_ = fmt::format("The same keys gave no fault in {}.", counted(keys_.size(), "frame"));
    if (last_fault_ && last_fault_->second != Fault::none)
        replay_outcome_ += fmt::format(" Before, frame {} was marked \"{}\".", last_fault_->first,
                                       name(last_fault_->second));
    pause();
}

}  // namespace graze
