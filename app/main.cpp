#include <csignal>
#include <cstdio>
#include <exception>

#include "cli/arguments.hpp"
#include "platform/application.hpp"

int main(int argc, char** argv) {
    // Past a file size limit, a write should fail with a message and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return graze::run_command_line(
            argc, argv, [](const graze::InputFile& file) { graze::run_editor(file.path, file.level); });
    } catch (const std::exception& error) {
        std::fprintf(stderr, "graze: %s\n", error.what());
        return graze::exit_bad_input;
    }
}
