#include <exception>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "os/system.hpp"
#include "platform/desktop/application.hpp"
#include "platform/desktop/terminal.hpp"

int main(int argc, char** argv) {
    const std::vector<std::string> arguments = graze::join_terminal(argc, argv);
    std::vector<const char*> words;
    words.reserve(arguments.size());
    for (const std::string& argument : arguments) words.push_back(argument.c_str());
    graze::survive_file_size_limit();
    try {
        return graze::run_command_line(static_cast<int>(words.size()), words.data(),
                                       [](const graze::InputFile& file, const std::string& over) {
                                           graze::run_editor(file.path, file.level, over);
                                       });
    } catch (const std::exception& error) {
        graze::tell_last_error(error.what());
        return graze::exit_bad_input;
    }
}
