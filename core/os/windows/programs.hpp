#pragma once

#include <string>

#include "os/child_process.hpp"

// A ChildSetup in the form that Windows starts a program from.
namespace graze {

struct ProgramCall {
    std::wstring program;
    /// Quoted so that the program gets each argument as it was.
    std::wstring line;
    /// NAME=VALUE, each with a zero after it.
    std::wstring environment;
    /// It is for the shell, and does not start with a program that is there.
    bool is_unknown_command = false;
};

/// Throws Failure.
[[nodiscard]] ProgramCall call_for(const ChildSetup& setup);

}  // namespace graze
