#pragma once

#include <string>

#include "markup/json.hpp"
#include "scene/player.hpp"

// The "player" of a scene's setup, or of a project.
namespace graze {

/// Throws Failure.
[[nodiscard]] PlayerPhysics read_player(const MarkupNode& json, const Source& source);
/// On one line.
[[nodiscard]] std::string player_json(const PlayerPhysics& player);

}  // namespace graze
