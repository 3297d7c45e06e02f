#pragma once

#include <string>
#include <vector>

#include "recording/replay.hpp"

// A replay in words, for the window and the command line alike.
namespace graze {

/// "frame 212: "player" wanted 3 to the right and got 0, at the seam between …"
[[nodiscard]] std::string event_text(const Replay& replay, const ReplayEvent& event);

/// Why having no events would prove nothing, as a clause. Empty if it would.
[[nodiscard]] std::string why_unchecked(const Replay& replay);
/// No events, and every line of the latest run was read and could be checked.
[[nodiscard]] bool is_clean(const Replay& replay);
/// How many events there are, and in what.
[[nodiscard]] std::string replay_summary(const Replay& replay);
/// What was assumed or left out, each in a sentence.
[[nodiscard]] std::vector<std::string> replay_notes(const Replay& replay);

[[nodiscard]] std::string replay_json(const Replay& replay, const std::vector<std::string>& notes);

}  // namespace graze
