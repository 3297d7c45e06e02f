#include "code/binding/source_tree.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"

namespace graze::usercode {
namespace {

namespace fs = std::filesystem;

constexpr int max_folders_up = 5;
constexpr int max_folders_down = 6;
constexpr std::size_t max_tree_entries = 20'000;

bool is_project_top(const fs::path& folder) {
    std::error_code problem;
    std::size_t seen = 0;
    for (fs::directory_iterator at(folder, problem), end; at != end && seen++ < max_tree_entries;
         at.increment(problem)) {
        if (is_among(at->path().filename().string(),
                     ".git project.godot Cargo.toml go.mod pom.xml build.gradle Assets") ||
            is_among(at->path().extension().string(), ".csproj .sln"))
            return true;
    }
    return false;
}

/// Such a folder holds unrelated projects.
bool is_common_ground(const fs::path& folder) {
    std::error_code problem;
    return std::distance(folder.begin(), folder.end()) <= 2 || folder.parent_path() == "/home" ||
           fs::equivalent(folder, fs::temp_directory_path(problem), problem);
}

}  // namespace

SourceTree::SourceTree(const Language& language, fs::path folder, std::size_t package_depth)
    : language_(language), folder_(std::move(folder)), package_depth_(package_depth) {}

std::vector<fs::path> SourceTree::tops() const {
    std::error_code problem;
    const fs::path start = fs::weakly_canonical(fs::absolute(folder_, problem), problem);
    if (is_common_ground(start)) return {};
    fs::path written = folder_;
    fs::path top = folder_;
    fs::path at = start;
    for (int up = 0; up <= max_folders_up && !is_common_ground(at);
         ++up, at = at.parent_path(), written /= "..") {
        if (is_project_top(at)) return {written};
        if (static_cast<std::size_t>(up) <= package_depth_) top = written;
        const bool holds_sources =
            is_among(folded(at.filename().string()), "src source sources scripts include headers inc");
        if (holds_sources && !is_common_ground(at.parent_path()))
            return {language_.has("headers") ? written / ".." : written};
    }
    return {top, folder_ / "../include", folder_ / "../headers", folder_ / "../inc"};
}

const std::vector<fs::path>& SourceTree::files() {
    if (files_) return *files_;
    std::vector<std::pair<std::ptrdiff_t, fs::path>> found;
    std::error_code problem;
    const fs::path start = fs::absolute(folder_, problem).lexically_normal();
    std::size_t seen = 0;
    for (const fs::path& top : tops()) {
        for (fs::recursive_directory_iterator at(top, fs::directory_options::skip_permission_denied, problem),
             end;
             at != end && seen++ < max_tree_entries; at.increment(problem)) {
            const std::string name = at->path().filename().string();
            if (at.depth() >= max_folders_down || name.starts_with('.') ||
                is_among(name, "node_modules obj target Library build"))
                at.disable_recursion_pending();
            if (std::ranges::count(language_.endings, at->path().extension().string()) == 0) continue;
            const fs::path way =
                fs::absolute(at->path(), problem).lexically_normal().lexically_relative(start);
            found.emplace_back(std::distance(way.begin(), way.end()), at->path().lexically_normal());
        }
    }
    std::ranges::sort(found);
    std::vector<fs::path>& all = files_.emplace();
    for (auto& entry : found) all.push_back(std::move(entry.second));
    return all;
}

std::string SourceTree::nearest(std::string_view tail) {
    std::string wanted = folded(tail);
    std::ranges::replace(wanted, '\\', '/');
    if (const std::size_t dots = wanted.rfind("./"); dots != std::string::npos) wanted.erase(0, dots + 2);
    for (const fs::path& file : files()) {
        if (('/' + folded(file.generic_string())).ends_with('/' + wanted)) return file.string();
    }
    return {};
}

}  // namespace graze::usercode
