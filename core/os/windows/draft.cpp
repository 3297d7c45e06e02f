#include "os/draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <utility>

#include "base/diagnostic.hpp"
#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

/// Empty if the file is not there, or its file system keeps none.
std::vector<char> security_of(const std::wstring& path, SECURITY_INFORMATION part) {
    DWORD size = 0;
    GetFileSecurityW(path.c_str(), part, nullptr, 0, &size);
    std::vector<char> bytes(size);
    if (size > 0 && !GetFileSecurityW(path.c_str(), part, bytes.data(), size, &size)) bytes.clear();
    return bytes;
}

/// An administrator's files belong to the group, which the token names as their owner.
bool is_this_user(PSID owner) {
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return false;
    const Handle closer(token);
    return std::ranges::any_of(std::array{TokenUser, TokenOwner}, [&](TOKEN_INFORMATION_CLASS kind) {
        // Each answer starts with a pointer to the identifier.
        std::array<PSID, 32> answer{};
        DWORD size = 0;
        return GetTokenInformation(token, kind, answer.data(), sizeof answer, &size) &&
               EqualSid(owner, answer[0]);
    });
}

/// The same for every way of naming the folder. Empty if it is not there.
std::string lock_name(const fs::path& folder) {
    const Handle listing = open_to_inspect(folder.string());
    BY_HANDLE_FILE_INFORMATION facts{};
    if (!listing || !GetFileInformationByHandle(listing.get(), &facts)) return {};
    return fmt::format(R"(Global\graze-folder-{:08x}-{:08x}{:08x})", facts.dwVolumeSerialNumber,
                       facts.nFileIndexHigh, facts.nFileIndexLow);
}

}  // namespace

fs::path real_path(const std::string& path) { return resolved_path(path); }

std::string replace_file(const fs::path& from, const fs::path& to) {
    // No file can be replaced while it is open, and virus scanners and indexers open each new one.
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    const std::wstring source = system_path(from.string()), target = system_path(to.string());
    while (!MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        const DWORD error = GetLastError();
        if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION) return reason_for(error);
        if (std::chrono::steady_clock::now() > deadline)
            return "another program has it open, or you may not replace it";
        Sleep(5);
    }
    return {};
}

// Each rename is written through to the disk.
void sync_folder(const fs::path& /*folder*/) {}

bool is_own_plain_file(const fs::path& path) {
    const std::wstring name = system_path(path.string());
    if ((GetFileAttributesW(name.c_str()) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)) != 0)
        return false;
    std::vector<char> security = security_of(name, OWNER_SECURITY_INFORMATION);
    PSID owner = nullptr;
    BOOL is_default = FALSE;
    if (!security.empty()) GetSecurityDescriptorOwner(security.data(), &owner, &is_default);
    // On a memory stick, files have no owner or belong to everyone.
    return owner == nullptr || IsWellKnownSid(owner, WinWorldSid) || is_this_user(owner);
}

Draft::Draft(std::string path, fs::path name, std::string_view bytes)
    : path_(std::move(path)), name_(std::move(name)), bytes_(bytes) {
    write_named();
}

// A draft has its name from the start. What a kill leaves is cleared at the next open or save in its folder.
void Draft::appear() {}

void Draft::write_named() const {
    const std::wstring target = system_path(path_);
    DWORD attributes = GetFileAttributesW(target.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) attributes = 0;
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 || target.starts_with(LR"(\\.\)"))
        throw Failure({path_, 0, 0, "cannot save: it is not a plain file"});
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) fail_with_error(path_, "save", ERROR_ACCESS_DENIED);

    std::vector<char> security = security_of(target, DACL_SECURITY_INFORMATION);
    SECURITY_ATTRIBUTES permissions{sizeof permissions, security.empty() ? nullptr : security.data(), FALSE};
    Handle file =
        owned_handle(CreateFileW(system_path(name_.string()).c_str(), GENERIC_WRITE, 0, &permissions,
                                 CREATE_NEW, attributes & FILE_ATTRIBUTE_HIDDEN, nullptr));
    if (!file) fail_with_error(path_, "save");
    fill(descriptor_for(std::move(file)));
}

void Draft::fill(const Descriptor& file) const {
    constexpr std::size_t most_at_once = std::size_t{1} << 24;
    for (std::string_view rest = bytes_; !rest.empty();) {
        DWORD written = 0;
        const auto count = static_cast<DWORD>(std::min(rest.size(), most_at_once));
        if (!WriteFile(handle_of(file), rest.data(), count, &written, nullptr))
            fail_with_error(path_, "save");
        rest.remove_prefix(written);
    }
    if (!FlushFileBuffers(handle_of(file))) fail_with_error(path_, "save");
}

FolderLocks::FolderLocks(const std::set<fs::path>& folders) {
    constexpr DWORD longest_wait_ms = 60'000;
    // Every process takes them in the same order, so that none waits for one that waits for it.
    std::map<std::string, fs::path> in_order;
    for (const fs::path& folder : folders) in_order.try_emplace(lock_name(folder), folder);
    in_order.erase("");
    for (const auto& [name, folder] : in_order) {
        // If another user has made it, the save goes ahead, and still compares each file.
        Handle mutex = owned_handle(CreateMutexW(nullptr, FALSE, to_wide(name).c_str()));
        if (!mutex) continue;
        if (WaitForSingleObject(mutex.get(), longest_wait_ms) == WAIT_TIMEOUT)
            throw Failure(
                {folder.string(), 0, 0, "cannot save: another program has kept this folder locked"});
        held_.emplace_back(mutex.release(), [](HANDLE held) {
            ReleaseMutex(held);
            CloseHandle(held);
        });
    }
}

}  // namespace graze
