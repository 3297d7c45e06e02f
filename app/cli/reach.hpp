#pragma once

#include <map>

#include "cli/commands.hpp"
#include "reach/course.hpp"

namespace graze {

struct ReachCommandOptions {
    InputFile file;
    std::optional<std::string> actor;
    std::optional<std::string> from;
    /// As typed, by the keys of `player_fields`.
    std::map<std::string_view, std::string> numbers;
    bool top_down = false;
    bool closed_sides = false;
    bool json = false;
};
/// Returns whether it found a fault.
bool print_reach(const ReachCommandOptions& options);

/// "--air-control" for "air_control".
[[nodiscard]] std::string flag_for(std::string_view key);
[[nodiscard]] CourseLevel course_level_of(const Opened& opened);

}  // namespace graze
