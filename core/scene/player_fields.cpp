#include "scene/player_fields.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "numeric/number_text.hpp"

namespace graze {

std::string PlayerField::problem(double value) const {
    const bool is_count = number == &PlayerPhysics::extra_jumps;
    if (value >= least && value <= most && (!is_count || value == std::floor(value))) return {};
    return fmt::format("must be a {}number from {} to {}", is_count ? "whole " : "", full_text(least),
                       full_text(most));
}

std::span<const PlayerField> player_fields() {
    using P = PlayerPhysics;
    static constexpr std::array<PlayerField, 13> fields{{
        {&P::run, "run", "Run speed", 0.01, 1e6, "Top speed, in units a second. Also the speed on a ladder"},
        {&P::jump, "jump", "Jump height", 0, 1e6, "How far the feet rise in a full jump"},
        {&P::gravity, "gravity", "Gravity", 0.01, 1e7, "In units a second squared"},
        {&P::launch, "launch", "Launch speed", 0, 1e6,
         "The game's own jump speed, in place of a height. It is stepped frame by frame"},
        {&P::acceleration, "acceleration", "Acceleration", 0, 1e8,
         "For speeding up and braking, in units a second squared. 0 is instant"},
        {&P::air_control, "air_control", "Air control", 0, 1,
         "The share of the acceleration that is left in the air, from 0 to 1"},
        {&P::top_fall, "top_fall", "Top fall speed", 0, 1e6, "In units a second. 0 is no limit"},
        {&P::short_hop, "short_hop", "Short hop", 0, 1e6,
         "How far the player still rises once jump is let go. 0 if every jump is full"},
        {&P::coyote, "coyote", "Coyote time", 0, 1,
         "Seconds after leaving a ledge in which a jump still works"},
        {&P::extra_jumps, "extra_jumps", "Extra jumps", 0, 4, "Jumps in the air: 1 is a double jump"},
        {&P::step_height, "step_height", "Step height", 0, 1e6, "The highest step that is simply walked up"},
        {&P::steepest_slope, "steepest_slope", "Steepest slope", 0, 85,
         "In degrees. The player slides down anything steeper"},
        {&P::frame_rate, "fps", "Frames a second", 10, 1000, "How often the game steps its physics"},
    }};
    return fields;
}

}  // namespace graze
