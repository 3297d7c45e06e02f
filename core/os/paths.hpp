#pragma once

#include <string>

// Paths are UTF-8 on every system. On Windows they may have either kind of slash, and start with a drive or
// with a server's share. Use these and not std::filesystem's absolute, canonical or lexically_normal, which
// lose a share.
namespace graze {

/// What follows the last separator.
[[nodiscard]] std::string file_name_of(const std::string& path);
/// What comes before it. Empty for a bare name.
[[nodiscard]] std::string parent_folder(const std::string& path);

/// Whether it means the same from every folder.
[[nodiscard]] bool is_full_path(const std::string& path);
/// `path` as it is meant from `folder`.
[[nodiscard]] std::string path_from(const std::string& folder, const std::string& path);
/// The way back, with "/" so that it holds on every system. Both are absolute. If they are on different
/// drives it is `path`.
[[nodiscard]] std::string relative_path(const std::string& folder, const std::string& path);
/// Without the "." and ".." that it can do without.
[[nodiscard]] std::string tidy_path(const std::string& path);

/// From the root, without "." or "..". It does not look at the disk. An empty path stays empty.
[[nodiscard]] std::string absolute_path(const std::string& path);
/// From the root, with links followed and names spelled as on the disk, as far as the path is there.
[[nodiscard]] std::string resolved_path(const std::string& path);

/// Empty if the user has none.
[[nodiscard]] std::string home_folder();

}  // namespace graze
