#include "os/windows/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cwchar>
#include <sstream>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

/// No start-up script, no expansion of !names!, and the command is all that is between the outer quotes.
constexpr std::string_view shell_options = "/d /v:off /s /c";

std::string shell_program() { return from_wide(filled_by(GetSystemDirectoryW)) + R"(\cmd.exe)"; }

bool is_batch_file(const std::string& path) {
    const std::string name = folded(path);
    return name.ends_with(".bat") || name.ends_with(".cmd");
}

/// `path` with the ending that makes it a program, unless it has one.
std::optional<std::string> program_at(const std::string& path, bool may_lack_ending) {
    const auto is_file = [](const std::string& file) {
        return (GetFileAttributesW(system_path(file).c_str()) & FILE_ATTRIBUTE_DIRECTORY) == 0;
    };
    for (const char* ending : {".exe", ".com", ".bat", ".cmd"}) {
        if (is_file(path + ending)) return absolute_path(path + ending);
        may_lack_ending = may_lack_ending || folded(path).ends_with(ending);
    }
    return may_lack_ending && is_file(path) ? std::optional(absolute_path(path)) : std::nullopt;
}

bool has_folder(const std::string& name) { return name.find_first_of("/\\") != std::string::npos; }

/// What its makers' installers call it here.
std::vector<std::string> names_for(const std::string& program) {
    if (program == "python3") return {"python3", "python", "py"};
    if (program == "lua5.4") return {"lua5.4", "lua54"};
    return {program};
}

/// By the C runtime's rules: backslashes are doubled only before a quote.
std::string quoted_argument(std::string_view argument) {
    if (!argument.empty() && argument.find_first_of(" \t\n\v\"*?") == std::string_view::npos)
        return std::string(argument);
    std::string text = "\"";
    std::size_t slashes = 0;
    for (const char c : argument) {
        if (c == '"') text.append(slashes + 1, '\\');
        slashes = c == '\\' ? slashes + 1 : 0;
        text += c;
    }
    return text.append(slashes, '\\') + '"';
}

/// The shell reads the arguments of a batch file, and has no way to quote some characters.
std::string batch_line(const std::vector<std::string>& command) {
    for (const std::string& word : command) {
        if (word.find_first_of("\"%\r\n") != std::string::npos || word.ends_with('\\')) {
            throw Failure({.file = command[0],
                           .cause = fmt::format("a batch file cannot be given {} as text", in_quotes(word))});
        }
    }
    return fmt::format(R"("{}")", fmt::join(command, R"(" ")"));
}

std::string first_word(std::string_view line) {
    line = trimmed(line);
    if (line.starts_with('"')) return std::string(line.substr(1, line.find('"', 1) - 1));
    return std::string(line.substr(0, line.find_first_of(" \t<>|&")));
}

std::wstring environment_block(std::map<std::string, std::string> added) {
    if (const auto folder = added.find("TMPDIR"); folder != added.end())
        added["TEMP"] = added["TMP"] = folder->second;
    const auto is_before = [](const std::wstring& a, const std::wstring& b) {
        return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    };
    std::map<std::wstring, std::wstring, decltype(is_before)> variables;
    for (const auto& [name, value] : added) variables[to_wide(name)] = to_wide(value);
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own(GetEnvironmentStringsW(),
                                                                           FreeEnvironmentStringsW);
    for (const wchar_t* at = own.get(); at != nullptr && *at != 0; at += std::wcslen(at) + 1) {
        // The name of a drive's current folder starts with "=".
        if (const wchar_t* sign = std::wcschr(at + 1, L'=')) variables.try_emplace({at, sign}, sign + 1);
    }
    std::wstring block;
    for (const auto& [name, value] : variables) block.append(name).append(L"=").append(value).push_back(0);
    return block;
}

}  // namespace

std::optional<std::string> find_program(const std::string& name) {
    if (has_folder(name)) return program_at(name, true);
    // Unlike the shell, this never looks in the current folder, which may be a download.
    std::optional<std::string> from_store;
    for (const std::string& spelling : names_for(name)) {
        std::istringstream folders(environment_variable("PATH"));
        for (std::string folder; std::getline(folders, folder, ';');) {
            std::erase(folder, '"');
            if (!is_full_path(folder)) continue;
            std::optional<std::string> found = program_at(path_from(folder, spelling), false);
            if (!found) continue;
            // Windows comes with a python.exe there that only advertises the Store.
            if (folded(*found).find(R"(\microsoft\windowsapps\)") == std::string::npos) return found;
            if (!from_store) from_store = std::move(found);
        }
    }
    return from_store;
}

std::vector<std::string> shell_command(const std::string& line) {
    return {shell_program(), std::string(shell_options), line};
}

ProgramCall call_for(const ChildSetup& setup) {
    ProgramCall call{.environment = environment_block(setup.environment)};
    const auto through_shell = [&](const std::string& line) {
        call.program = to_wide(shell_program());
        call.line = to_wide(fmt::format(R"("{}" {} "{}")", shell_program(), shell_options, line));
        return call;
    };
    std::vector<std::string> command = setup.command;
    if (command == shell_command(command.back())) {
        const std::string word = first_word(command.back());
        call.is_unknown_command = !find_program(word) && !program_at(path_from(setup.folder, word), true);
        return through_shell(command.back());
    }
    const auto program =
        find_program(has_folder(command[0]) ? path_from(setup.folder, command[0]) : command[0]);
    if (!program) throw Failure({.file = command[0], .cause = "there is no such program"});
    command[0] = *program;
    if (is_batch_file(*program)) return through_shell(batch_line(command));
    for (std::string& word : command) word = quoted_argument(word);
    call.program = to_wide(*program);
    call.line = to_wide(fmt::format("{}", fmt::join(command, " ")));
    return call;
}

}  // namespace graze
