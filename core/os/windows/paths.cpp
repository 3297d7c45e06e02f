#include "os/paths.hpp"

#include "os/system.hpp"
#include "os/windows/win32.hpp"

namespace graze {
namespace {

/// Empty if it is not there.
std::string final_path(const std::string& path) {
    const Handle file = open_to_inspect(path);
    if (!file) return {};
    const std::string found = from_wide(filled_by([&](wchar_t* text, DWORD size) {
        return GetFinalPathNameByHandleW(file.get(), text, size, FILE_NAME_NORMALIZED);
    }));
    constexpr std::string_view on_share = R"(\\?\UNC\)";
    constexpr std::string_view on_drive = R"(\\?\)";
    // A share that has been given a drive letter keeps it.
    if (found.starts_with(on_share)) return path[1] == ':' ? path : R"(\\)" + found.substr(on_share.size());
    return found.starts_with(on_drive) ? found.substr(on_drive.size()) : path;
}

}  // namespace

std::string absolute_path(const std::string& path) {
    const std::wstring given = to_wide(path);
    const std::wstring full = filled_by(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); });
    return full.empty() ? path : from_wide(full);
}

std::string resolved_path(const std::string& path) {
    std::string full = absolute_path(path);
    for (std::size_t end = full.size(); end != std::string::npos && end > 2;
         end = full.rfind('\\', end - 1)) {
        std::string found = final_path(full.substr(0, end));
        if (found.empty()) continue;
        if (found.ends_with('\\') && end < full.size()) found.pop_back();
        return found.append(full, end);
    }
    return full;
}

std::string home_folder() { return environment_variable("USERPROFILE"); }

}  // namespace graze
