#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// These are ordinary words in Graze.
#undef near
#undef far
#undef NEAR
#undef FAR
#define NEAR
#define FAR

#include <memory>
#include <string>
#include <string_view>

#include "os/file_io.hpp"

// Windows' own header, and the ways between its types and Graze's.
namespace graze {

/// What is not valid text becomes U+FFFD.
[[nodiscard]] std::wstring to_wide(std::string_view utf8);
[[nodiscard]] std::string from_wide(std::wstring_view utf16);

/// The text from a call that fills a buffer and returns its length, or the size that it needs, or 0.
template <class Fill>
std::wstring filled_by(const Fill& fill) {
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
        text.resize(std::size_t{2} * length);
    text.resize(length);
    return text;
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;
/// Empty for either of the values by which calls fail.
[[nodiscard]] Handle owned_handle(HANDLE handle);

/// In the form that the system takes at any length.
[[nodiscard]] std::wstring system_path(const std::string& path);

/// Opens a file or a folder only to ask about it, which gets in no other program's way.
[[nodiscard]] Handle open_to_inspect(const std::string& path);

[[nodiscard]] Descriptor descriptor_for(Handle file);
[[nodiscard]] HANDLE handle_of(const Descriptor& file);

/// In the words that other systems use, where they have the same fault.
[[nodiscard]] std::string reason_for(DWORD error);
[[noreturn]] void fail_with_error(const std::string& path, std::string_view attempt,
                                  DWORD error = GetLastError());

}  // namespace graze
