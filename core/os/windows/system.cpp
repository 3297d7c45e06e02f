#include "os/system.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>

#include "os/paths.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

std::string folder_under(const char* variable, const char* name) {
    const std::string base = environment_variable(variable);
    return base.empty() ? "" : base + name;
}

}  // namespace

long process_id() { return static_cast<long>(GetCurrentProcessId()); }

std::string environment_variable(const std::string& name) {
    const std::wstring key = to_wide(name);
    return from_wide(filled_by(
        [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(key.c_str(), text, size); }));
}

// Windows has no such limit.
void survive_file_size_limit() {}

std::string user_folder(UserFolder kind) {
    switch (kind) {
        case UserFolder::settings: return folder_under("APPDATA", R"(\Graze)");
        case UserFolder::state: return folder_under("LOCALAPPDATA", R"(\Graze)");
        case UserFolder::cache: return folder_under("LOCALAPPDATA", R"(\Graze\cache)");
    }
    return {};
}

bool is_shared_folder(const std::string& folder) {
    const std::filesystem::path path = resolved_path(folder);
    // To std::filesystem, \\server\share is two folders below the root.
    const bool is_share =
        path.native().starts_with(LR"(\\)") && !path.parent_path().parent_path().has_relative_path();
    return !path.has_relative_path() || is_share ||
           std::ranges::any_of(std::array{"USERPROFILE", "PUBLIC", "TEMP"}, [&](const char* variable) {
               std::error_code ignored;
               return std::filesystem::equivalent(path, environment_variable(variable), ignored);
           });
}

std::optional<LockFile> LockFile::try_hold(const std::string& path) {
    // No one else may open it, but its holder may delete it.
    Handle file = owned_handle(CreateFileW(system_path(path).c_str(), GENERIC_READ | GENERIC_WRITE,
                                           FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS, 0, nullptr));
    if (file) return LockFile(descriptor_for(std::move(file)));
    errno = GetLastError() == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return std::nullopt;
}

}  // namespace graze
