#include "os/paths.hpp"

#include <cstdlib>
#include <filesystem>

namespace graze {

std::string absolute_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path full = std::filesystem::absolute(path, error);
    return error || path.empty() ? path : full.lexically_normal().string();
}

std::string resolved_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path full =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error || path.empty() ? absolute_path(path) : full.string();
}

std::string home_folder() {
    const char* const home = std::getenv("HOME");
    return home == nullptr ? "" : home;
}

}  // namespace graze
