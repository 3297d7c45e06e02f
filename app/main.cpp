#include <cstdio>
#include <exception>
#include <string>

#include "cli/arguments.hpp"
#include "os/system.hpp"
#include "platform/desktop/application.hpp"

int main(int argc, char** argv) {
    graze::survive_file_size_limit();
    try {
        return graze::run_command_line(argc, argv, [](const graze::InputFile& file, const std::string& over) {
            graze::run_editor(file.path, file.level, over);
        });
    } catch (const std::exception& error) {
        std::fprintf(stderr, "graze: %s\n", error.what());
        return graze::exit_bad_input;
    }
}
