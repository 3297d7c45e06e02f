// graze.exe is a window program, so that Windows opens no console for it. It borrows that of whatever started
// it.
#include "platform/desktop/terminal.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>

#include <cstdio>

#include "os/windows/win32.hpp"

// The C runtime's reading of the command line, which no header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** arguments, wchar_t*** environment, int expands_wildcards,
                              int* start_info);

namespace graze {
namespace {

bool leads_somewhere(std::FILE* stream) {
    const int number = _fileno(stream);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return number >= 0 && GetFileType(reinterpret_cast<HANDLE>(_get_osfhandle(number))) != FILE_TYPE_UNKNOWN;
}

/// Whether anyone would see what goes to standard error.
bool is_error_stream_seen = false;

}  // namespace

std::vector<std::string> join_terminal(int /*argc*/, char** /*argv*/) {
    const bool has_input = leads_somewhere(stdin), has_output = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    is_error_stream_seen = has_errors || has_console;
    // Pipes and files stay as they were given. Writing to a stream that leads nowhere would be a failure.
    if (!has_input) std::freopen(has_console ? "CONIN$" : "NUL", "r", stdin);
    if (!has_output) std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stdout);
    if (!has_errors) std::freopen(has_console ? "CONOUT$" : "NUL", "w+", stderr);
    // The same bytes as on every other system.
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);

    int count = 0;
    int start_info = 0;
    wchar_t** words = nullptr;
    wchar_t** environment = nullptr;
    // Windows' shells leave *.tmx to the program.
    __wgetmainargs(&count, &words, &environment, 1, &start_info);
    std::vector<std::string> arguments;
    arguments.reserve(count);
    for (int index = 0; index < count; ++index) arguments.push_back(from_wide(words[index]));
    return arguments;
}

void leave_terminal() {
    for (std::FILE* stream : {stdout, stderr}) {
        if (_isatty(_fileno(stream)) == 0) continue;
        std::freopen("NUL", "w", stream);
        if (stream == stderr) is_error_stream_seen = false;
    }
    FreeConsole();
}

void tell_last_error(const std::string& message) {
    if (is_error_stream_seen) return fmt::print(stderr, "graze: {}\n", message);
    MessageBoxW(nullptr, to_wide(message).c_str(), L"Graze", MB_OK | MB_ICONERROR);
}

}  // namespace graze
