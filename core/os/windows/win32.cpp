#include "os/windows/win32.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <io.h>

#include <cstdint>
#include <system_error>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "os/paths.hpp"

namespace graze {
namespace {

/// MinGW frees a thread's thread_local objects, and runs their destructors, in the order in which the two
/// services were first used. This makes the destructors come first (GCC bug 80816).
[[gnu::constructor(101)]] void destroy_thread_locals_before_freeing() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

}  // namespace

std::wstring to_wide(std::string_view utf8) {
    const int size = static_cast<int>(utf8.size());
    std::wstring text(utf8.size(), L'\0');
    text.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
    return text;
}

std::string from_wide(std::wstring_view utf16) {
    const int size = static_cast<int>(utf16.size());
    std::string text(3 * utf16.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, text.data(), 3 * size, nullptr, nullptr));
    return text;
}

Handle owned_handle(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

std::wstring system_path(const std::string& path) {
    std::wstring full = to_wide(absolute_path(path));
    if (full.size() < MAX_PATH - 12 || full.starts_with(LR"(\\?\)")) return full;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

Handle open_to_inspect(const std::string& path) {
    return owned_handle(CreateFileW(system_path(path).c_str(), FILE_READ_ATTRIBUTES,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

Descriptor descriptor_for(Handle file) {
    if (!file) return Descriptor();
    return Descriptor(_open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_NOINHERIT));
}

HANDLE handle_of(const Descriptor& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.number()));  // NOLINT(performance-no-int-to-ptr)
}

std::string reason_for(DWORD error) {
    switch (error) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND: return "No such file or directory";
        case ERROR_ACCESS_DENIED: return "Permission denied";
        case ERROR_HANDLE_DISK_FULL:
        case ERROR_DISK_FULL: return "No space left on device";
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION: return "another program has it open";
        case ERROR_INVALID_NAME: return R"(Windows allows none of < > : " | ? * in a name)";
        default: break;
    }
    std::wstring words(512, L'\0');
    words.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, error, 0,
                                words.data(), static_cast<DWORD>(words.size()), nullptr));
    return words.empty() ? fmt::format("error {}", error) : std::string(trimmed(from_wide(words)));
}

void fail_with_error(const std::string& path, std::string_view attempt, DWORD error) {
    throw Failure({path, 0, 0, fmt::format("cannot {}: {}", attempt, reason_for(error))});
}

}  // namespace graze
