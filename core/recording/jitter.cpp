#include "recording/jitter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace graze {

void JitterWatch::start_run(std::size_t frame) {
    leg_ = progress_ = swing_ = 0;
    turns_ = 0;
    last_turn_ = frame;
    first_kick_.reset();
}

bool JitterWatch::step(std::size_t frame, double wanted, double made, double tolerance) {
    const double wanted_way = wanted == 0 ? wanted_way_ : std::copysign(1.0, wanted);
    if (std::exchange(wanted_way_, wanted_way) == -wanted_way && wanted_way != 0) start_run(frame);
    if (frame > last_turn_ + most_frames_between_turns) start_run(frame);
    if (std::abs(made) <= tolerance) return false;

    const double way = std::copysign(1.0, made);
    const bool turns = std::exchange(way_, way) == -way;
    if (!first_kick_) {
        if (wanted * way > 0) return false;
        start_run(frame);
        first_kick_ = frame;
    } else if (turns) {
        ++turns_;
        last_turn_ = frame;
        leg_ = 0;
    }
    leg_ += std::abs(made);
    progress_ += made;
    swing_ = std::max(swing_, leg_);
    // Over bumps, or down a flight of stairs, it gets somewhere.
    if (std::abs(progress_) > 1.5 * swing_) start_run(frame);
    return turns && turns_ >= least_turns;
}

}  // namespace graze
