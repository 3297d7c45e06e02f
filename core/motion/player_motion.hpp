#pragma once

#include <cstdint>

#include "graze/shapes.hpp"
#include "scene/player.hpp"

// A frame of the player's physics, in two halves. Between them a mover meets the level: Graze's own is in
// motion/step.hpp. y runs down.
namespace graze {

/// Places and moves are multiples of this, so their sums are exact and a route replays bit for bit.
inline constexpr double grain = 0x1p-20;

/// The nearest multiple of `grain`: doubles of this size have just that spacing.
[[nodiscard]] inline double to_grain(double value) { return (value + 0x1.8p32) - 0x1.8p32; }
[[nodiscard]] inline double grain_below(double value) {
    const double near = to_grain(value);
    return near > value ? near - grain : near;
}
[[nodiscard]] inline double grain_above(double value) { return -grain_below(-value); }

/// What is held during one frame.
struct PlayerInput {
    /// From -1 to 1, as on a stick. y climbs ladders, and steers from above.
    double x = 0;
    double y = 0;
    bool jump = false;

    friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

enum class Footing : std::uint8_t {
    air,
    ground,
    /// Free to move on both axes: on a ladder, or anywhere in a top-down game.
    climbing,
};

struct PlayerState {
    /// The middle of its feet.
    Vec2 at;
    /// In units a second.
    Vec2 velocity;
    Footing footing = Footing::air;
    bool is_at_ladder = false;
    bool holds_jump = false;
    /// It has touched a hazard.
    bool is_hurt = false;
    std::uint8_t extra_jumps_used = 0;
    /// Frames in the air in which it may still jump.
    std::uint16_t coyote_frames = 0;

    friend bool operator==(const PlayerState&, const PlayerState&) = default;
};

/// A frame that is half done.
struct Intent {
    /// With this frame's velocity, and still at the old place.
    PlayerState state;
    Vec2 move;
};

/// What a mover made of a move.
struct Moved {
    Vec2 by;
    bool met_floor = false;
    bool met_ceiling = false;
    bool met_wall = false;
    bool is_at_ladder = false;
};

class PlayerMotion {
public:
    explicit PlayerMotion(PlayerPhysics physics);

    /// The first half: the move that the player wants.
    [[nodiscard]] Intent wanted_move(const PlayerState& state, const PlayerInput& input) const;
    /// The second half: the next state.
    [[nodiscard]] PlayerState after_move(const Intent& intent, const Moved& moved) const;
    /// For a mover that tells only how far it went. What it met is read from how that falls short.
    [[nodiscard]] PlayerState after_move(const Intent& intent, Vec2 moved) const;

    [[nodiscard]] const PlayerPhysics& physics() const { return physics_; }
    /// How far a frame at top speed goes.
    [[nodiscard]] double stride() const { return to_grain(physics_.run * frame_seconds_); }
    [[nodiscard]] double frame_seconds() const { return frame_seconds_; }
    [[nodiscard]] double launch_speed() const { return launch_speed_; }
    /// Letting go of jump slows a rise to this.
    [[nodiscard]] double hop_speed() const { return hop_speed_; }
    /// Of a full jump, also where it is given as a launch speed.
    [[nodiscard]] double jump_height() const;
    /// The most that a frame on the ground changes the speed by; infinite if control is instant.
    [[nodiscard]] double ground_gain() const { return ground_gain_; }
    /// Whether speed takes time to change, on the ground or in the air.
    [[nodiscard]] bool has_momentum() const;
    /// The rise of the steepest ground, for each unit across.
    [[nodiscard]] double steepest_rise() const { return steepest_rise_; }

private:
    void start_jump(PlayerState& state) const;
    [[nodiscard]] double fall(PlayerState& state) const;

    PlayerPhysics physics_;
    double frame_seconds_;
    double launch_speed_;
    double hop_speed_;
    double top_fall_;
    double ground_gain_;
    double air_gain_;
    double steepest_rise_;
    std::uint16_t coyote_frames_;
};

}  // namespace graze
