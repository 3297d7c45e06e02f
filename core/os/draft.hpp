#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

#include "os/file_io.hpp"

// The parts of a save. Only os/ uses them.
namespace graze {

/// How the name of each of a save's own files starts.
inline constexpr std::string_view draft_prefix = ".graze-save-";

/// The full path of the file that `path` leads to, whether or not one is there yet.
[[nodiscard]] std::filesystem::path real_path(const std::string& path);

/// Renames `from` to `to` in one step, whether or not a file is there. Returns why not, or nothing.
[[nodiscard]] std::string replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Makes the renames in `folder` outlast a power cut.
void sync_folder(const std::filesystem::path& folder);

/// Whether it is a plain file, and no link, of this user.
[[nodiscard]] bool is_own_plain_file(const std::filesystem::path& path);

/// Bytes that are complete on the disk beside the file `path`, with that file's permissions. Where the system
/// allows, they have no name until `appear`, so that a kill leaves nothing. Throws Failure.
class Draft {
public:
    Draft(std::string path, std::filesystem::path name, std::string_view bytes);
    void appear();

private:
    void write_named() const;
    void fill(const Descriptor& file) const;

    std::string path_;
    std::filesystem::path name_;
    std::string_view bytes_;
    Descriptor unnamed_;
};

/// Keeps other Graze processes from saving in these folders. The lock needs no
/// file, and the system drops it however the process ends. Throws Failure after a long wait.
class FolderLocks {
public:
    explicit FolderLocks(const std::set<std::filesystem::path>& folders);

private:
    /// Letting go of one frees its lock.
    std::vector<std::shared_ptr<void>> held_;
};

}  // namespace graze
