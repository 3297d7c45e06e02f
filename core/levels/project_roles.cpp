#include "levels/project_roles.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "formats/player_json.hpp"
#include "formats/scene_file.hpp"
#include "formats/setup_json.hpp"
#include "os/paths.hpp"
#include "os/system.hpp"

namespace graze {
namespace {

constexpr int roles_format_version = 1;

bool is_top_of_project(const std::filesystem::path& folder) {
    std::error_code ignored;
    return std::ranges::any_of(std::array{".git", ".hg", ".svn", "project.godot"}, [&](const char* name) {
        return std::filesystem::exists(folder / name, ignored);
    });
}

bool is_within(const std::filesystem::path& file, const std::filesystem::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

Scene without_roles(const Scene& scene) {
    Scene rest = without_shapes(scene);
    Setup setup = rest.setup();
    setup.roles.clear();
    setup.player.reset();
    rest.set_setup(std::move(setup));
    return rest;
}

}  // namespace

std::string find_roles_file(const Level& level) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path own = parent_folder(resolved_path(level.path()));
    // Without version control, the top is the folder that holds the map and all its tilesets.
    std::optional<fs::path> holds_all;
    for (fs::path folder = own;; folder = folder.parent_path()) {
        const fs::path file = folder / roles_file_name;
        // A home folder, /tmp and the like hold many projects, or other people's files.
        if (folder != own && is_shared_folder(folder.string())) break;
        if (fs::is_regular_file(file, ignored) || is_top_of_project(folder)) return file.string();
        const auto is_held = [&](const MarkupFile& each) { return is_within(each.path, folder); };
        if (!holds_all && std::all_of(level.files.begin() + 1, level.files.end(), is_held))
            holds_all = folder;
        if (!folder.has_relative_path() || is_shared_folder(folder.string())) break;
    }
    return (holds_all.value_or(own) / roles_file_name).string();
}

ProjectChoices read_roles_file(const Source& source) {
    const MarkupNode root = parse_json(source);
    const MarkupNode* version = root.member("graze_roles", source);
    if (version == nullptr)
        source.fail(root.begin, "this is not a file of roles: it has no \"graze_roles\": 1");
    if (version->number != roles_format_version)
        source.fail(
            version->begin,
            fmt::format(
                "the roles have format version {}, and this Graze reads {}; open it with a newer Graze",
                version->description(), roles_format_version));
    const MarkupNode* roles = root.member("roles", source);
    if (roles == nullptr) source.fail(root.begin, "\"roles\" is missing");
    const MarkupNode* player = root.member("player", source);
    return {read_overrides(*roles, source),
            player != nullptr ? std::optional(read_player(*player, source)) : std::nullopt};
}

FileContents choice_files(const Level& level, const Scene& now, const Scene& saved) {
    FileContents files;
    if (const Scene setup = without_roles(now); setup != without_roles(saved))
        files[setup_path(level.path())] = scene_file_text(level.path(), setup);
    const std::optional<PlayerPhysics>& player = now.setup().player;
    // A setup file that held the player loses it when it is written, so the project's file is written too.
    if (now.setup().roles == saved.setup().roles && player == saved.setup().player &&
        (!player || files.empty()))
        return files;
    std::string lines;
    for (const RoleOverride& each : now.setup().roles)
        lines += (lines.empty() ? "\n    " : ",\n    ") + override_json(each);
    files[level.roles_path] = fmt::format(
        "{{\n  \"graze_roles\": {},\n{}  \"roles\": [{}{}]\n}}\n", roles_format_version,
        player ? "  \"player\": " + player_json(*player) + ",\n" : "", lines, lines.empty() ? "" : "\n  ");
    return files;
}

}  // namespace graze
