#include "code/binding/source_tree.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "code/binding/user_code.hpp"
#include "os/paths.hpp"

namespace graze::usercode {
namespace {

namespace fs = std::filesystem;

constexpr int max_folders_up = 8;
constexpr int max_folders_down = 8;
/// A larger file is a library or a bundle.
constexpr std::uintmax_t max_searched_file = 300'000;
constexpr std::size_t max_searched_bytes = std::size_t{16} << 20;
constexpr std::size_t max_definers = 6;
constexpr std::size_t max_tree_entries = 20'000;

bool is_project_top(const fs::path& folder) {
    std::error_code problem;
    std::size_t seen = 0;
    for (fs::directory_iterator at(folder, problem), end; at != end && seen++ < max_tree_entries;
         at.increment(problem)) {
        if (is_among(at->path().filename().string(),
                     ".git project.godot Cargo.toml go.mod pom.xml build.gradle Assets package.json "
                     "pyproject.toml") ||
            is_among(at->path().extension().string(), ".csproj .sln"))
            return true;
    }
    return false;
}

/// A quick look, which saves parsing the files that only use `name`.
bool seems_to_define(std::string_view text, const std::string& name) {
    constexpr std::size_t longest_line = 300;
    for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const std::size_t end = at + name.size();
        if ((at > 0 && is_name_character(text[at - 1])) ||
            (end < text.size() && is_name_character(text[end])))
            continue;
        const std::size_t from = at - std::min(at, longest_line);
        std::string_view before = text.substr(from, at - from);
        before.remove_prefix(before.rfind('\n') + 1);
        std::string_view after = text.substr(end, longest_line);
        after = trimmed(after.substr(0, std::min(after.find('\n'), after.find("//"))));
        const bool is_introduced = is_found(
            R"(\b(class|class_name|struct|enum|union|interface|trait|record|type|using|define|function|func|fn|def|const)\s+([\w.:]*[.:]|\(.*\) *)?$)",
            before);
        const bool is_assigned =
            after.starts_with('=') && !after.starts_with("==") && before.find('(') == std::string_view::npos;
        const bool ends_typedef =
            (after.starts_with(';') || after.starts_with('[')) && is_found(R"(^\s*(\}|typedef\b))", before);
        const bool heads_body = after.starts_with('(') &&
                                (!after.ends_with(';') || after.starts_with("(this ")) &&
                                is_found(R"(^(?!\s*(return|if|else|while)\b)[\w\s*&:<>\[\]]*$)", before);
        if (is_introduced || is_assigned || ends_typedef || heads_body || is_found(R"(^: *function)", after))
            return true;
    }
    return false;
}

/// Such a folder holds unrelated projects.
bool is_common_ground(const fs::path& folder) {
    std::error_code problem;
    return !folder.parent_path().has_relative_path() || folder.parent_path() == "/home" ||
           fs::equivalent(folder, home_folder(), problem) ||
           fs::equivalent(folder, fs::temp_directory_path(problem), problem);
}

}  // namespace

SourceTree::SourceTree(const Language& language, fs::path folder, std::size_t package_depth)
    : language_(language), folder_(std::move(folder)), package_depth_(package_depth) {}

std::vector<fs::path> SourceTree::tops() const {
    std::error_code problem;
    const fs::path start = resolved_path(folder_.string());
    if (is_common_ground(start)) return {};
    std::vector<fs::path> marked;
    std::optional<fs::path> above_sources;
    fs::path written = folder_;
    fs::path top = folder_;
    fs::path at = start;
    for (int up = 0; up <= max_folders_up && !is_common_ground(at);
         ++up, at = at.parent_path(), written /= "..") {
        // A repository may hold several projects that use each other.
        if (is_project_top(at)) marked.push_back(written);
        if (fs::exists(at / ".git", problem)) break;
        if (static_cast<std::size_t>(up) <= package_depth_) top = written;
        const bool holds_sources =
            is_among(folded(at.filename().string()), "src source sources scripts include headers inc");
        if (holds_sources && !above_sources && !is_common_ground(at.parent_path()))
            above_sources = language_.has("headers") ? written / ".." : written;
    }
    if (marked.size() > 1) return {marked.front(), marked.back()};
    if (!marked.empty()) return marked;
    if (above_sources) return {*above_sources};
    return {top, folder_ / "../include", folder_ / "../headers", folder_ / "../inc"};
}

