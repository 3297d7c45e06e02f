#include "levels/godot/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "levels/godot/values.hpp"
#include "markup/godot_text.hpp"
#include "os/encoding.hpp"
#include "os/paths.hpp"

namespace graze::godot {
namespace {

namespace fs = std::filesystem;

bool is_plain_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_text_resource(const fs::path& path) {
    return path.extension() == ".tscn" || path.extension() == ".tres";
}

/// Empty if it cannot be read: it is only searched.
std::string start_of_file(const fs::path& path, std::size_t bytes) {
    try {
        const PlainFile file(path.string());
        return decode_leniently(file.read_at(0, std::min(bytes, file.size())));
    } catch (const Failure&) {
        return {};
    }
}

/// Of a scene or a resource, or in an .import or a .uid file. Empty if it has none.
std::string uid_in(const fs::path& path) {
    std::string text = start_of_file(path, 1024);
    if (is_text_resource(path)) text = text.substr(0, text.find(']'));
    const std::size_t start = text.find("uid://");
    return start == text.npos ? "" : text.substr(start, text.find_first_of("\"\r\n", start) - start);
}

/// By lines, which is good enough for a search: one in a string could only hide a finding.
std::uint32_t layers_in_scene(std::string_view text) {
    std::uint32_t bits = 0;
    bool has_default = false;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        const std::string_view line = text.substr(at, std::min<std::size_t>(end - at, 400));
        const auto has = [&](std::string_view part) { return line.find(part) != line.npos; };
        if (line.starts_with('[')) {
            bits |= has_default ? 1 : 0;
            has_default = line.starts_with("[node") && has("type=") &&
                          (has("Body2D\"") || has("type=\"Area2D\"") || has("type=\"TileMap\""));
        } else if (has("collision_layer") && has("=")) {
            const std::string_view value = trimmed(line.substr(line.find('=') + 1));
            std::int64_t stated = 0;
            std::from_chars(value.data(), value.data() + value.size(), stated);
            bits |= static_cast<std::uint32_t>(stated);
            has_default = false;
        }
    }
    return bits | (has_default ? 1 : 0);
}

}  // namespace

std::vector<std::string> layers_in(std::uint32_t bits, const LayerNames& names) {
    std::vector<std::string> all;
    for (std::int64_t number = 1; bits != 0; ++number, bits >>= 1) {
        if ((bits & 1) != 0)
            all.push_back(names.contains(number) ? names.at(number) : fmt::format("layer {}", number));
    }
    return all;
}

std::string layers_text(std::uint32_t bits, const LayerNames& names) {
    if (bits == 0) return "no layer";
    constexpr std::size_t most_named = 6;
    std::string text = (bits & (bits - 1)) == 0 ? "layer " : "layers ";
    for (std::size_t number = 1, count = 0; bits != 0; ++number, bits >>= 1) {
        if ((bits & 1) == 0) continue;
        if (count == most_named) return text + " and more";
        if (count++ > 0) text += bits == 1 ? " and " : ", ";
        text += std::to_string(number);
        if (const auto name = names.find(static_cast<std::int64_t>(number)); name != names.end())
            text += " " + in_quotes(name->second);
    }
    return text;
}

Project::Project(LevelReader& reader) {
    fs::path folder = resolved_path(reader.level.path());
    while (folder_.empty() && folder.has_relative_path()) {
        folder = folder.parent_path();
        if (is_plain_file(folder / "project.godot")) folder_ = folder;
    }
    if (!folder_.empty()) read_settings(reader);
}

void Project::read_settings(LevelReader& reader) {
    const std::string path = (folder_ / "project.godot").string();
    reader.level.inputs.linked.insert(path);
    try {
        const std::string text = decode_text(read_file(path), path);
        for (const MarkupNode& section : parse_godot_text({path, text}).children) {
            for (const MarkupNode& setting : section.children) {
                std::string_view key = setting.key;
                constexpr std::size_t longest_name = 100;
                const auto number = take_index(key, "2d_physics/layer_");
                if (section.key == "layer_names" && number && !setting.text.empty())
                    layer_names_[*number] =
                        from_code_points(to_code_points(setting.text).substr(0, longest_name));
            }
        }
    } catch (const Failure& failure) {
        reader.warn_of_art(reader.level.root(),
                           "the layers' names are left out: " + failure.diagnostic.text());
    }
}

const std::vector<fs::path>& Project::files() {
    if (files_) return *files_;
    files_.emplace();
    std::error_code error;
    std::size_t seen = 0;
    for (fs::recursive_directory_iterator each(folder_, fs::directory_options::skip_permission_denied, error);
         !error && each != fs::recursive_directory_iterator() && ++seen <= max_project_files;
         each.increment(error)) {
        report_progress(0.3);
        const fs::path& path = each->path();
        if (std::error_code ignored; !each->is_directory(ignored)) {
            files_->push_back(path);
        } else if (path.filename().string().starts_with('.') || is_plain_file(path / ".gdignore") ||
                   is_plain_file(path / "project.godot")) {
            each.disable_recursion_pending();
        }
    }
    std::sort(files_->begin(), files_->end());
    return *files_;
}

fs::path Project::find(const MarkupFile& from, const std::string& path, const std::string& uid) {
    constexpr std::string_view scheme = "res://";
    const fs::path beside = parent_folder(is_full_path(from.path) ? from.path : absolute_path(from.path));
    fs::path found;
    if (!path.starts_with(scheme)) {
        found = loose_paths_.find(beside, path);
    } else if (const fs::path below = fs::path(path.substr(scheme.size())).relative_path();
               !folder_.empty()) {
        found = loose_paths_.find(folder_, below.string());
    } else {
        // A part of a project: any folder above may have been its top.
        for (fs::path top = beside; !is_plain_file(found) && top.has_relative_path(); top = top.parent_path())
            found = top / below;
    }
    if (!is_plain_file(found)) found.clear();
    const std::string& wanted = path.starts_with("uid://") ? path : uid;
    if (wanted.empty() || (!found.empty() && (!is_text_resource(found) || uid_in(found) == wanted)))
        return found;
    if (!uids_) {
        uids_.emplace();
        for (const fs::path& file : files()) {
            const bool is_beside = file.extension() == ".import" || file.extension() == ".uid";
            if (is_beside || is_text_resource(file))
                uids_->emplace(uid_in(file), is_beside ? fs::path(file).replace_extension() : file);
        }
    }
    const auto known = uids_->find(wanted);
    return known != uids_->end() && is_plain_file(known->second) ? known->second : found;
}

Project::LayerUse Project::layers_used() {
    if (layer_use_) return *layer_use_;
    LayerUse use;
    for (const fs::path& file : files()) {
        const bool is_script = file.extension() == ".gd" || file.extension() == ".cs";
        // What is in a binary file is not known either.
        use.is_scripted = use.is_scripted || file.extension() == ".scn";
        if (!is_script && !is_text_resource(file)) continue;
        report_progress(0.7);
        const std::string text = start_of_file(file, max_file_bytes);
        if (!is_script) use.bits |= layers_in_scene(text);
        use.is_scripted = use.is_scripted || (is_script && (text.find("collision_layer") != text.npos ||
                                                            text.find("CollisionLayer") != text.npos));
    }
    return *(layer_use_ = use);
}

}  // namespace graze::godot
