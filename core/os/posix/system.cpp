#include "os/system.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

namespace graze {
namespace {

std::string xdg_folder(const char* variable, const char* usual_place) {
    const char* const base = std::getenv(variable);
    if (base != nullptr && base[0] == '/') return fmt::format("{}/graze", base);
    const char* const home = std::getenv("HOME");
    return home == nullptr ? "" : fmt::format("{}/{}/graze", home, usual_place);
}

}  // namespace

long process_id() { return getpid(); }

std::string environment_variable(const std::string& name) {
    const char* const value = std::getenv(name.c_str());
    return value == nullptr ? "" : value;
}

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

std::string user_folder(UserFolder kind) {
    switch (kind) {
        case UserFolder::settings: return xdg_folder("XDG_CONFIG_HOME", ".config");
        case UserFolder::state: return xdg_folder("XDG_STATE_HOME", ".local/state");
        case UserFolder::cache: return xdg_folder("XDG_CACHE_HOME", ".cache");
    }
    return {};
}

bool is_shared_folder(const std::string& folder) {
    namespace fs = std::filesystem;
    const char* const home = std::getenv("HOME");
    std::error_code ignored;
    return !fs::path(folder).has_relative_path() ||
           (home != nullptr && fs::equivalent(folder, home, ignored)) ||
           (fs::status(folder, ignored).permissions() & fs::perms::sticky_bit) != fs::perms::none;
}

std::optional<LockFile> LockFile::try_hold(const std::string& path) {
    Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!file || flock(file.number(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
    return LockFile(std::move(file));
}

}  // namespace graze
