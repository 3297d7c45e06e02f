#pragma once

#include <optional>
#include <string>

#include "os/file_io.hpp"

// What the program needs to know of its process and its user.
namespace graze {

[[nodiscard]] long process_id();

/// As UTF-8. Empty if it is not set.
[[nodiscard]] std::string environment_variable(const std::string& name);

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

/// Past a limit on file size, a write then fails with a message and does not end the program.
void survive_file_size_limit();

enum class UserFolder {
    settings,
    state,  ///< Recovery copies and samples.
    cache,
};
/// Graze's own folder of that kind, which may not be there yet. Empty if the user has no home.
[[nodiscard]] std::string user_folder(UserFolder kind);

/// Whether it is the user's home, one that every user may write to, or the root.
[[nodiscard]] bool is_shared_folder(const std::string& folder);

/// A file that one owner holds at a time. The system lets go of it however the process ends.
class LockFile {
public:
    /// Makes the file if need be. Empty if another holds it, or if it cannot be made.
    [[nodiscard]] static std::optional<LockFile> try_hold(const std::string& path);

private:
    explicit LockFile(Descriptor file) : file_(std::move(file)) {}

    Descriptor file_;
};

}  // namespace graze
