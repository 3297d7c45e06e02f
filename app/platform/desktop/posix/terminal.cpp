#include "platform/desktop/terminal.hpp"

#include <cstdio>

namespace graze {

std::vector<std::string> join_terminal(int argc, char** argv) { return {argv, argv + argc}; }

// Here that is for the shell to decide.
void leave_terminal() {}

void tell_last_error(const std::string& message) { std::fprintf(stderr, "graze: %s\n", message.c_str()); }

}  // namespace graze
