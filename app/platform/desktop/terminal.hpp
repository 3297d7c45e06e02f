#pragma once

#include <string>
#include <vector>

// The program's ties to whatever started it.
namespace graze {

/// Readies the standard streams, and returns the arguments as UTF-8. Call it first.
[[nodiscard]] std::vector<std::string> join_terminal(int argc, char** argv);

/// The editor's window is open, and need not end with the terminal.
void leave_terminal();

/// Says why the program is ending, where the user will see it.
void tell_last_error(const std::string& message);

}  // namespace graze
