#include "os/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "os/system.hpp"

namespace graze {
namespace {

namespace fs = std::filesystem;

bool is_separator(char c) { return c == '/' || c == '\\'; }

/// Windows' \\server\share, which std::filesystem takes for two folders below the root.
bool is_on_share(const std::string& path) {
    return is_windows && path.size() > 2 && is_separator(path[0]) && is_separator(path[1]);
}

/// Empty if it is on none.
fs::path share_of(const std::string& path) {
    fs::path share;
    if (!is_on_share(path)) return share;
    const fs::path whole = path;
    std::for_each_n(whole.begin(), std::min<std::ptrdiff_t>(3, std::distance(whole.begin(), whole.end())),
                    [&](const fs::path& part) { share /= part; });
    return share;
}

}  // namespace

std::string file_name_of(const std::string& path) { return fs::path(path).filename().string(); }

std::string parent_folder(const std::string& path) { return fs::path(path).parent_path().string(); }

bool is_full_path(const std::string& path) { return is_on_share(path) || fs::path(path).is_absolute(); }

std::string path_from(const std::string& folder, const std::string& path) {
    return is_full_path(path) ? path : (fs::path(folder) / path).string();
}

std::string relative_path(const std::string& folder, const std::string& path) {
    const fs::path way = fs::path(path).lexically_relative(folder);
    return way.empty() || share_of(folder) != share_of(path) ? path : way.generic_string();
}

std::string tidy_path(const std::string& path) {
    return is_on_share(path) ? absolute_path(path) : fs::path(path).lexically_normal().string();
}

}  // namespace graze
