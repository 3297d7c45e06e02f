#include "levels/open.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "base/text.hpp"
#include "formats/scene_file.hpp"
#include "levels/file_kind.hpp"
#include "levels/frame_source.hpp"
#include "levels/level_reader.hpp"
#include "levels/level_scene.hpp"
#include "levels/project_roles.hpp"
#include "os/encoding.hpp"
#include "os/paths.hpp"
#include "scene/posing.hpp"

namespace graze {
namespace {

void refuse_choice_of_level(const std::string& path, const OpenOptions& options) {
    if (!options.level.empty()) throw Failure({path, 0, 0, "only an LDtk project has levels to choose from"});
}

Opened open_through(const LevelFormat::Whole& whole, const MarkupRef& part, OpenOptions options) {
    const std::filesystem::path path = whole.path;
    if (std::error_code ignored; !options.level.empty() || !std::filesystem::is_regular_file(path, ignored))
        part.fail(fmt::format("this is one level of a project; open the {} file", path.extension().string()));
    options.level = whole.level;
    return open_any(whole.path, options);
}

Opened with_backdrop(Opened opened) {
    if (!opened.scene.setup().image.empty()) opened.inputs.linked.insert(opened.scene.setup().image);
    return opened;
}

/// Empty if it is not there, which is noted too.
std::optional<std::string> read_choices(Level& level, const std::string& path) {
    level.inputs.read[path] = {};
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
    std::string bytes = read_file(path);
    level.inputs.read[path] = fingerprint(bytes);
    return decode_text(std::move(bytes), path);
}

void guess_level_roles(Level& level) {
    namespace fs = std::filesystem;
    level.roles_path = find_roles_file(level);
    const fs::path own = resolved_path(level.path());
    const fs::path name = own.lexically_relative(fs::path(level.roles_path).parent_path());
    level.guesses = level.format->roles(
        level, name.generic_string() + (level.level_name.empty() ? "" : "/") + level.level_name);
    for (std::size_t index = 0; index < level.objects.size(); ++index)
        level.objects[index].item.facts = level.guesses.objects[index];
}

Opened read_level(const std::shared_ptr<Level>& level, const OpenOptions& options) {
    LevelReader reader(*level, options);
    level->format->read(reader);
    level->inputs.read[level->path()] = fingerprint(level->files.front().bytes);
    guess_level_roles(*level);

    Scene scene;
    if (const std::optional<std::string> text = read_choices(*level, setup_path(level->path())))
        scene = without_shapes(read_scene_file({setup_path(level->path()), *text}));
    if (const std::optional<std::string> text = read_choices(*level, level->roles_path)) {
        Setup setup = scene.setup();
        ProjectChoices choices = read_roles_file({level->roles_path, *text});
        setup.roles = std::move(choices.roles);
        if (choices.player) setup.player = std::move(choices.player);
        scene.set_setup(std::move(setup));
    }
    add_level_shapes(*level, scene);
    if (level->frames) add_flipbook(scene, level->frames->read(*level, scene.setup()));
    return with_backdrop({std::move(scene), level, level->inputs});
}

/// Leaves `level` as it was for a file that is no level of its own.
Opened open_into(const std::shared_ptr<Level>& level, const std::string& path, const OpenOptions& options) {
    settle_interrupted_save(path);
    std::string bytes = options.read(path);
    for (const LevelFormat* format : level_formats()) {
        if (!format->recognises_binary(bytes)) continue;
        refuse_choice_of_level(path, options);
        level->files.emplace_back(path, bytes, MarkupFile::Binary());
        level->format = format;
        return read_level(level, options);
    }
    {
        // Only a level needs its bytes beside its text.
        const bool is_scene = starts_as_scene(bytes);
        const Fingerprint of_scene = is_scene ? fingerprint(bytes) : Fingerprint();
        const std::string text = text_of_document(path, is_scene ? std::exchange(bytes, {}) : bytes);
        if (is_scene || !looks_like_level({path, text})) {
            refuse_choice_of_level(path, options);
            FilesRead inputs{{{path, is_scene ? of_scene : fingerprint(bytes)}}};
            bytes = std::string();
            return with_backdrop({read_scene_file({path, text}), nullptr, std::move(inputs)});
        }
    }
    level->files.emplace_back(path, std::move(bytes));
    level->format = &format_of(level->root());
    if (const auto whole = level->format->whole_of(level->root()))
        return open_through(*whole, level->root(), options);
    if (!level->format->traits.has_levels) refuse_choice_of_level(path, options);
    return read_level(level, options);
}

}  // namespace

Opened open_any(const std::string& path, const OpenOptions& options) {
    return open_into(std::make_shared<Level>(), path, options);
}

void for_each_level(const std::string& path, const std::function<void(const Opened&)>& use) {
    auto level = std::make_shared<Level>();
    use(open_into(level, path, {}));
    const std::vector<std::string> names = level->level_names;
    for (std::size_t index = 1; index < names.size(); ++index) {
        // The project is parsed once, and handed from level to level.
        level = std::make_shared<Level>(Level{.format = level->format, .files = std::move(level->files)});
        while (level->files.size() > 1) level->files.pop_back();
        level->files.front().forget_levels();
        use(read_level(level, {.level_index = index}));
    }
}

}  // namespace graze
