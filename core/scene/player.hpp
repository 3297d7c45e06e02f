#pragma once

#include <string>

namespace graze {

/// How a game's player moves, in scene units and seconds. scene/player_fields.hpp describes each number.
struct PlayerPhysics {
    /// A size such as "12x16", or the name of a shape.
    std::string actor = "12x16";
    double run = 120;
    double jump = 48;
    double gravity = 900;
    /// If it is not 0, it stands in for `jump`.
    double launch = 0;
    /// 0 for instant control.
    double acceleration = 0;
    double air_control = 1;
    /// 0 for no limit.
    double top_fall = 0;
    /// 0 if letting go changes nothing.
    double short_hop = 0;
    double coyote = 0;
    double extra_jumps = 0;
    double step_height = 0;
    /// In degrees.
    double steepest_slope = 50;
    double frame_rate = 60;
    bool top_down = false;
    /// The game stops the player at the level's sides.
    bool closed_sides = false;

    friend bool operator==(const PlayerPhysics&, const PlayerPhysics&) = default;
};

}  // namespace graze
