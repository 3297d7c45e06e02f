#pragma once

#include <span>
#include <string>
#include <string_view>

#include "scene/player.hpp"

// The one list of the player's numbers, for files, flags and the panel.
namespace graze {

struct PlayerField {
    double PlayerPhysics::*number;
    /// In files. The flag has '-' for '_'.
    std::string_view key;
    std::string_view label;
    double least;
    double most;
    std::string_view meaning;

    /// Like "must be from 0 to 90"; empty if `value` will do.
    [[nodiscard]] std::string problem(double value) const;
};

[[nodiscard]] std::span<const PlayerField> player_fields();

}  // namespace graze