const std::vector<fs::path>& SourceTree::files() {
    if (files_) return *files_;
    std::vector<std::pair<std::ptrdiff_t, fs::path>> found;
    std::error_code problem;
    const fs::path start = absolute_path(folder_.string());
    std::set<fs::path> listed;
    std::vector<fs::path> folders = tops();
    // A large project may use up its share of entries before it gets to the file's own folder.
    if (!folders.empty() && folders[0] != folder_) folders.push_back(folder_);
    for (const fs::path& top : folders) {
        std::size_t seen = 0;
        for (fs::recursive_directory_iterator at(top, fs::directory_options::skip_permission_denied, problem),
             end;
             at != end && seen++ < max_tree_entries; at.increment(problem)) {
            const std::string name = at->path().filename().string();
            if (at.depth() >= max_folders_down || name.starts_with('.') || name.starts_with("build-") ||
                name.starts_with("cmake-build-") || language_.finds("library_folder", name) ||
                is_among(name, "node_modules obj target Library build dist venv site-packages"))
                at.disable_recursion_pending();
            if (std::ranges::count(language_.endings, at->path().extension().string()) == 0) continue;
            const fs::path way = fs::path(absolute_path(at->path().string())).lexically_relative(start);
            if (listed.insert(way).second)
                found.emplace_back(std::distance(way.begin(), way.end()), tidy_path(at->path().string()));
        }
    }
    std::ranges::sort(found);
    std::vector<fs::path>& all = files_.emplace();
    for (auto& entry : found) all.push_back(std::move(entry.second));
    return all;
}

std::shared_ptr<const Unit> SourceTree::unit_at(const std::string& path, Unit::Origin origin) {
    const std::string name = tidy_path(path);
    const auto [entry, is_new] = units_.try_emplace({name, origin});
    try {
        if (is_new) entry->second = std::make_shared<Unit>(language_, name, source_text_of(path), origin);
    } catch (const Failure&) {
        // If the code does need this file, its compiler names what is missing.
        return nullptr;
    }
    return entry->second;
}

void SourceTree::read_texts() {
    std::size_t total = 0;
    for (const fs::path& file : files()) {
        std::string& text = texts_.emplace_back();
        std::error_code problem;
        if (total > max_searched_bytes || fs::file_size(file, problem) > max_searched_file ||
            file.stem().extension() == ".min")
            continue;
        try {
            text = source_text_of(file.string());
        } catch (const Failure&) {
            continue;
        }
        total += text.size();
    }
}

const std::vector<std::shared_ptr<const Unit>>& SourceTree::likely_definers(const std::string& name) {
    const auto [entry, is_new] = definers_.try_emplace(name);
    if (!is_new || folder_.empty() || names_in(name).size() != 1) return entry->second;
    if (texts_.empty()) read_texts();
    for (std::size_t i = 0; i < texts_.size() && entry->second.size() < max_definers; ++i) {
        const auto unit = seems_to_define(texts_[i], name)
                              ? unit_at(files()[i].string(), Unit::Origin::neighbour)
                              : nullptr;
        if (unit) entry->second.push_back(unit);
    }
    return entry->second;
}

std::vector<std::string> SourceTree::class_names() {
    if (folder_.empty()) return {};
    if (texts_.empty()) read_texts();
    std::vector<std::string> names;
    std::set<std::string_view> listed;
    for (const std::string& text : texts_) {
        std::string_view before;
        for (const std::string_view word : names_in(text)) {
            if (is_among(before, "class struct type") && listed.insert(word).second) names.emplace_back(word);
            before = word;
        }
    }
    return names;
}

std::set<std::string> SourceTree::lines_starting(std::string_view start) {
    if (texts_.empty()) read_texts();
    std::set<std::string> found;
    for (const std::string& text : texts_) {
        if (text.find(start) == std::string::npos) continue;
        for (const std::string_view line : lines_of(text)) {
            if (line.starts_with(start)) found.emplace(line);
        }
    }
    return found;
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
