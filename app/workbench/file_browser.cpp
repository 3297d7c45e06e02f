#include "workbench/file_browser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "formats/scene_file.hpp"
#include "os/paths.hpp"

namespace graze {

namespace fs = std::filesystem;

FileBrowser::FileBrowser(Purpose purpose, const std::string& folder, std::string name,
                         std::vector<std::string_view> endings)
    : typed(std::move(name)), purpose_(purpose), endings_(std::move(endings)), folder_("/") {
    std::error_code ignored;
    go_to(absolute_path(fs::is_directory(folder, ignored) ? folder : "."));
}

std::string FileBrowser::resolved(const std::string& path) const {
    const bool from_home = !home_folder().empty() && !path.empty() && *fs::path(path).begin() == "~";
    return from_home ? home_folder() + path.substr(1) : path_from(folder_, path);
}

void FileBrowser::go_to(const std::string& folder) {
    std::error_code error;
    std::string target = resolved_path(resolved(folder));
    std::vector<Entry> found;
    fs::directory_iterator entry = fs::directory_iterator(target, error);
    for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        const std::string name = entry->path().filename().string();
        const bool is_folder = entry->is_directory(ignored);
        const bool usual = !name.starts_with('.') &&
                           (is_folder || std::ranges::any_of(endings_, [&](std::string_view ending) {
                                return folded(name).ends_with(ending);
                            }));
        if (usual || all_files_) found.push_back({name, is_folder});
    }
    problem_ = error ? fmt::format("Cannot open {}: {}", in_quotes(folder), error.message()) : "";
    if (error) return;

    std::ranges::sort(found, [](const Entry& a, const Entry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : natural_less(a.name, b.name);
    });
    folder_ = std::move(target);
    entries_ = std::move(found);
}

void FileBrowser::show_all_files(bool all) {
    all_files_ = all;
    go_to(".");
}

std::optional<std::string> FileBrowser::accept() {
    std::error_code ignored;
    const std::string name = fs::exists(resolved(typed), ignored) ? typed : std::string(trimmed(typed));
    if (name.empty()) {
        problem_ =
            purpose_ == Purpose::open ? "Choose a file, or type its path." : "Type a name for the file.";
        return std::nullopt;
    }
    std::string path = resolved(name);
    if (fs::is_directory(path, ignored) || file_name_of(name).empty()) {
        go_to(name);
        typed.clear();
        return std::nullopt;
    }

    const bool takes_extension = purpose_ == Purpose::save || !fs::exists(path, ignored);
    const std::string_view ending = endings_.front();
    if (takes_extension && !folded(path).ends_with(ending) &&
        (purpose_ == Purpose::save || ending == ".json")) {
        path += ending != ".json" || folded(path).ends_with(".graze") ? ending : scene_extension;
    }
    const fs::path needed = purpose_ == Purpose::open ? fs::path(path) : fs::path(path).parent_path();
    if (fs::exists(needed, ignored)) return path;
    problem_ = purpose_ == Purpose::open ? "There is no file " + in_quotes(name)
                                         : "There is no folder " + in_quotes(needed.string());
    return std::nullopt;
}

}  // namespace graze
