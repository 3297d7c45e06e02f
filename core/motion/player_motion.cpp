#include "motion/player_motion.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace graze {
namespace {

constexpr double unlimited = std::numeric_limits<double>::max();
/// Where control on the ground is instant, air control is a share of reaching top speed in this time.
constexpr double seconds_to_top_speed = 0.1;

/// The speed whose parabola is exactly `jump` high on a frame, so that a ledge of that height is in reach.
double launch_for_height(const PlayerPhysics& physics) {
    if (physics.jump == 0) return 0;
    const double frames = std::round(std::sqrt(2 * physics.jump / physics.gravity) * physics.frame_rate);
    const double seconds = std::max(frames, 1.0) / physics.frame_rate;
    return physics.jump / seconds + physics.gravity * seconds / 2;
}

double air_gain_of(const PlayerPhysics& physics) {
    if (physics.acceleration == 0 && physics.air_control == 1) return unlimited;
    const double full = physics.acceleration > 0 ? physics.acceleration : physics.run / seconds_to_top_speed;
    return full * physics.air_control / physics.frame_rate;
}

}  // namespace

PlayerMotion::PlayerMotion(PlayerPhysics physics)
    : physics_(std::move(physics)),
      frame_seconds_(1 / physics_.frame_rate),
      launch_speed_(physics_.launch > 0 ? physics_.launch : launch_for_height(physics_)),
      hop_speed_(physics_.short_hop > 0 ? std::sqrt(2 * physics_.gravity * physics_.short_hop) : unlimited),
      top_fall_(physics_.top_fall > 0 ? physics_.top_fall : unlimited),
      ground_gain_(physics_.acceleration > 0 ? physics_.acceleration * frame_seconds_ : unlimited),
      air_gain_(air_gain_of(physics_)),
      // A slope of just the stated angle is ground, however its normal was rounded.
      steepest_rise_(std::tan(physics_.steepest_slope * std::numbers::pi / 180) * (1 + 1e-9)),
      coyote_frames_(static_cast<std::uint16_t>(std::lround(physics_.coyote * physics_.frame_rate))) {}

bool PlayerMotion::has_momentum() const { return !physics_.top_down && air_gain_ < 2 * physics_.run; }

double PlayerMotion::jump_height() const {
    if (physics_.launch == 0) return physics_.jump;
    const double loss = physics_.gravity * frame_seconds_;
    const double frames = std::floor(physics_.launch / loss);
    return (physics_.launch - loss * (frames + 1) / 2) * frames * frame_seconds_;
}

void PlayerMotion::start_jump(PlayerState& state) const {
    if (state.footing == Footing::air && state.coyote_frames == 0) {
        if (state.extra_jumps_used >= physics_.extra_jumps) return;
        ++state.extra_jumps_used;
    }
    state.footing = Footing::air;
    state.coyote_frames = 0;
    state.velocity.y = -launch_speed_;
}

double PlayerMotion::fall(PlayerState& state) const {
    const double before = state.holds_jump ? state.velocity.y : std::max(state.velocity.y, -hop_speed_);
    state.velocity.y = std::min(before + physics_.gravity * frame_seconds_, top_fall_);
    // Games add gravity and then move. A height asks for the true parabola, which takes the mean speed.
    const double speed = physics_.launch > 0 ? state.velocity.y : (before + state.velocity.y) / 2;
    // Rounded upwards, so that a jump loses no height. But it always presses on its floor.
    const double move = grain_below(speed * frame_seconds_);
    return state.footing == Footing::ground ? std::max(move, grain) : move;
}

Intent PlayerMotion::wanted_move(const PlayerState& state, const PlayerInput& input) const {
    Intent intent{state, {}};
    PlayerState& next = intent.state;
    next.holds_jump = input.jump;
    if (input.jump && !state.holds_jump && launch_speed_ > 0 && !physics_.top_down) {
        start_jump(next);
    } else if (physics_.top_down || (input.y != 0 && state.is_at_ladder)) {
        next.footing = Footing::climbing;
    }

    if (next.footing == Footing::climbing) {
        const double tilt = std::sqrt(input.x * input.x + input.y * input.y);
        next.velocity = Vec2{input.x, input.y} * (physics_.run / std::max(tilt, 1.0));
        intent.move.y = to_grain(next.velocity.y * frame_seconds_);
    } else {
        const double gain = state.footing == Footing::air ? air_gain_ : ground_gain_;
        next.velocity.x =
            std::clamp(input.x * physics_.run, state.velocity.x - gain, state.velocity.x + gain);
        intent.move.y = fall(next);
    }
    intent.move.x = to_grain(next.velocity.x * frame_seconds_);
    return intent;
}

PlayerState PlayerMotion::after_move(const Intent& intent, const Moved& moved) const {
    PlayerState next = intent.state;
    next.at = next.at + moved.by;
    next.is_at_ladder = moved.is_at_ladder;
    if (moved.met_wall) next.velocity.x = 0;
    if (moved.met_floor || moved.met_ceiling || next.footing == Footing::climbing) next.velocity.y = 0;
    if (physics_.top_down) return next;

    if (moved.met_floor) {
        next.footing = Footing::ground;
    } else if (next.footing == Footing::air) {
        if (next.coyote_frames > 0) --next.coyote_frames;
    } else if (next.footing == Footing::ground || !moved.is_at_ladder) {
        next.coyote_frames = next.footing == Footing::ground ? coyote_frames_ : 0;
        next.footing = Footing::air;
    }
    if (next.footing != Footing::air) {
        next.coyote_frames = 0;
        next.extra_jumps_used = 0;
    }
    return next;
}

PlayerState PlayerMotion::after_move(const Intent& intent, Vec2 moved) const {
    // A mover in floats rounds, so only a clear shortfall counts.
    const auto falls_short = [](double made, double wanted) { return wanted != 0 && made / wanted < 0.9; };
    const bool is_stopped = falls_short(moved.y, intent.move.y);
    return after_move(intent, Moved{moved, is_stopped && intent.move.y > 0, is_stopped && intent.move.y < 0,
                                    falls_short(moved.x, intent.move.x * 0.1), intent.state.is_at_ladder});
}

}  // namespace graze
