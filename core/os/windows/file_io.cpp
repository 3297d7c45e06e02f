#include "os/file_io.hpp"

#include <io.h>

#include "base/diagnostic.hpp"
#include "os/reading.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

std::uint64_t joined_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; }

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) _close(number_);
}

Descriptor open_to_read(const std::string& path) {
    const std::wstring name = system_path(path);
    // A file is held for a moment while it is replaced, or scanned for viruses.
    constexpr int most_tries = 20;
    for (int tries = 1;; ++tries) {
        // Others may go on writing it, as on other systems.
        Handle file = owned_handle(CreateFileW(name.c_str(), GENERIC_READ,
                                               FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                               nullptr, OPEN_EXISTING, 0, nullptr));
        if (file) return descriptor_for(std::move(file));
        const DWORD error = GetLastError();
        const DWORD attributes = GetFileAttributesW(name.c_str());
        if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
            throw Failure({path, 0, 0, "cannot read: Is a directory"});
        if (tries == most_tries || (error != ERROR_SHARING_VIOLATION && error != ERROR_ACCESS_DENIED))
            fail_with_error(path, "read", error);
        Sleep(5);
    }
}

Descriptor standard_input() { return Descriptor(_dup(0)); }

std::size_t size_hint(const Descriptor& file) {
    LARGE_INTEGER size{};
    const bool is_known =
        GetFileType(handle_of(file)) == FILE_TYPE_DISK && GetFileSizeEx(handle_of(file), &size);
    return is_known ? static_cast<std::size_t>(size.QuadPart) : 0;
}

std::size_t read_some(const Descriptor& file, std::span<char> into, const std::string& name) {
    DWORD count = 0;
    while (ReadFile(handle_of(file), into.data(), static_cast<DWORD>(into.size()), &count, nullptr)) {
        // A pipe hands over a write of no bytes too, and that is not its end while it is open.
        if (count > 0 || !PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, nullptr, nullptr)) return count;
    }
    if (const DWORD error = GetLastError(); error != ERROR_BROKEN_PIPE && error != ERROR_HANDLE_EOF)
        fail_with_error(name, "read", error);
    return 0;
}

PlainFile::PlainFile(const std::string& path) : file_(open_to_read(path)) {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (GetFileType(handle_of(file_)) != FILE_TYPE_DISK ||
        !GetFileInformationByHandle(handle_of(file_), &facts))
        throw Failure({path, 0, 0, "cannot read: it is not a plain file"});
    size_ = joined_halves(facts.nFileSizeHigh, facts.nFileSizeLow);
    identity_ = joined_halves(facts.nFileIndexHigh, facts.nFileIndexLow);
}

std::string PlainFile::read_at(std::size_t offset, std::size_t count) const {
    std::string bytes(count, '\0');
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    DWORD got = 0;
    bytes.resize(ReadFile(handle_of(file_), bytes.data(), static_cast<DWORD>(count), &got, &place) ? got : 0);
    return bytes;
}

FileStamp stamp_of(const std::string& path) {
    constexpr std::uint64_t ticks_per_second = 10'000'000;
    const Handle file = open_to_inspect(path);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!file || !GetFileInformationByHandle(file.get(), &facts)) return {};
    const std::uint64_t ticks =
        joined_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    return {joined_halves(facts.nFileIndexHigh, facts.nFileIndexLow),
            joined_halves(facts.nFileSizeHigh, facts.nFileSizeLow), ticks / ticks_per_second,
            ticks % ticks_per_second * 100};
}

}  // namespace graze
