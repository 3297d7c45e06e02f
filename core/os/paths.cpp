#include "os/paths.hpp"

#include <filesystem>

namespace graze {

std::string file_name_of(const std::string& path) { return std::filesystem::path(path).filename().string(); }

std::string parent_folder(const std::string& path) {
    return std::filesystem::path(path).parent_path().string();
}

}  // namespace graze
