#pragma once

#include <functional>
#include <string>

#include "cli/commands.hpp"

namespace graze {

inline constexpr int exit_done = 0;
inline constexpr int exit_faults = 1;
inline constexpr int exit_bad_input = 2;

/// Runs a subcommand or, if there is none, `open_editor` with the file named. Returns the exit status.
/// Throws Failure for bad input.
int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const InputFile&, const std::string& over)>& open_editor);

}  // namespace graze
